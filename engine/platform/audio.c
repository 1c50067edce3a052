// The speaker is one of SDL's audio devices, fed through SDL's own queue so that no code of ours runs on its thread.
#include "sightline/audio.h"

#include <SDL.h>

// How many samples the device takes from the queue at once. That is about 12 ms of sound.
enum { DEVICE_SAMPLES = 512 };

sl_audio sl_audio_open(void)
{
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0)
        return 0;
    const SDL_AudioSpec wanted = {
        .freq = SL_AUDIO_RATE,
        .format = AUDIO_S16SYS,
        .channels = 1,
        .samples = DEVICE_SAMPLES,
    };
    const sl_audio audio = SDL_OpenAudioDevice(NULL, 0, &wanted, NULL, 0);
    if (!audio) {
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
        return 0;
    }
    SDL_PauseAudioDevice(audio, SDL_FALSE); // a device opens paused
    return audio;
}

void sl_audio_close(sl_audio audio)
{
    if (!audio)
        return;
    SDL_CloseAudioDevice(audio);
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

int sl_audio_wanted(sl_audio audio, int length)
{
    if (!audio)
        return 0;
    const int queued = (int)(SDL_GetQueuedAudioSize(audio) / sizeof(int16_t));
    return queued < length ? length - queued : 0;
}

void sl_audio_queue(sl_audio audio, const int16_t *samples, int count)
{
    if (audio && count > 0)
        SDL_QueueAudio(audio, samples, (Uint32)((size_t)count * sizeof *samples));
}
