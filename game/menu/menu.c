// What is on each menu, and what it does.
#include "menu/menu.h"

#include "screen/ink.h"

static void show(app *a, int number, int way)
{
    (void)way;
    if (number == SCREEN_OPTIONS)
        a->options_from = a->screen;
    if ((number == SCREEN_TITLE && (a->chapter != 0 || !a->is_backdrop)) || number == SCREEN_ENDING)
        app_demonstrate(a, 0);
    else if (number == SCREEN_LEVELS && !a->is_backdrop)
        app_demonstrate(a, a->chapter);
    if (!a->quit)
        app_show(a, (screen)number);
}

static void play(app *a, int number, int way)
{
    (void)way;
    app_play(a, number);
}

static void quit(app *a, int number, int way)
{
    (void)number, (void)way;
    a->quit = true;
}

static void go_back(app *a, int number, int way)
{
    (void)number;
    show(a,
         (int)(a->screen == SCREEN_OPTIONS ? a->options_from
               : a->screen == SCREEN_PAUSE ? SCREEN_PLAY
                                           : SCREEN_TITLE),
         way);
}

enum { SOUND_OPTION, MUSIC_OPTION, MUTE_OPTION, FORGIVE_OPTION, FULLSCREEN_OPTION };

static void adjust(app *a, int number, int way)
{
    settings *s = &a->settings;
    int *volume = number == SOUND_OPTION ? &s->sound_volume : &s->music_volume;
    if (number <= MUSIC_OPTION)
        *volume = (int)sl_clamp(*volume + way, 0, MAX_VOLUME);
    s->muted ^= number == MUTE_OPTION;
    s->forgiving ^= number == FORGIVE_OPTION;
    if (number == FULLSCREEN_OPTION)
        sl_window_toggle_fullscreen(a->stage.window);
    app_save_settings(a);
}

static menu_item *add(menu *m, const char *label, item_function *choose, int number)
{
    m->items[m->count] = (menu_item){.label = label, .choose = choose, .number = number, .adjusts = choose == adjust};
    return &m->items[m->count++];
}

static void list_title(app *a, menu *m)
{
    int next = 0;
    while (next < CHAPTERS && progress_find(&a->progress, STORY[next].name))
        next++;
    add(m, next % CHAPTERS ? "Continue" : "Play", play, next % CHAPTERS);
    add(m, "Levels", show, SCREEN_LEVELS);
    add(m, "Options", show, SCREEN_OPTIONS);
    add(m, "Quit", quit, 0);
}

static void list_levels(app *a, menu *m)
{
    for (int number = 0; number < CHAPTERS; number++) {
        const record *best = progress_find(&a->progress, STORY[number].name);
        menu_item *item = add(m, STORY[number].title, app_is_unlocked(a, number) ? play : NULL, number);
        char clock[CLOCK_BYTES];
        snprintf(item->value, ITEM_BYTES, "%s",
                 best           ? clock_text(best->ticks, clock)
                 : item->choose ? "New"
                                : "Locked");
    }
    add(m, "Back", m->back = go_back, 0);
}

static void list_options(app *a, menu *m)
{
    settings *s = &a->settings;
    add(m, "Sound", adjust, SOUND_OPTION)->volume = &s->sound_volume;
    add(m, "Music", adjust, MUSIC_OPTION)->volume = &s->music_volume;
    snprintf(add(m, "Mute", adjust, MUTE_OPTION)->value, ITEM_BYTES, "%s", s->muted ? "On" : "Off");
    snprintf(add(m, "Forgiving clicks", adjust, FORGIVE_OPTION)->value, ITEM_BYTES, "%s", s->forgiving ? "On" : "Off");
    snprintf(add(m, "Fullscreen", adjust, FULLSCREEN_OPTION)->value, ITEM_BYTES, "F11");
    add(m, "Back", m->back = go_back, 0);
}

static void list_ways_out(const app *a, menu *m)
{
    if (a->chapter >= 0) {
        add(m, "Levels", show, SCREEN_LEVELS);
        add(m, "Title screen", show, SCREEN_TITLE);
    } else {
        add(m, "Quit", quit, 0);
    }
}

