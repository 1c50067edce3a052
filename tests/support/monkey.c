#include "support/monkey.h"

#include "support/support.h"

static SDL_Point pointer;

bool one_in(int chances)
{
    return random_below(chances) == 0;
}

void restore_size(sl_window *window)
{
    SDL_SetWindowFullscreen(window->sdl, 0);
    SDL_SetWindowSize(window->sdl, MONKEY_WIDTH, MONKEY_HEIGHT);
}

void push_event(SDL_Event event)
{
    assert_int_equal(SDL_PushEvent(&event), 1);
}

void push_key(const char *name, Uint16 modifiers, Uint8 state)
{
    const SDL_KeyboardEvent key = {
        .type = state == SDL_PRESSED ? SDL_KEYDOWN : SDL_KEYUP,
        .state = state,
        .repeat = one_in(9),
        .keysym = {.scancode = SDL_GetScancodeFromName(name), .sym = SDL_GetKeyFromName(name), .mod = modifiers},
    };
    push_event((SDL_Event){.key = key});
}

void push_key_either_way(const char *name)
{
    push_key(name, 0, one_in(2) ? SDL_PRESSED : SDL_RELEASED);
}

static void push_button(Uint8 state)
{
    const SDL_MouseButtonEvent event = {
        .type = state == SDL_PRESSED ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
        .button = one_in(5) ? (Uint8)(1 + random_below(5)) : SDL_BUTTON_LEFT,
        .state = state,
        .x = pointer.x,
        .y = pointer.y,
    };
    push_event((SDL_Event){.button = event});
}

void push_press_at(int x, int y)
{
    pointer = (SDL_Point){.x = x, .y = y};
    push_button(SDL_PRESSED);
}

// Mostly as a hand would move it, but also in leaps and out of the window.
static int wander(int from, int window_size)
{
    if (one_in(6))
        return random_below(window_size + 40) - 20;
    return from + random_below(41) - 20;
}

static void push_move(void)
{
    pointer.x = wander(pointer.x, MONKEY_WIDTH);
    pointer.y = wander(pointer.y, MONKEY_HEIGHT);
    push_event((SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .x = pointer.x, .y = pointer.y}});
}

// Half of the time the stick is at rest.
static void push_stick(void)
{
    SDL_ControllerAxisEvent event = {.type = SDL_CONTROLLERAXISMOTION, .axis = (Uint8)random_below(6)};
    if (one_in(2))
        event.value = (Sint16)(random_below(65536) - 32768);
    push_event((SDL_Event){.caxis = event});
}

static void push_pad_button(void)
{
    SDL_ControllerButtonEvent event = {.type = SDL_CONTROLLERBUTTONDOWN, .button = (Uint8)random_below(15)};
    event.state = one_in(3);
    push_event((SDL_Event){.cbutton = event});
}

static void push_mishap(sl_window *window)
{
    static const Uint8 MISHAPS[] = {SDL_WINDOWEVENT_FOCUS_LOST, SDL_WINDOWEVENT_LEAVE, SDL_WINDOWEVENT_EXPOSED};
    const int choice = random_below(30);
    if (choice < 3) {
        const int width = 1 + random_below(MONKEY_WIDTH);
        const int height = 1 + random_below(MONKEY_HEIGHT);
        SDL_SetWindowSize(window->sdl, width, height);
    } else if (choice < 15) {
        restore_size(window);
    }
    if (choice == 29)
        push_event((SDL_Event){.type = SDL_QUIT});
    else
        push_event((SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = MISHAPS[choice % SL_LENGTH(MISHAPS)]}});
}

bool push_common(sl_window *window)
{
    const int choice = random_below(100);
    if (choice < 40)
        push_move();
    else if (choice < 48)
        push_button(SDL_PRESSED);
    else if (choice < 60)
        push_button(SDL_RELEASED);
    else if (choice < 62)
        push_event((SDL_Event){.wheel = {.type = SDL_MOUSEWHEEL, .y = random_below(5) - 2}});
    else if (choice < 64)
        push_stick();
    else if (choice < 65)
        push_pad_button();
    else if (choice < 66)
        push_mishap(window);
    else
        return false;
    return true;
}
