// Bad input returns a message; the engine never prints or exits. Every `error` argument may be NULL.
#pragma once

#include <stdbool.h>

typedef struct sl_error {
    char message[1024];
} sl_error;

// Sets the message and returns false, so that a caller can `return sl_fail(...)`.
bool sl_fail(sl_error *error, const char *format, ...) __attribute__((format(printf, 2, 3)));
