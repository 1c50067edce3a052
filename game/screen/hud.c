#include "screen/hud.h"

#include "play/actor.h"
#include "screen/ink.h"

#include <sightline/overlay.h>

#include <string.h>

enum { MARGIN = 8, TITLE_TICKS = 170, FADE_TICKS = 14, NOTICE_BYTES = 512, LINE_HEIGHT = 12, MOST_LINES = 8 };
enum { REPLAYED_POINTER_TICKS = 30 };
static const sl_color QUIET = 0xFFB8B0A8;

sl_color hud_outline(const aim *target)
{
    if (!target->verb)
        return QUIET;
    const actor *a = target->actor;
    return a && a->health > 0 ? INK_RED : INK_CYAN;
}

int hud_total(const plan *p, const char *kind)
{
    const actor_kind *wanted = kind_named(kind);
    int total = 0;
    for (int index = 0; index < p->actors.count; index++)
        total += p->actors.items[index].kind == wanted;
    return total;
}

// Notes a place where the HUD hides the scene, and so takes the clicks.
static sl_rect plate(session *s, sl_rect place)
{
    s->plates[s->plate_count++] = place;
    return place;
}

bool hud_hides(const session *s, int x, int y)
{
    const double zoom = stage_zoom(s->stage);
    for (const sl_rect *r = s->plates; r < s->plates + s->plate_count; r++)
        if (x >= r->x * zoom && y >= r->y * zoom && x < (r->x + r->width) * zoom && y < (r->y + r->height) * zoom)
            return true;
    return false;
}

static void draw_status(session *s)
{
    const stage *on = s->stage;
    const world *w = s->world;
    for (int heart = 0; heart < TUNING.health; heart++) {
        const bool throbs = w->player.health <= 2 && heart < w->player.health && w->tick / 15 % 2;
        ink_icon(on, s->icons, heart < w->player.health ? ICON_HEART : ICON_LOST_HEART, MARGIN + 15 * heart,
                 MARGIN - throbs);
    }
    plate(s, (sl_rect){MARGIN, MARGIN, 15 * TUNING.health + 1, 18 + ICON_SIZE});
    ink_icon(on, s->icons, ICON_COIN, MARGIN, MARGIN + 18);
    ink_text(on, MARGIN + 18, MARGIN + 23, ALIGN_LEFT, 1, INK_GOLD, "%d", w->tally.coins);
    const int gems = hud_total(w->plan, "gem");
    if (gems > 0) {
        ink_icon(on, s->icons, ICON_GEM, MARGIN + 45, MARGIN + 18);
        ink_text(on, MARGIN + 63, MARGIN + 23, ALIGN_LEFT, 1, INK_CYAN, "%d/%d", w->tally.gems, gems);
    }
    char clock[CLOCK_BYTES];
    ink_panel(on, plate(s, (sl_rect){ink_width(on) - MARGIN - 40, MARGIN, 44, 15}), 0);
    ink_text(on, ink_width(on) - MARGIN - 34, MARGIN + 4, ALIGN_LEFT, 1, STAGE_WHITE, "%s",
             clock_text(w->tally.ticks, clock));
    if (s->playback.replay)
        ink_text(on, ink_width(on) - MARGIN - 34, MARGIN + 19, ALIGN_LEFT, 1, INK_RED, "Replay");
}

static void draw_boss_bar(session *s, const actor *boss)
{
    enum { WIDTH = 200 };
    const stage *on = s->stage;
    const int left = (ink_width(on) - WIDTH) / 2, filled = WIDTH * boss->health / boss->kind->health;
    ink_panel(on, plate(s, (sl_rect){left - 3, MARGIN + 2, WIDTH + 6, 12}), STAGE_WHITE);
    ink_rect(on, (sl_rect){left, MARGIN + 5, filled, 6}, boss->flash ? STAGE_WHITE : INK_RED);
    ink_rect(on, (sl_rect){left, MARGIN + 5, filled, 2}, 0x60FFFFFF);
}

// In the frame's pixels. False if it is nowhere near the frame.
static bool place_in_frame(const stage *on, sl_vec3 point, int *x, int *y)
{
    sl_vec3 at;
    if (!sl_camera_project(&on->camera, point, &at) || fmax(fabs(at.x), fabs(at.y)) > 2 * SL_IMAGE_MAX_SIDE)
        return false;
    *x = (int)at.x;
    *y = (int)at.y;
    return true;
}

static void draw_reticle(const session *s, const actor *target)
{
    body shown = target->body;
    shown.at = pose_between(shown.was, shown.at, s->between);
    const int size = (36 + 4 * (s->world->tick / 8 % 2)) * stage_zoom(s->stage);
    int x, y;
    if (place_in_frame(s->stage, body_centre(&shown), &x, &y))
        sl_draw_image(s->stage->frame, (sl_rect){x - size / 2, y - size / 2, size, size}, s->icons,
                      icon_rect(ICON_RETICLE));
}

