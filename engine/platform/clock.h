// The clock, for code that must not depend on the window. sightline/window.h declares the same two for the public.
#pragma once

// NOLINTBEGIN(readability-redundant-declaration): a file may include both headers

// Seconds from some fixed moment.
double sl_clock_now(void);
void sl_clock_wait_until(double seconds);

// NOLINTEND(readability-redundant-declaration)
