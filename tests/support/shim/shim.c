// Loaded before SDL, to stage what Xvfb cannot. It takes its orders from files in the current folder:
//
//     density   holds so many of the surface's pixels to a unit of the window, as on a dense screen;
//     stall     is renamed to `stalled` when the next frame is begun, which then waits until that is removed.
#include <SDL.h>
#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#define REAL(name) ((__typeof__(&(name)))dlsym(RTLD_NEXT, #name))

static double density(void)
{
    char text[16] = "1";
    FILE *file = fopen("density", "r");
    if (file) {
        text[fread(text, 1, sizeof text - 1, file)] = '\0';
        fclose(file);
    }
    return atof(text);
}

static void to_units(int *x, int *y)
{
    *x = (int)floor((*x + 0.5) / density());
    *y = (int)floor((*y + 0.5) / density());
}

static int with_units(int came, SDL_Event *event)
{
    if (came && event->type == SDL_MOUSEMOTION)
        to_units(&event->motion.x, &event->motion.y);
    if (came && (event->type == SDL_MOUSEBUTTONDOWN || event->type == SDL_MOUSEBUTTONUP))
        to_units(&event->button.x, &event->button.y);
    return came;
}

void SDL_GetWindowSize(SDL_Window *window, int *w, int *h)
{
    REAL(SDL_GetWindowSize)(window, w, h);
    to_units(w, h);
}

int SDL_PollEvent(SDL_Event *event)
{
    return with_units(REAL(SDL_PollEvent)(event), event);
}

int SDL_WaitEventTimeout(SDL_Event *event, int timeout)
{
    return with_units(REAL(SDL_WaitEventTimeout)(event, timeout), event);
}

SDL_Surface *SDL_GetWindowSurface(SDL_Window *window)
{
    if (rename("stall", "stalled") == 0)
        while (access("stalled", F_OK) == 0)
            usleep(1000);
    return REAL(SDL_GetWindowSurface)(window);
}
