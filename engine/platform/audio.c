#include "sightline/audio.h"

#include <SDL.h>

sl_audio sl_audio_open(void)
{
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0)
        return 0;
    const SDL_AudioSpec wanted = {.freq = SL_AUDIO_RATE, .format = AUDIO_S16SYS, .channels = 1, .samples = 512};
    const sl_audio audio = SDL_OpenAudioDevice(NULL, 0, &wanted, NULL, 0);
    if (audio)
        SDL_PauseAudioDevice(audio, 0);
    else
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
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
    const int queued = audio ? (int)(SDL_GetQueuedAudioSize(audio) / sizeof(int16_t)) : length;
    return queued < length ? length - queued : 0;
}

void sl_audio_queue(sl_audio audio, const int16_t *samples, int count)
{
    if (audio && count > 0)
        SDL_QueueAudio(audio, samples, (Uint32)((size_t)count * sizeof *samples));
}
