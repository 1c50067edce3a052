// A speaker that plays a queue of 16-bit mono samples. Where there is no sound device, sl_audio_open gives 0, which
// the other functions take as a speaker that is silent and never wants any.
#pragma once

#include <stdint.h>

enum { SL_AUDIO_RATE = 44100 };

typedef uint32_t sl_audio;

sl_audio sl_audio_open(void);
void sl_audio_close(sl_audio audio);

// How many samples would bring the queue up to `length`.
int sl_audio_wanted(sl_audio audio, int length);

// Copies the samples to the end of the queue.
void sl_audio_queue(sl_audio audio, const int16_t *samples, int count);