static void draw_verb(const stage *on, const aim *target)
{
    int x, y;
    if (!place_in_frame(on, target->hit.point, &x, &y))
        return;
    const int width = sl_text_width(target->verb, 1) + 10;
    x = (int)fmin((double)x / stage_zoom(on) + 12, ink_width(on) - width);
    y = (int)fmax((double)y / stage_zoom(on) - 24, 0);
    ink_panel(on, (sl_rect){x, y, width, 15}, hud_outline(target));
    ink_text(on, x + 5, y + 4, ALIGN_LEFT, 1, hud_outline(target), "%s", target->verb);
}

// Puts the player's own keys in place of {jump} and the like.
static void name_keys(const session *s, const char *text, char named[NOTICE_BYTES])
{
    for (named[0] = '\0'; *text;) {
        const size_t used = strlen(named);
        char name[TEXT_BYTES], key[KEY_NAME_BYTES];
        action a = 0;
        while (*choice_name(ACTION_CHOICES, (int)a, name) &&
               (*text != '{' || strncmp(text + 1, name, strlen(name)) != 0 || text[1 + strlen(name)] != '}'))
            a++;
        if (*name)
            snprintf(named + used, NOTICE_BYTES - used, "[%s]", settings_key_name(s->settings, a, s->on_pad, key));
        else
            snprintf(named + used, NOTICE_BYTES - used, "%c", *text);
        text += *name ? strlen(name) + 2 : 1;
    }
}

// Cuts the text at spaces, in place. Returns the number of lines.
static int wrap(char *text, int width, const char *lines[MOST_LINES])
{
    int count = 1;
    lines[0] = text;
    for (char *space = strchr(text, ' '); space && count < MOST_LINES; space = strchr(space + 1, ' ')) {
        char *end = space + 1 + strcspn(space + 1, " "), kept = *end;
        *end = '\0';
        if (sl_text_width(lines[count - 1], 1) > width) {
            *space = '\0';
            lines[count++] = space + 1;
        }
        *end = kept;
    }
    return count;
}

static void draw_notice(session *s)
{
    const stage *on = s->stage;
    char text[NOTICE_BYTES];
    const char *lines[MOST_LINES];
    name_keys(s, s->world->notice, text);
    const int count = wrap(text, (int)fmin(ink_width(on) - 40, 400), lines);
    int width = 0;
    for (int line = 0; line < count; line++)
        width = (int)fmax(width, sl_text_width(lines[line], 1));
    const int top = ink_height(on) - 34 - count * LINE_HEIGHT;
    ink_panel(on, plate(s, (sl_rect){(ink_width(on) - width) / 2 - 12, top, width + 24, count * LINE_HEIGHT + 12}),
              INK_GOLD);
    for (int line = 0; line < count; line++)
        ink_text(on, ink_width(on) / 2, top + 8 + line * LINE_HEIGHT, ALIGN_CENTRE, 1, STAGE_WHITE, "%s", lines[line]);
}

// The gamepad's pointer, or where a replay has just clicked.
static void draw_hand(const session *s)
{
    const stage *on = s->stage;
    const cue *last = s->playback.last_gesture;
    const int size = ICON_SIZE * stage_zoom(on);
    int x = on->pointer_x, y = on->pointer_y;
    if (last && s->world->tick - last->tick < REPLAYED_POINTER_TICKS) {
        const gesture *g = &last->gesture;
        const double scale = fmin(on->frame.width, on->frame.height) / fmin(g->width, g->height);
        x = (int)sl_clamp(on->frame.width / 2.0 + (g->x - g->width / 2.0) * scale, 0, on->frame.width);
        y = (int)sl_clamp(on->frame.height / 2.0 + (g->y - g->height / 2.0) * scale, 0, on->frame.height);
    } else if (!s->pad_points) {
        return;
    }
    sl_draw_image(on->frame, (sl_rect){x - size * 3 / 8, y, size, size}, s->icons, icon_rect(ICON_HAND));
}

// Dark as a defeat ends, and light again as the player returns.
static double darkness(const world *w)
{
    const player *p = &w->player;
    if (p->stance == STANCE_DEFEATED)
        return 1 - (double)(TUNING.respawn_ticks - p->stance_ticks) / FADE_TICKS;
    return p->health == TUNING.health ? 1 - (double)(TUNING.mercy_ticks - p->mercy) / FADE_TICKS : 0;
}

void hud_draw(session *s, const aim *target)
{
    const stage *on = s->stage;
    const world *w = s->world;
    s->plate_count = 0;
    ink_veil(on, darkness(w));
    if (w->player.lock)
        draw_reticle(s, w->player.lock);
    draw_status(s);
    if (w->boss)
        draw_boss_bar(s, w->boss);
    if (w->tick < TITLE_TICKS)
        ink_text(on, ink_width(on) / 2, (int)fmin(44, 4 * fmin(w->tick, TITLE_TICKS - w->tick) - 30), ALIGN_CENTRE,
                 ink_width(on) < 480 ? 1 : 3, STAGE_WHITE, "%s", w->plan->title);
    if (w->notice && *w->notice)
        draw_notice(s);
    if (target->verb)
        draw_verb(on, target);
    draw_hand(s);
}
