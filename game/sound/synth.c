#include "sound/synth.h"

#include <string.h>

// Long enough to outlast a slow frame, and short enough that a sound belongs to its cause.
enum { QUEUE_SAMPLES = SL_AUDIO_RATE / 16, NOISE_STEPS_PER_CYCLE = 8 };

static const double LOWEST_C = 16.3516, SEMITONE = 1.0594630943592953, ATTACK = 0.02, TONE = 0.45, HEADROOM = 0.55;

static voice voice_for(const part *p)
{
    return (voice){.part = p, .next = p->notes, .noise = 1};
}

void synth_play(synth *s, sounds which)
{
    for (int index = 0; index < SOUND_COUNT; index++)
        if (which >> index & 1)
            s->effects[index] = voice_for(&EFFECT_SCORES[index]);
}

void synth_set_tune(synth *s, tune which)
{
    for (int index = 0; index < PARTS_PER_TUNE; index++)
        if (which == TUNE_NONE)
            s->music[index].part = NULL;
        else if (s->music[index].part != &TUNE_SCORES[which][index])
            s->music[index] = voice_for(&TUNE_SCORES[which][index]);
}

static double hertz(const char *note)
{
    static const char scale[] = "cCdDefFgGaAb";
    double frequency = LOWEST_C;
    for (long steps = strchr(scale, note[0]) - scale + 12 * (note[1] - '0'); steps > 0; steps--)
        frequency *= SEMITONE;
    return frequency;
}

static void take_step(voice *v, bool loops)
{
    v->next += strspn(v->next, " |");
    if (!*v->next && !loops) {
        v->part = NULL;
        return;
    }
    const char *word = *v->next ? v->next : v->part->notes;
    v->next = word + strcspn(word, " |");
    v->left += v->part->step * SL_AUDIO_RATE;
    if (*word == '.') {
        v->level = 0;
    } else if (*word != '-') {
        v->pitch = hertz(word) / SL_AUDIO_RATE;
        v->level = v->part->volume;
    }
}

static double oscillate(voice *v)
{
    const wave shape = v->part->wave;
    v->phase += v->pitch * (shape == WAVE_NOISE ? NOISE_STEPS_PER_CYCLE : 1);
    if (v->phase >= 1) {
        v->phase -= floor(v->phase);
        v->noise = v->noise * 1664525U + 1013904223U;
    }
    if (shape == WAVE_NOISE)
        return (v->noise >> 16) / 32768.0 - 1;
    if (shape == WAVE_TRIANGLE)
        return 4 * fabs(v->phase - 0.5) - 1;
    const double duty = shape == WAVE_SQUARE ? 0.5 : 0.25;
    return v->phase < duty ? 1 - duty : -duty;
}

static double mix(voice *voices, int count, bool loops)
{
    double sum = 0;
    for (voice *v = voices; v < voices + count; v++) {
        if (v->part && --v->left <= 0)
            take_step(v, loops);
        if (!v->part)
            continue;
        v->pitch *= 1 + 0.7 * v->part->bend / SL_AUDIO_RATE;
        v->level *= 1 - 1 / (v->part->fade * SL_AUDIO_RATE);
        v->loudness += (v->level + 1e-12 - v->loudness) * ATTACK; // never so small as to be slow to multiply
        sum += oscillate(v) * v->loudness;
    }
    return sum;
}

void synth_render(synth *s, int16_t *samples, int count)
{
    for (int at = 0; at < count; at++) {
        const double sum = mix(s->effects, SOUND_COUNT, false) * s->sound_volume +
                           mix(s->music, PARTS_PER_TUNE, true) * s->music_volume;
        s->smoothed += (sum * HEADROOM + 1e-12 - s->smoothed) * TONE;
        samples[at] = (int16_t)(sl_clamp(s->smoothed, -1, 1) * INT16_MAX);
    }
}

void synth_feed(synth *s, sl_audio speaker)
{
    int16_t samples[QUEUE_SAMPLES];
    const int count = sl_audio_wanted(speaker, QUEUE_SAMPLES);
    synth_render(s, samples, count);
    sl_audio_queue(speaker, samples, count);
}
