// A library that is loaded before SDL, to stage what Xvfb cannot. It takes its orders from files in the current folder:
//
//     density   holds so many of the surface's pixels to a unit of the window, as on a dense screen;
//     stall     is renamed to `stalled` when the next frame is begun, which then waits until that is removed.
#include <SDL.h>
#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

// SDL's own function, which the one of the same name in this file hides.
#define REAL(name) ((__typeof__(&(name)))dlsym(RTLD_NEXT, #name))

enum { STALL_POLL_MICROSECONDS = 1000 };

static double read_density(void)
{
    FILE *file = fopen("density", "r");
    if (!file)
        return 1;
    char text[16];
    const size_t length = fread(text, 1, sizeof text - 1, file);
    text[length] = '\0';
    fclose(file);
    return atof(text);
}

static void pixels_to_units(int *x, int *y)
{
    const double density = read_density();
    *x = (int)floor((*x + 0.5) / density);
    *y = (int)floor((*y + 0.5) / density);
}

static void convert_position(SDL_Event *event)
{
    if (event->type == SDL_MOUSEMOTION)
        pixels_to_units(&event->motion.x, &event->motion.y);
    if (event->type == SDL_MOUSEBUTTONDOWN || event->type == SDL_MOUSEBUTTONUP)
        pixels_to_units(&event->button.x, &event->button.y);
}

static void stall_if_asked(void)
{
    if (rename("stall", "stalled") != 0)
        return;
    while (access("stalled", F_OK) == 0)
        usleep(STALL_POLL_MICROSECONDS);
}

// The parameters have the names that SDL's header gives them.
void SDL_GetWindowSize(SDL_Window *window, int *w, int *h)
{
    REAL(SDL_GetWindowSize)(window, w, h);
    pixels_to_units(w, h);
}

int SDL_PollEvent(SDL_Event *event)
{
    const int has_event = REAL(SDL_PollEvent)(event);
    if (has_event)
        convert_position(event);
    return has_event;
}

int SDL_WaitEventTimeout(SDL_Event *event, int timeout)
{
    const int has_event = REAL(SDL_WaitEventTimeout)(event, timeout);
    if (has_event && event) // it is NULL when the caller only waits
        convert_position(event);
    return has_event;
}

SDL_Surface *SDL_GetWindowSurface(SDL_Window *window)
{
    stall_if_asked();
    return REAL(SDL_GetWindowSurface)(window);
}
