// The synthesiser and its scores, with no speaker.
#include "support/support.h"

#include "sound/synth.h"

// The greatest sample in the next quarter of a second.
static int loudest(synth *mixer)
{
    int16_t samples[SL_AUDIO_RATE / 4];
    synth_render(mixer, samples, SL_LENGTH(samples));
    int peak = 0;
    for (int index = 0; index < SL_LENGTH(samples); index++)
        peak = sl_max(peak, abs(samples[index]));
    return peak;
}

TEST(every_sound_is_heard_without_clipping)
{
    for (sound each = 0; each < SOUND_COUNT; each++) {
        synth mixer = {.sound_volume = 1};
        synth_play(&mixer, sound_bit(each));
        assert_in_range(loudest(&mixer), 1000, INT16_MAX - 1);
    }
}

TEST(every_tune_loops_without_clipping)
{
    for (tune each = 0; each < TUNE_COUNT; each++) {
        if (each == TUNE_NONE)
            continue;
        synth mixer = {.music_volume = 0};
        synth_set_tune(&mixer, each);
        assert_int_equal(loudest(&mixer), 0);
        mixer.music_volume = 1;
        for (int quarter = 0; quarter < 120; quarter++)
            assert_in_range(loudest(&mixer), 300, INT16_MAX - 1);
    }
}

RUN_TESTS(T(every_sound_is_heard_without_clipping), T(every_tune_loops_without_clipping))
