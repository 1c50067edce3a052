// The text of a sign as the player reads it: with the player's own keys named, and broken into lines.
#pragma once

#include "screen/settings.h"

enum { SIGN_BYTES = 512, MOST_SIGN_LINES = 8 };

// The lines point into the struct itself, so do not copy it.
typedef struct sign_text {
    char bytes[SIGN_BYTES];
    const char *lines[MOST_SIGN_LINES];
    int line_count;
} sign_text;

// Makes one line of what the level says, with keys in place of {jump} and the like.
void sign_text_fill(sign_text *sign, const char *written, const settings *chosen, input_device device);

// Breaks that line at spaces, to fit a width in the overlay's pixels if it can.
void sign_text_wrap(sign_text *sign, int width);

// That of the longest line.
int sign_text_width(const sign_text *sign);
