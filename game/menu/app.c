#include "menu/app.h"

#include "cli/still.h"
#include "menu/menu.h"
#include "screen/preferences.h"

#include <unistd.h>

static const double NOTICE_SECONDS = 8, DEMONSTRATION_DELAY = 2.5;

const chapter STORY[CHAPTERS] = {{"garden", "Sundial Garden"},
                                 {"foundry", "Ember Foundry"},
                                 {"observatory", "Frost Observatory"},
                                 {"citadel", "The Shutter"}};

static void tell(app *a, const sl_error *message)
{
    fprintf(stderr, "%s\n", message->message);
    a->notice = *message;
    a->notice_left = NOTICE_SECONDS;
}

static void give_up(app *a, const sl_error *cause)
{
    a->notice = *cause;
    a->quit = a->failed = true;
}

void app_save_settings(app *a)
{
    sl_error cause;
    if (!settings_save(&a->settings, &cause))
        tell(a, &cause);
}

void app_show(app *a, screen next)
{
    session_resume(&a->session);
    a->screen = next;
    a->selected = next == SCREEN_LEVELS ? a->chapter : 0;
    a->seconds = 0;
}

bool app_is_unlocked(const app *a, int number)
{
    return number == 0 || progress_find(&a->progress, STORY[number - 1].name);
}

static bool shipped_path(char path[PATH_BYTES], const char *kind, int number, sl_error *error)
{
    char name[TEXT_BYTES];
    snprintf(name, sizeof name, "%ss/%s.%s", kind, STORY[number].name, kind);
    return data_path(path, name, error);
}

// The level named on the command line is loaded once, before there is a window.
static bool start(app *a, int number, sl_error *error)
{
    char path[PATH_BYTES];
    const bool on_pad = a->session.on_pad;
    session_stop(&a->session);
    if (number >= 0 && (number != a->chapter || !a->level.scene)) {
        level_free(&a->level);
        if (!shipped_path(path, "level", number, error) || !still_load_playable(&a->level, path, a->options, error))
            return false;
    }
    a->chapter = number;
    const bool started =
        session_start(&a->session, &a->stage, &a->settings, a->level.scene, &a->level.plan, a->level.plan.start, error);
    a->session.on_pad = on_pad;
    return started;
}

void app_play(app *a, int number)
{
    sl_error cause;
    if (!start(a, number, &cause)) {
        give_up(a, &cause);
        return;
    }
    a->is_backdrop = false;
    if (a->recording) {
        replay_free(&a->recorded);
        a->session.recording = &a->recorded;
    }
    a->session.playback.replay = a->options->replay ? &a->watched : NULL;
    app_show(a, SCREEN_PLAY);
}

// Without its replay, the level just stands there.
void app_demonstrate(app *a, int number)
{
    char path[PATH_BYTES];
    sl_error cause;
    if (!start(a, number, &cause)) {
        give_up(a, &cause);
        return;
    }
    replay_free(&a->watched);
    if (shipped_path(path, "replay", number, NULL))
        replay_load(&a->watched, path, NULL);
    a->session.playback.replay = &a->watched;
    a->is_backdrop = true;
    a->seconds = 0;
}

// The settings file is written at once, so that there is one to edit.
static void load_preferences(app *a)
{
    char path[PATH_BYTES];
    sl_error message;
    if (!settings_load(&a->settings, &message))
        tell(a, &message);
    if (!progress_load(&a->progress, &message))
        tell(a, &message);
    if (preference_path(path, "settings", NULL) && access(path, F_OK) != 0)
        settings_save(&a->settings, NULL);
}

bool app_open(app *a, const options *o, sl_error *error)
{
    *a = (app){.options = o};
    const stage_desc window = options_stage(o, "Sightline");
    const bool named = o->argument_count > 0;
    if ((named && !still_load_playable(&a->level, o->arguments[0], o, error)) ||
        (o->replay && !replay_load(&a->watched, o->replay, error)) || !stage_open(&a->stage, &window, error) ||
        !art_load_sheet(&a->logo, "logo.png", error) || !art_load_sheet(&a->hero, "hero.png", error))
        return false;
    // Better to learn now than after a good run that the file cannot be written.
    if (o->record && access(o->record, W_OK) != 0 && !replay_save(&a->recorded, o->record, error))
        return false;
    a->recording = o->record != NULL;
    load_preferences(a);
    a->speaker = sl_audio_open();
    if (named)
        app_play(a, -1);
    else
        app_demonstrate(a, 0);
    return true;
}

