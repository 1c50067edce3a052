#include "sightline/audio.h"

#include <SDL.h>
#include <stdlib.h>

struct sl_audio {
    SDL_AudioDeviceID device;
};

sl_audio *sl_audio_open(void)
{
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0)
        return NULL;
    const SDL_AudioSpec wanted = {.freq = SL_AUDIO_RATE, .format = AUDIO_S16SYS, .channels = 1, .samples = 512};
    sl_audio *audio = malloc(sizeof *audio);
    if (audio && (audio->device = SDL_OpenAudioDevice(NULL, 0, &wanted, NULL, 0)) != 0) {
        SDL_PauseAudioDevice(audio->device, 0);
        return audio;
    }
    free(audio);
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
    return NULL;
}

void sl_audio_close(sl_audio *audio)
{
    if (!audio)
        return;
    SDL_CloseAudioDevice(audio->device);
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
    free(audio);
}

int sl_audio_wanted(const sl_audio *audio, int length)
{
    const int queued = audio ? (int)(SDL_GetQueuedAudioSize(audio->device) / sizeof(int16_t)) : length;
    return queued < length ? length - queued : 0;
}

void sl_audio_queue(sl_audio *audio, const int16_t *samples, int count)
{
    if (audio && count > 0)
        SDL_QueueAudio(audio->device, samples, (Uint32)((size_t)count * sizeof *samples));
}
