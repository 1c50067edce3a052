// SDL's events as plain data.
#include "platform/window.h"

#include "base/array.h"

#include <math.h>
#include <stdio.h>

static const char *const DIRECTION_NAMES[SL_PAD_DIRECTIONS] = {"stick left", "stick right",  "stick up",
                                                               "stick down", "left trigger", "right trigger"};

// A direction is let go at less than it takes to press it, so that a resting stick does not chatter.
static const double PRESS_AT = 0.5, RELEASE_AT = 0.35;

void sl_key_name(sl_key key, char *name, int size)
{
    const int direction = key - SL_FIRST_PAD_DIRECTION;
    const char *text = NULL;
    if (key < SL_FIRST_PAD_BUTTON)
        text = SDL_GetScancodeName((SDL_Scancode)key);
    else if (direction < 0)
        text = SDL_GameControllerGetStringForButton((SDL_GameControllerButton)(key - SL_FIRST_PAD_BUTTON));
    else if (direction < SL_PAD_DIRECTIONS)
        text = DIRECTION_NAMES[direction];
    snprintf(name, (size_t)size, "%s%s", text && key >= SL_FIRST_PAD_BUTTON ? "Pad " : "", text ? text : "");
}

sl_key sl_key_named(const char *name)
{
    for (sl_key key = 1; key < SL_KEY_COUNT && *name; key++) {
        char candidate[64];
        sl_key_name(key, candidate, sizeof candidate);
        if (SDL_strcasecmp(name, candidate) == 0)
            return key;
    }
    return 0;
}

// Rounds down, also left of and above the window.
static int fit_pixel(int position, int window_size, int surface_size, int scale)
{
    const int pixel = (int)floor((position + 0.5) * surface_size / window_size / scale);
    // The frame's last pixel may hang over the window's edge, where nobody can see it.
    return position < window_size ? pixel : sl_max(pixel, (surface_size + scale - 1) / scale);
}

// Each event carries its own position, because the polled one is already later. But X11 goes on reporting the old
// position after the window has moved under a still pointer.
static sl_event pointer_event(const sl_window *window, sl_event_kind kind, int x, int y)
{
    if (window->pointer_stale) {
        int left, top;
        SDL_GetGlobalMouseState(&x, &y);
        SDL_GetWindowPosition(window->sdl, &left, &top);
        x -= left;
        y -= top;
    }
    const sl_fit *fit = &window->shown;
    return (sl_event){.kind = kind,
                      .x = fit_pixel(x, fit->window_width, fit->surface_width, fit->scale),
                      .y = fit_pixel(y, fit->window_height, fit->surface_height, fit->scale),
                      .window_x = x,
                      .window_y = y};
}

static sl_event button_event(sl_window *window, const SDL_MouseButtonEvent *from)
{
    sl_event event = pointer_event(window, from->state ? SL_EVENT_PRESS : SL_EVENT_RELEASE, from->x, from->y);
    event.button = (sl_button)(from->button - SDL_BUTTON_LEFT);
    event.overtaken = from->state && window->overtaken_presses > 0;
    window->overtaken_presses -= event.overtaken;
    return from->button >= SDL_BUTTON_LEFT && from->button <= SDL_BUTTON_RIGHT ? event : (sl_event){0};
}

static sl_event window_event(sl_window *window, const SDL_WindowEvent *from)
{
    switch (from->event) {
    case SDL_WINDOWEVENT_MOVED:
        window->pointer_stale = window->on_x11 && SDL_GetMouseFocus() == window->sdl;
        return window->pointer_stale ? pointer_event(window, SL_EVENT_MOVE, 0, 0) : (sl_event){0};
    case SDL_WINDOWEVENT_EXPOSED:
    case SDL_WINDOWEVENT_SIZE_CHANGED:
        return (sl_event){.kind = SL_EVENT_REDRAW};
    case SDL_WINDOWEVENT_LEAVE:
        return (sl_event){.kind = SL_EVENT_LEAVE};
    case SDL_WINDOWEVENT_FOCUS_LOST:
        return (sl_event){.kind = SL_EVENT_FOCUS_LOST};
    default:
        return (sl_event){0};
    }
}

static sl_event key_event(sl_key key, bool down, bool repeat)
{
    return (sl_event){.kind = down ? SL_EVENT_KEY_DOWN : SL_EVENT_KEY_UP, .key = key, .repeat = repeat};
}

