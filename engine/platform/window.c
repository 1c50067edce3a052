// Opening a window and getting pixels onto it.
#include "platform/window.h"

#include "base/array.h"

// SDL would otherwise load OpenGL just to copy our pixels. Only these drivers can show them without it.
static const char PLAIN_DRIVERS[] = "x11,windows";
// Not named: "offscreen", on which SDL falls back when there is no display, and then reports success.
static const char OTHER_DRIVERS[] = "x11,wayland,cocoa,KMSDRM";
static const Uint32 SUBSYSTEMS = SDL_INIT_VIDEO | SDL_INIT_EVENTS;

// SDL_VIDEODRIVER in the environment, if set, wins over `drivers`.
static bool try_open(sl_window *window, const sl_window_desc *desc, const char *drivers, bool plain)
{
    SDL_SetHint("SDL_VIDEODRIVER", drivers); // SDL before 2.0.22 ignores it, hence the check below
    SDL_SetHintWithPriority(SDL_HINT_FRAMEBUFFER_ACCELERATION, plain ? "0" : "1", SDL_HINT_OVERRIDE);
    if (SDL_InitSubSystem(SUBSYSTEMS) != 0)
        return false;
    const Uint32 flags =
        SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | (desc->fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    window->sdl = SDL_CreateWindow(desc->title ? desc->title : "", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                   desc->width ? desc->width : 1280, desc->height ? desc->height : 720, flags);
    const bool invisible = !SDL_getenv("SDL_VIDEODRIVER") && strcmp(SDL_GetCurrentVideoDriver(), "offscreen") == 0;
    if (window->sdl && !invisible && SDL_GetWindowSurface(window->sdl))
        return true;
    if (window->sdl)
        SDL_DestroyWindow(window->sdl);
    SDL_QuitSubSystem(SUBSYSTEMS);
    return false;
}

sl_window *sl_window_open(const sl_window_desc *desc, sl_error *error)
{
    sl_window *window = sl_allocate(sizeof *window, error);
    if (!window)
        return NULL;
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1"); // or the click that focuses the window is lost
    SDL_SetHint("SDL_VIDEO_X11_XINPUT2", "0");           // or sdl2-compat doubles the first click
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    if (!try_open(window, desc, PLAIN_DRIVERS, true) && !try_open(window, desc, OTHER_DRIVERS, false)) {
        sl_fail(error, "there is no display to open a window on (%s)", SDL_GetError());
        free(window);
        return NULL;
    }
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER); // without it there are just no gamepads
    window->scale = sl_max(desc->scale, 1);
    window->shown = (sl_fit){1, 1, 1, 1, window->scale};
    window->on_x11 = strcmp(SDL_GetCurrentVideoDriver(), "x11") == 0;
    return window;
}

void sl_window_close(sl_window *window)
{
    if (!window)
        return;
    SDL_DestroyWindow(window->sdl);
    SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
    SDL_QuitSubSystem(SUBSYSTEMS);
    sl_image_free(&window->buffer);
    SDL_free(window->text);
    free(window);
}

void sl_window_size(const sl_window *window, int *width, int *height)
{
    *width = window->shown.window_width;
    *height = window->shown.window_height;
}

void sl_window_toggle_fullscreen(sl_window *window)
{
    const bool fullscreen = SDL_GetWindowFlags(window->sdl) & SDL_WINDOW_FULLSCREEN;
    SDL_SetWindowFullscreen(window->sdl, fullscreen ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP);
}

void sl_window_set_title(sl_window *window, const char *title)
{
    SDL_SetWindowTitle(window->sdl, title);
}

// A resize frees the surface, so it is fetched for every frame.
bool sl_window_frame(sl_window *window, sl_image *frame, sl_error *error)
{
    SDL_Surface *surface = window->surface = SDL_GetWindowSurface(window->sdl);
    if (!surface)
        return sl_fail(error, "cannot draw in the window: %s", SDL_GetError());
    const int scale = sl_max(window->scale, (sl_max(surface->w, surface->h) - 1) / SL_IMAGE_MAX_SIDE + 1);
    window->drawn = (sl_fit){.surface_width = surface->w, .surface_height = surface->h, .scale = scale};
    SDL_GetWindowSize(window->sdl, &window->drawn.window_width, &window->drawn.window_height);

    const Uint32 format = surface->format->format;
    window->drawn_in_place = scale == 1 && (format == SDL_PIXELFORMAT_RGB888 || format == SDL_PIXELFORMAT_ARGB8888);
    if (window->drawn_in_place) {
        *frame = (sl_image){surface->pixels, surface->w, surface->h, surface->pitch / 4};
        return true;
    }
    // The last column and row may hang over the window's edge.
    const int width = (surface->w + scale - 1) / scale, height = (surface->h + scale - 1) / scale;
    if (window->buffer.width != width || window->buffer.height != height || !window->buffer.pixels) {
        sl_image_free(&window->buffer);
        if (!sl_image_create(&window->buffer, width, height, error))
            return false;
    }
    *frame = window->buffer;
    return true;
}

static void enlarge_row(const sl_color *from, int scale, const SDL_Surface *surface, Uint8 *to)
{
    enum { PIECE = 1024 };
    sl_color piece[PIECE];
    for (int x = 0, repeats = 0; x < surface->w; x += PIECE) {
        const int count = sl_min(PIECE, surface->w - x);
        for (int at = 0; at < count; at++) {
            piece[at] = *from;
            repeats = repeats + 1 < scale ? repeats + 1 : 0;
            from += repeats == 0;
        }
        SDL_ConvertPixels(count, 1, SDL_PIXELFORMAT_RGB888, piece, sizeof piece, surface->format->format,
                          to + (size_t)x * surface->format->BytesPerPixel, surface->pitch);
    }
}

void sl_window_show(sl_window *window)
{
    const SDL_Surface *surface = window->surface;
    const int scale = window->drawn.scale;
    for (int y = 0; y < surface->h && !window->drawn_in_place; y++) {
        Uint8 *row = (Uint8 *)surface->pixels + (ptrdiff_t)y * surface->pitch;
        if (y % scale == 0)
            enlarge_row(sl_image_row(window->buffer, y / scale), scale, surface, row);
        else
            memcpy(row, row - surface->pitch, (size_t)surface->w * surface->format->BytesPerPixel);
    }
    SDL_PumpEvents();
    window->overtaken_presses = SDL_PeepEvents(NULL, 0, SDL_PEEKEVENT, SDL_MOUSEBUTTONDOWN, SDL_MOUSEBUTTONDOWN);
    if (SDL_UpdateWindowSurface(window->sdl) == 0) // it fails after a resize, whose event asks for another frame
        window->shown = window->drawn;
}
