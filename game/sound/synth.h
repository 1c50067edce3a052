// A small synthesiser: one voice for each sound effect, and one for each part of the tune.
#pragma once

#include "sound/score.h"

#include <sightline/audio.h>

typedef struct voice {
    const part *part; // NULL when it is silent
    const char *next;
    double left;            // samples until the next step
    double pitch, phase;    // in cycles a sample, and cycles
    double level, loudness; // what the note asks for, and what follows that without a click
    uint32_t noise;
} voice;

// All zero is silence.
typedef struct synth {
    voice effects[SOUND_COUNT], music[PARTS_PER_TUNE];
    double sound_volume, music_volume; // from 0 to 1
    double smoothed;
} synth;

void synth_play(synth *s, sounds which);

// Goes on undisturbed if it is the tune already playing.
void synth_set_tune(synth *s, tune which);
void synth_render(synth *s, int16_t *samples, int count);

// Tops up the speaker's queue; call it on every frame.
void synth_feed(synth *s, sl_audio speaker);
