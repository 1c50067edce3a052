#include "bot.h"

#include "play/follow.h"

enum { WIDTH = 1280, HEIGHT = 720, BETWEEN = 128, REACTION_TICKS = 20, FIGHT_TICKS = 300, DRAG_TICKS = 40 };

static const double SIGHT = 9;

bool bot_has_time(const bot *b)
{
    return b->world->tick < b->deadline && b->world->player.stance != STANCE_WON;
}

void bot_tick(bot *b, buttons held)
{
    replay_record_step(&b->replay, b->world, held);
    b->defeats += (int)(b->world->heard >> SOUND_DEFEAT & 1);
}

void bot_wait(bot *b, int ticks)
{
    for (; ticks > 0; ticks--)
        bot_tick(b, 0);
}

buttons bot_toward(const bot *b, double x)
{
    const double way = x - b->world->player.body.at.x;
    return fabs(way) < 0.15 ? 0 : 1U << (way < 0 ? BUTTON_LEFT : BUTTON_RIGHT);
}

static gesture pointing_at(const bot *b, order_kind kind, sl_vec3 point, sl_camera *camera)
{
    const sl_camera_desc desc = follow_camera(b->world, BETWEEN, WIDTH, HEIGHT);
    sl_vec3 pixel = sl_vec(-1, -1, 0);
    sl_camera_make(camera, &desc, NULL);
    sl_camera_project(camera, point, &pixel);
    return (gesture){kind, BETWEEN, WIDTH, HEIGHT, (int)pixel.x, (int)pixel.y, true};
}

// Tries the middle of the face, and then points around it.
static bool click_on(bot *b, sl_vec3 middle, const actor *wanted)
{
    static const double offsets[] = {0, 0.15, -0.15, 0.3, -0.3};
    world_pose(b->world, BETWEEN);
    for (int at = 0; at < 25; at++) {
        sl_camera camera;
        const gesture g =
            pointing_at(b, ORDER_CLICK, sl_add(middle, sl_vec(offsets[at % 5], offsets[at / 5], 0)), &camera);
        const aim seen = world_aim(b->world, &camera, g.x, g.y, false);
        if (seen.verb && seen.actor == wanted) {
            replay_record_gesture(&b->replay, b->world, &g);
            b->last_click = b->world->tick;
            return true;
        }
    }
    return false;
}

static sl_vec3 face_of(const actor *a)
{
    return sl_add(body_centre(&a->body), sl_vec(0, 0, a->kind->form == FORM_SPRITE ? 0 : 0.5));
}

bool bot_click_actor(bot *b, const actor *a)
{
    return click_on(b, face_of(a), a);
}

bool bot_click_block(bot *b, sl_cell cell)
{
    return click_on(b, sl_vec(cell.x + 0.5, cell.y + 0.5, cell.z + 1), NULL);
}

void bot_drag(bot *b, const actor *a, sl_vec3 by)
{
    const sl_vec3 from = face_of(a);
    const int ticks = DRAG_TICKS + (int)(4 * sl_length(by));
    for (int tick = 1; tick <= ticks + REACTION_TICKS; tick++) {
        sl_camera camera;
        const gesture g =
            pointing_at(b, ORDER_DRAG, sl_add(from, sl_scale(by, fmin((double)tick / ticks, 1))), &camera);
        if (tick % 3 == 0)
            replay_record_gesture(&b->replay, b->world, &g);
        bot_tick(b, 0);
    }
    replay_record_gesture(&b->replay, b->world, &(gesture){.kind = ORDER_RELEASE});
}

void bot_collect(bot *b)
{
    const world *w = b->world;
    for (const actor *a = w->actors; a < w->actors + w->actor_count && w->tick - b->last_click > REACTION_TICKS; a++) {
        const bool wanted = a->kind != kind_named("heart") || w->player.health < TUNING.health - 1;
        if (a->kind->touch && actor_verb(a) && wanted && fabs(actor_to_player(w, a).x) < SIGHT)
            bot_click_actor(b, a);
    }
}

// Armour calls for a charged shot, and anything else for many quick ones.
static buttons trigger(const bot *b, const actor *enemy)
{
    const int charge = b->world->player.charge;
    const bool held = enemy->shielded || charge > 10 ? charge < TUNING.charge_ticks : b->world->tick % 12 < 4;
    return held ? 1U << BUTTON_SHOOT : 0;
}

void bot_fight(bot *b)
{
    const world *w = b->world;
    for (const actor *a = w->actors; a < w->actors + w->actor_count; a++) {
        const sl_vec3 way = actor_to_player(w, a);
        const bool in_reach = fabs(way.x) < SIGHT && way.y < 1 && !a->kind->paint;
        const sl_box line = {sl_vec(fmin(a->body.at.x, w->player.body.at.x), w->player.body.at.y + 0.5, 0),
                             sl_vec(fmax(a->body.at.x, w->player.body.at.x), w->player.body.at.y + 0.7, 1)};
        if (a->health <= 0 || !in_reach || !w->player.body.grounded || (a->body.at.z > 0 && world_blocks(w, line)) ||
            !bot_click_actor(b, a))
            continue;
        bot_wait(b, REACTION_TICKS / 2);
        for (int tick = 0; tick < FIGHT_TICKS && a->health > 0; tick++)
            bot_tick(b, trigger(b, a));
        bot_wait(b, REACTION_TICKS / 2);
    }
}

// It paces from side to side, which dodges most of what is aimed at it.
void bot_duel(bot *b, const actor *boss)
{
    const world *w = b->world;
    double side = 5;
    for (int shown = 0; !boss->gone && b->world->tick < b->deadline;) {
        const buttons way = bot_toward(b, actor_home(boss).x + side);
        side = way ? side : -side;
        shown = w->player.lock || !w->boss ? 0 : shown + 1;
        if (shown > 4 * REACTION_TICKS && actor_verb(boss) && w->tick % 6 == 0)
            bot_click_actor(b, boss);
        bot_collect(b);
        bot_tick(b, way | (w->player.lock || w->player.charge < TUNING.charge_ticks ? trigger(b, boss)
                                                                                    : 1U << BUTTON_SHOOT));
    }
}
