// Playing the level as it stands. The game borrows the scene, and gives it back as it was.
#include "editor/editor.h"

// Hidden and locked layers are part of the game like any others.
static bool show_plainly(editor *e, bool plain)
{
    lens *l = &e->draft->view.lens;
    bool matters = l->picks_all;
    for (int layer = 0; layer < LAYER_COUNT; layer++)
        matters |= l->layers[layer] != 0;
    l->plain = plain;
    return !matters || draft_reload(e->draft);
}

bool playtest_place(const editor *e, sl_vec3 *feet)
{
    if (!e->has_pointer || ui_widget_at(&e->ui, e->x, e->y))
        return false;
    const sl_hit hit = spot_at(e, e->x, e->y).hit;
    sl_vec3 at = hit.point;
    if (!(hit.face && at.z >= 0 && at.z <= 1) && !viewpoint_meet(&e->stage->camera, e->x, e->y, SL_AXIS_Z, 0.5, &at))
        return false;
    *feet = sl_vec(sl_clamp(at.x, SL_CELL_MIN, SL_CELL_MAX), sl_clamp(at.y, SL_CELL_MIN, SL_CELL_MAX), 0);
    return true;
}

static void start_sound(editor *e)
{
    const double share = e->settings.muted ? 0 : 1.0 / MAX_VOLUME;
    e->synth =
        (synth){.sound_volume = share * e->settings.sound_volume, .music_volume = share * e->settings.music_volume};
    synth_set_tune(&e->synth, e->draft->view.plan.music);
    e->speaker = e->stage->window ? sl_audio_open() : 0;
}

void playtest_start(editor *e, int from_start)
{
    mirror *m = &e->draft->view;
    sl_vec3 feet = m->plan.start;
    if ((from_start || !playtest_place(e, &feet)) && !m->plan.has_start) {
        editor_warn(e, "There is no start. Place one, or point at a place and press Tab.");
        return;
    }
    sl_error error = {"the level's images cannot be loaded"};
    settings_load(&e->settings, &(sl_error){""});
    mirror_unpose(m);
    e->playing = true;
    e->played_until = 0;
    e->session = (session){0};
    if (show_plainly(e, true) && !m->rules_stale &&
        session_start(&e->session, e->stage, &e->settings, m->scene, &m->plan, feet, &error)) {
        start_sound(e);
        editor_trace(e, "playing");
    } else {
        playtest_stop(e);
        editor_warn(e, "Cannot play: %s", error.message);
    }
}

void playtest_stop(editor *e)
{
    if (!e->playing)
        return;
    session_stop(&e->session);
    sl_audio_close(e->speaker);
    e->speaker = 0;
    e->playing = false;
    e->outdated = true;
    if (!show_plainly(e, false))
        editor_warn(e, "%s", e->draft->error.message);
}

void playtest_event(editor *e, const sl_event *event)
{
    const bool pressed = event->kind == SL_EVENT_KEY_DOWN && !event->repeat;
    if (pressed && (event->key == sl_key_named("Tab") || event->key == sl_key_named("Escape")))
        playtest_stop(e);
    else
        session_event(&e->session, event);
}

void playtest_tick(editor *e, double now)
{
    synth_play(&e->synth, session_advance(&e->session, e->played_until > 0 ? now - e->played_until : 0));
    synth_feed(&e->synth, e->speaker);
    e->played_until = now;
    if (!session_is_over(&e->session))
        return;
    editor_say(e, "Won in %.1f seconds.", e->session.world->tally.ticks * TICK_SECONDS);
    editor_trace(e, "won");
    playtest_stop(e);
}

sl_vec3 playtest_jump_step(int tick)
{
    const double rise = fmax(TUNING.jump_speed - TUNING.gravity * TICK_SECONDS * tick, -TUNING.fall_speed);
    return sl_scale(sl_vec(TUNING.run_speed, rise, 0), TICK_SECONDS);
}
