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

// On the player's layer, where it is seen under the pointer.
static bool find_feet(const editor *e, bool from_start, sl_vec3 *feet)
{
    const plan *p = &e->draft->view.plan;
    const bool pointing = !from_start && e->has_pointer && !ui_widget_at(&e->ui, e->x, e->y);
    const sl_hit hit = pointing ? spot_at(e, e->x, e->y).hit : (sl_hit){0};
    *feet = p->start;
    if (hit.object.kind && hit.point.z >= 0 && hit.point.z <= 1)
        *feet = hit.point;
    else if (!pointing || !viewpoint_meet(&e->stage->camera, e->x, e->y, SL_AXIS_Z, 0.5, feet))
        return p->has_start;
    *feet =
        sl_vec(sl_clamp(feet->x, SL_CELL_MIN, SL_CELL_MAX), sl_clamp(feet->y, SL_CELL_MIN, SL_CELL_MAX), p->start.z);
    return true;
}

void playtest_start(editor *e, int from_start)
{
    mirror *m = &e->draft->view;
    sl_vec3 feet;
    if (!find_feet(e, from_start, &feet)) {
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
    session_advance(&e->session, e->played_until > 0 ? now - e->played_until : 0);
    e->played_until = now;
    if (!session_is_over(&e->session))
        return;
    editor_say(e, "Won in %.1f seconds.", e->session.world->tally.ticks * TICK_SECONDS);
    editor_trace(e, "won");
    playtest_stop(e);
}
