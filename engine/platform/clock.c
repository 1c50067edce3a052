// The clock is SDL's, which needs no subsystem to be started and so works without a display.
#include "platform/clock.h"

#include <SDL.h>

double sl_clock_now(void)
{
    return (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency();
}

void sl_clock_wait_until(double seconds)
{
    const double left = seconds - sl_clock_now();
    if (left > 0)
        SDL_Delay((Uint32)(left * 1000 + 0.5));
}
