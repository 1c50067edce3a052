// The real program in a real window on an Xvfb of its own, with xdotool for hands.
#pragma once

#include "support/support.h"

#include <sys/types.h>

// For a test that needs one: cmocka_unit_test_setup_teardown(test, start_desktop, stop_desktop).
#define WINDOW_TEST(name) cmocka_unit_test_setup_teardown(name, start_desktop, stop_desktop)

int start_desktop(void **state);
int stop_desktop(void **state);

// There is none unless a test asks for it.
void start_window_manager(void);

// Starts the program with these arguments and --trace, and waits until it is ready. Returns its process.
// It loads the library $PRELOAD first, if that is set.
pid_t open_window(const char *format, ...) __attribute__((format(printf, 1, 2)));

// Gives the focus to the desktop, and takes the pointer there.
void lose_focus(void);

// Stops it, and returns once it has stopped; or lets it go on. Input made in between reaches it all at once.
void freeze_window(bool frozen);

// Asks it to quit, and returns its exit status.
int close_window(void);

// The next line of --trace with this event. It lasts until the next call.
const char *await_event(const char *name);

// Runs xdotool, with $W for the window.
void xdotool(const char *format, ...) __attribute__((format(printf, 1, 2)));

// Returns the click's line of --trace.
const char *click_at(int x, int y);

// The name of the tile in such a line, as a number; 0 for the sky.
int tile_in(const char *click);

// Takes screenshots until one passes, since a window has no event for a finished frame.
sl_image await_picture(bool (*passes)(sl_image shot, const sl_image *before), const sl_image *before);
bool differs(sl_image shot, const sl_image *before);

// To release with sl_image_free.
sl_image screenshot(void);