// The polled modifiers are already later than the event, so they are tracked from the keys.
static sl_event keyboard_event(sl_window *window, const SDL_KeyboardEvent *from)
{
    const SDL_Keysym *key = &from->keysym;
    window->modifiers = (key->mod & KMOD_SHIFT ? SL_SHIFT : 0) | (key->mod & (KMOD_CTRL | KMOD_GUI) ? SL_CTRL : 0) |
                        (key->mod & KMOD_ALT ? SL_ALT : 0);
    sl_event event = key_event((sl_key)key->scancode, from->state, from->repeat);
    event.shortcut = key->sym >= SDLK_a && key->sym <= SDLK_z ? SDL_SCANCODE_A + key->sym - SDLK_a : event.key;
    return event;
}

// Takes over text that SDL has allocated.
static const char *lend(sl_window *window, char *text)
{
    SDL_free(window->text);
    window->text = text;
    return text ? text : "";
}

bool sl_window_copy(sl_window *window, const char *text, sl_error *error)
{
    (void)window;
    return SDL_SetClipboardText(text) == 0 || sl_fail(error, "cannot copy: %s", SDL_GetError());
}

const char *sl_window_paste(sl_window *window)
{
    return lend(window, SDL_GetClipboardText());
}

static sl_event direction_event(sl_window *window, int direction, double amount)
{
    const bool was = window->directions[direction], is = amount > (was ? RELEASE_AT : PRESS_AT);
    window->directions[direction] = is;
    return is == was ? (sl_event){0} : key_event(SL_FIRST_PAD_DIRECTION + direction, is, false);
}

static sl_event axis_event(sl_window *window, const SDL_ControllerAxisEvent *from)
{
    const double amount = fmax(from->value / 32767.0, -1);
    if (from->axis >= SDL_CONTROLLER_AXIS_TRIGGERLEFT)
        return direction_event(window, from->axis == SDL_CONTROLLER_AXIS_TRIGGERLEFT ? 4 : 5, amount);
    if (from->axis >= SDL_CONTROLLER_AXIS_RIGHTX) {
        window->stick[from->axis - SDL_CONTROLLER_AXIS_RIGHTX] = amount;
        return (sl_event){.kind = SL_EVENT_STICK, .across = window->stick[0], .down = window->stick[1]};
    }
    // A flick can leave one direction and enter the other at once.
    window->waiting = direction_event(window, 2 * from->axis + 1, amount);
    return direction_event(window, 2 * from->axis, -amount);
}

static sl_event translate(sl_window *window, const SDL_Event *from)
{
    switch (from->type) {
    case SDL_QUIT:
        return (sl_event){.kind = SL_EVENT_QUIT};
    case SDL_WINDOWEVENT:
        return window_event(window, &from->window);
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        return keyboard_event(window, &from->key);
    case SDL_TEXTINPUT:
        return (sl_event){.kind = SL_EVENT_TEXT, .text = lend(window, SDL_strdup(from->text.text))};
    case SDL_DROPFILE:
        return (sl_event){.kind = SL_EVENT_DROP, .text = lend(window, from->drop.file)};
    case SDL_MOUSEMOTION:
        window->pointer_stale = false;
        return pointer_event(window, SL_EVENT_MOVE, from->motion.x, from->motion.y);
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        return button_event(window, &from->button);
    case SDL_MOUSEWHEEL:
        return (sl_event){.kind = SL_EVENT_WHEEL, .across = from->wheel.x, .down = -from->wheel.y};
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        return key_event(SL_FIRST_PAD_BUTTON + from->cbutton.button, from->cbutton.state, false);
    case SDL_CONTROLLERAXISMOTION:
        return axis_event(window, &from->caxis);
    case SDL_CONTROLLERDEVICEADDED:
        SDL_GameControllerOpen(from->cdevice.which);
        return (sl_event){0};
    case SDL_CONTROLLERDEVICEREMOVED: // SDL has already let go of its buttons and sticks
        SDL_GameControllerClose(SDL_GameControllerFromInstanceID(from->cdevice.which));
        return (sl_event){0};
    default:
        return (sl_event){0};
    }
}

bool sl_window_event(sl_window *window, double seconds, sl_event *event)
{
    const double deadline = sl_clock_now() + seconds;
    for (*event = (sl_event){0}; event->kind == SL_EVENT_NONE;) {
        const double wait = fmin(deadline - sl_clock_now(), 1e6);
        SDL_Event from;
        if (window->waiting.kind != SL_EVENT_NONE) {
            *event = window->waiting;
            window->waiting = (sl_event){0};
        } else if (wait > 0 ? SDL_WaitEventTimeout(&from, (int)ceil(wait * 1000)) : SDL_PollEvent(&from)) {
            *event = translate(window, &from);
        } else {
            return false;
        }
    }
    event->modifiers = window->modifiers;
    return true;
}
