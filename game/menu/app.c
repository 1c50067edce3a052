#include "menu/app.h"

#include "menu/belongings.h"
#include "menu/draw.h"
#include "menu/input.h"
#include "menu/rebind.h"
#include "menu/records.h"
#include "menu/reload.h"
#include "menu/scaling.h"
#include "platform/files.h"
#include "screen/ink.h"
#include "story/find.h"

static const double DEMONSTRATION_DELAY = 2.5; // seconds

// Opening and closing -------------------------------------------------------------------------------------------------

static bool load_story(app *application, sl_error *error)
{
    const app_desc *desc = &application->desc;
    story *tale = &application->story;
    if (desc->level_path) {
        *tale = story_around(desc->level_path);
        return true;
    }
    const bool is_open = desc->game_path ? story_open(tale, desc->game_path, error) : story_open_default(tale, error);
    story_read_titles(tale);
    return is_open;
}

// They come before the window, so that a mistake in one is told without a window flashing up.
static bool load_named_files(app *application, sl_error *error)
{
    const app_desc *desc = &application->desc;
    if (!load_story(application, error))
        return false;
    story_use_art(&application->story);
    if (desc->level_path && !app_load_level(application, desc->level_path, error))
        return false;
    return !desc->replay_path || replay_load(&application->watched, desc->replay_path, error);
}

static bool open_window(app *application, sl_error *error)
{
    stage_desc desc = application->desc.stage;
    desc.window.title = application->story.title.text;
    return stage_open(&application->stage, &desc, error);
}

static bool save_recording(const app *application, sl_error *error)
{
    return replay_save(&application->recorded, application->desc.record_path, error);
}

// It is better to learn now than after a good run that the file cannot be written.
static bool start_recording(app *application, sl_error *error)
{
    const char *path = application->desc.record_path;
    if (!path)
        return true;
    if (!sl_file_can_write(path) && !save_recording(application, error))
        return false;
    application->recording = true;
    return true;
}

static void load_preferences(app *application)
{
    sl_error message;
    if (!settings_load(&application->settings, &message))
        app_tell(application, &message);
    const story *tale = &application->story;
    const story_text id = story_is_default(tale) ? (story_text){0} : story_id(tale);
    if (!application->desc.level_path && !progress_load(&application->progress, id.text, &message))
        app_tell(application, &message);
    settings_save_if_missing(&application->settings);
}

bool app_open(app *application, const app_desc *desc, sl_error *error)
{
    *application = (app){.desc = *desc, .screen = SCREEN_TITLE};
    if (!load_named_files(application, error))
        return false;
    if (!open_window(application, error))
        return false;
    if (!start_recording(application, error))
        return false;
    load_preferences(application);
    jukebox_open(&application->jukebox);
    sl_window_set_typing(application->stage.window, false);
    belongings_load(application);

    if (desc->level_path)
        app_play(application, OWN_LEVEL);
    else
        app_demonstrate(application, FIRST_CHAPTER);
    return true;
}

static bool conclude(const app *application, sl_error *error)
{
    if (application->failed)
        return sl_fail(error, "%s", application->notice.message);
    return !application->recording || save_recording(application, error);
}

bool app_close(app *application, sl_error *error)
{
    const bool ended_well = conclude(application, error);
    session_stop(&application->session);
    level_free(&application->level);
    watch_free(&application->level_watch);
    replay_free(&application->watched);
    replay_free(&application->recorded);
    belongings_free(application);
    story_free(&application->story);
    jukebox_close(&application->jukebox);
    stage_close(&application->stage);
    return ended_well;
}

// A frame -------------------------------------------------------------------------------------------------------------

static bool takes_player_away(const sl_event *event)
{
    return event->kind == SL_EVENT_FOCUS_LOST || event->kind == SL_EVENT_HIDDEN || event->kind == SL_EVENT_PAD_LOST;
}