bool app_close(app *a, sl_error *error)
{
    const bool well = a->failed ? sl_fail(error, "%s", a->notice.message)
                                : !a->recording || replay_save(&a->recorded, a->options->record, error);
    session_stop(&a->session);
    level_free(&a->level);
    replay_free(&a->watched);
    replay_free(&a->recorded);
    sl_image_free(&a->logo);
    sl_image_free(&a->hero);
    sl_audio_close(a->speaker);
    stage_close(&a->stage);
    return well;
}

// A win is saved the moment it happens, and it ends the recording.
static void note_win(app *a)
{
    sl_error cause;

    a->is_best = a->chapter >= 0 && progress_note_win(&a->progress, STORY[a->chapter].name, a->session.world->tally);
    if (a->chapter >= 0 && !progress_save(&a->progress, &cause))
        tell(a, &cause);
    if (a->recording && !replay_save(&a->recorded, a->options->record, &cause))
        give_up(a, &cause);
    a->recording = false;
    a->session.recording = NULL;
}

static void handle(app *a, const sl_event *event)
{
    const bool is_press = event->kind == SL_EVENT_PRESS && event->button != SL_BUTTON_LEFT;
    const bool is_key = event->kind == SL_EVENT_KEY_DOWN && !event->repeat;
    const sl_key key = is_press ? FIRST_MOUSE_KEY + (sl_key)event->button : is_key ? event->key : 0;
    a->session.on_pad = key ? key_is_on_pad(key) : a->session.on_pad;
    if (event->kind == SL_EVENT_QUIT) {
        a->quit = true;
    } else if (settings_binds(&a->settings, ACTION_MUTE, key)) {
        a->settings.muted = !a->settings.muted;
        app_save_settings(a);
    } else if (a->screen != SCREEN_PLAY) {
        menu_event(a, event, key);
    } else if (settings_binds(&a->settings, ACTION_PAUSE, key)) {
        app_show(a, SCREEN_PAUSE);
    } else {
        session_event(&a->session, event);
    }
}

static void advance(app *a, double seconds)
{
    a->seconds += seconds;
    a->notice_left -= seconds;
    if (a->screen == SCREEN_PLAY) {
        const sounds heard = session_advance(&a->session, seconds);
        synth_play(&a->synth, heard);
        if (heard >> SOUND_WIN & 1)
            note_win(a);
        if (session_is_over(&a->session))
            app_show(a, SCREEN_CLEARED);
    } else if (a->is_backdrop && (a->seconds > DEMONSTRATION_DELAY || a->session.world->tick > 0)) {
        session_advance(&a->session, seconds);
        if (session_is_over(&a->session) && a->watched.ticks > 0)
            app_demonstrate(a, a->chapter);
    }
}

static void make_sound(app *a)
{
    const double unit = a->settings.muted ? 0 : 1.0 / MAX_VOLUME;
    const bool fanfare = a->screen == SCREEN_PLAY && a->session.world->player.stance == STANCE_WON;
    a->synth.sound_volume = a->settings.sound_volume * unit;
    a->synth.music_volume = a->settings.music_volume * unit;
    synth_set_tune(&a->synth, fanfare ? TUNE_NONE : a->level.plan.music);
    synth_feed(&a->synth, a->speaker);
}

void app_frame(app *a, double seconds)
{
    for (sl_event event; !a->quit && stage_event(&a->stage, 0, &event);)
        handle(a, &event);
    if (!a->quit)
        advance(a, seconds);
    if (a->quit)
        return;
    make_sound(a);
    sl_error cause;
    if (!stage_begin(&a->stage, &cause)) {
        give_up(a, &cause);
        return;
    }
    (a->screen == SCREEN_PLAY ? session_draw : session_draw_scene)(&a->session);
    menu_draw(a);
    stage_show(&a->stage);
}