static void list_pause(app *a, menu *m)
{
    add(m, "Resume", m->back = go_back, 0);
    add(m, "Start again", play, a->chapter);
    add(m, "Options", show, SCREEN_OPTIONS);
    list_ways_out(a, m);
}

static void list_cleared(app *a, menu *m)
{
    if (a->chapter == CHAPTERS - 1)
        add(m, "Continue", show, SCREEN_ENDING);
    else if (a->chapter >= 0)
        add(m, "Next level", play, a->chapter + 1);
    add(m, a->options->replay ? "Watch again" : "Play again", play, a->chapter);
    list_ways_out(a, m);
}

static void list_ending(app *a, menu *m)
{
    (void)a;
    add(m, "Title screen", m->back = go_back, 0);
}

menu menu_of(app *a)
{
    static void (*const lists[SCREEN_PLAY])(app *, menu *) = {
        [SCREEN_TITLE] = list_title, [SCREEN_LEVELS] = list_levels,   [SCREEN_OPTIONS] = list_options,
        [SCREEN_PAUSE] = list_pause, [SCREEN_CLEARED] = list_cleared, [SCREEN_ENDING] = list_ending};
    menu m = {0};
    lists[a->screen](a, &m);
    return m;
}

// The level that is picked out plays behind the list.
static void select_item(app *a, const menu *m, int index)
{
    if (index == a->selected)
        return;
    a->selected = index;
    synth_play(&a->synth, 1U << SOUND_MENU);
    if (a->screen == SCREEN_LEVELS && m->items[index].choose == play && index != a->chapter)
        app_demonstrate(a, index);
}

static void choose_item(app *a, const menu_item *item, int way)
{
    synth_play(&a->synth, 1U << (item->choose ? SOUND_LOCK : SOUND_DEFLECT));
    if (item->choose)
        item->choose(a, item->number, way);
}

static void use_pointer(app *a, const menu *m, const sl_event *event)
{
    const sl_camera *shown = &a->stage.camera;
    const int zoom = stage_zoom(&a->stage), x = event->x / zoom, y = event->y / zoom;
    for (int index = 0; index < m->count && shown->width; index++) {
        const sl_rect r = menu_item_rect(a, m, index), bar = menu_bar_rect(r);
        if (x < r.x || y < r.y || x >= r.x + r.width || y >= r.y + r.height)
            continue;
        const menu_item *item = &m->items[index];
        const int volume = (int)sl_clamp((x - bar.x) * MAX_VOLUME / (double)bar.width + 1, 0, MAX_VOLUME);
        select_item(a, m, index);
        if (event->kind == SL_EVENT_PRESS && event->button == SL_BUTTON_LEFT && !a->quit)
            choose_item(a, item, item->volume ? volume - *item->volume : 1);
        return;
    }
}

static bool is_bound(const app *a, button b, sl_key key)
{
    return settings_binds(&a->settings, (action)b, key);
}

// Enter, Escape and the arrows work whatever the bindings are.
static void use_key(app *a, const menu *m, sl_key key)
{
    const int down = (is_bound(a, BUTTON_DOWN, key) || key == sl_key_named("Down")) -
                     (is_bound(a, BUTTON_UP, key) || key == sl_key_named("Up"));
    const int right = (is_bound(a, BUTTON_RIGHT, key) || key == sl_key_named("Right")) -
                      (is_bound(a, BUTTON_LEFT, key) || key == sl_key_named("Left"));
    const bool leaves = settings_binds(&a->settings, ACTION_PAUSE, key) || key == sl_key_named("Escape") ||
                        key == sl_key_named("Pad b");
    if (down)
        select_item(a, m, (a->selected + down + m->count) % m->count);
    else if (right && m->items[a->selected].adjusts)
        choose_item(a, &m->items[a->selected], right);
    else if (leaves && m->back)
        m->back(a, 0, 1);
    else if (is_bound(a, BUTTON_JUMP, key) || key == sl_key_named("Return") || key == sl_key_named("Pad start"))
        choose_item(a, &m->items[a->selected], 1);
}

void menu_event(app *a, const sl_event *event, sl_key key)
{
    const menu m = menu_of(a);
    if (key)
        use_key(a, &m, key);
    else if (event->kind == SL_EVENT_MOVE || event->kind == SL_EVENT_PRESS)
        use_pointer(a, &m, event);
}