static void use_event(app *application, const sl_event *event)
{
    settings *chosen = &application->settings;
    const sl_key key = key_pressed_by(event);
    if (key)
        application->session.device = input_device_of(key);

    if (event->kind == SL_EVENT_QUIT) {
        application->quit = true;
    } else if (application->awaits_key) {
        rebind_event(application, event);
    } else if (settings_binds(chosen, ACTION_MUTE, key)) {
        chosen->muted = !chosen->muted;
        app_save_settings(application);
    } else if (application->screen != SCREEN_PLAY) {
        menu_event(application, event);
    } else if (settings_binds(chosen, ACTION_PAUSE, key) || takes_player_away(event)) {
        app_show(application, SCREEN_PAUSE);
    } else {
        session_event(&application->session, event);
    }
}

static void take_events(app *application)
{
    sl_event event;
    while (!application->quit && stage_event(&application->stage, 0, &event))
        use_event(application, &event);
}

static void finish_recording(app *application)
{
    sl_error cause;
    if (!save_recording(application, &cause))
        app_give_up(application, &cause);
    application->recording = false;
    application->session.recording = NULL;
}

// A win is saved the moment it happens, and it ends the recording.
static void note_win(app *application)
{
    if (application->chapter != OWN_LEVEL)
        records_note_win(application);
    if (application->recording)
        finish_recording(application);
}

static void advance_play(app *application, double seconds)
{
    const sounds heard = session_advance(&application->session, seconds);
    jukebox_play(&application->jukebox, heard);
    if (has_sound(heard, SOUND_DEFEAT) && application->chapter != OWN_LEVEL)
        records_note_defeat(application);
    if (has_sound(heard, SOUND_WIN))
        note_win(application);
    if (session_is_over(&application->session))
        app_show(application, SCREEN_CLEARED);
}

// It is silent, waits a little before it starts, and starts again when it ends.
static void advance_demonstration(app *application, double seconds)
{
    session *play = &application->session;
    const bool has_started = play->world->tick > 0;
    if (!has_started && application->seconds <= DEMONSTRATION_DELAY)
        return;
    session_advance(play, seconds);
    if (session_is_over(play) && application->watched.ticks > 0)
        app_demonstrate(application, application->chapter);
}

static void advance(app *application, double seconds)
{
    application->seconds += seconds;
    application->notice_seconds -= seconds;
    if (application->screen == SCREEN_PLAY)
        advance_play(application, seconds);
    else if (application->is_demonstration)
        advance_demonstration(application, seconds);
}

// The music gives way to the fanfare of a win.
static void make_sound(app *application)
{
    const settings *chosen = &application->settings;
    jukebox *box = &application->jukebox;
    const bool is_playing = application->screen == SCREEN_PLAY;
    const bool is_fanfare = is_playing && application->session.world->player.stance == STANCE_WON;
    jukebox_set_volumes(box, settings_gain(chosen, chosen->sound_volume), settings_gain(chosen, chosen->music_volume));
    jukebox_set_tune(box, is_fanfare ? TUNE_NONE : application->level.plan.music);
}

// With no level to show, the camera is still aimed, since that is how the stage knows the size of what was shown.
static void draw_backdrop(app *application)
{
    stage *display = &application->stage;
    if (application->session.world) {
        session_draw_scene(&application->session);
        return;
    }
    stage_aim(display, (sl_camera_desc){.eye = sl_vec(0, 0, 1)});
    sl_draw_rect(display->frame, rect_of(0, 0, display->frame.width, display->frame.height), INK_SLATE);
}

static void show_frame(app *application)
{
    sl_error cause;
    if (!stage_begin(&application->stage, &cause)) {
        app_give_up(application, &cause);
        return;
    }
    if (application->screen == SCREEN_PLAY) {
        session_draw(&application->session);
    } else {
        draw_backdrop(application);
        menu_draw(application);
    }
    menu_draw_notice(application);
    stage_show(&application->stage);
}

// Either of the first two steps can end the app, and may then have left it without a world.
void app_frame(app *application, double seconds)
{
    const double start = sl_clock_now();
    take_events(application);
    if (!application->quit)
        reload_if_changed(application);
    if (application->quit)
        return;
    advance(application, seconds);
    if (application->quit)
        return;
    sl_window_set_awake(application->stage.window, application->screen == SCREEN_PLAY);
    make_sound(application);
    scaling_apply(application);
    show_frame(application);
    scaling_note_frame(application, sl_clock_now() - start);
}
