// A small synthesiser: one voice for each sound effect, and one for each part of the tune.
#pragma once

#include "sound/score.h"

#include <sightline/audio.h>

typedef struct voice {
    const score_part *part; // NULL when it is silent
    bool loops;
    const char *next;    // the notes that are still to come
    double samples_left; // until the next step
    double pitch;        // in cycles a sample
    double phase;        // how far through a cycle it is, from 0 to 1
    double envelope;     // the loudness that the note asks for
    double loudness;     // follows the envelope, slowly enough not to click
    uint32_t noise;      // a random number, new for each cycle
} voice;

// All zero is silence.
typedef struct synth {
    voice effects[SOUND_COUNT];
    voice music[PARTS_PER_TUNE];
    double sound_volume, music_volume; // from 0 to 1
    double output;                     // the last sample
} synth;

// Starts each of the sounds from its beginning.
void synth_play(synth *mixer, sounds started);

// Goes on undisturbed if it is the tune already playing.
void synth_set_tune(synth *mixer, tune wanted);
void synth_render(synth *mixer, int16_t *samples, int count);

// Tops up the speaker's queue; call it on every frame.
void synth_feed(synth *mixer, sl_audio speaker);
