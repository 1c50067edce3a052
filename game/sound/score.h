// The sound effects and the music, as lines of notes.
#pragma once

#include "play/sounds.h"

typedef enum wave { WAVE_SQUARE, WAVE_PULSE, WAVE_TRIANGLE, WAVE_NOISE } wave;

// What one voice plays.
typedef struct score_part {
    // One step a word: a note such as c4 or F5 (a capital is sharp), '-' to hold it, '.' for silence. '|' is ignored.
    const char *notes;
    wave wave;
    double step;   // seconds
    double volume; // from 0 to 1
    double fade;   // seconds in which a note falls to about a third
    double bend;   // how fast its pitch rises or falls, in about octaves a second
} score_part;

enum { PARTS_PER_TUNE = 4 };

extern const score_part EFFECT_SCORES[SOUND_COUNT];
extern const score_part TUNE_SCORES[TUNE_COUNT][PARTS_PER_TUNE];
