#include "play/pose.h"

#include "play/body.h"
#include "play/shadows.h"

enum { HERO_FRAMES = 24, RUN_FRAMES = 6, RUN_TICKS = 4, BLINK_EVERY = 200 };
enum { IDLE, BLINK = 2, IDLE_SHOOT, RISE, FALL, AIR_SHOOT, HURT, RUN, SLIDE = 14, VICTORY, RUN_SHOOT, CLIMB = 22 };

static const clip HERO = {"hero", "hero.png", {0, 0, 24, 24}, HERO_FRAMES};
static const clip EFFECTS[EFFECT_COUNT] = {
    [EFFECT_SHOT] = {"shot", "items.png", {0, 16, 16, 16}, 2},
    [EFFECT_CHARGED_SHOT] = {"charged-shot", "items.png", {32, 16, 16, 16}, 2},
    [EFFECT_ENEMY_SHOT] = {"enemy-shot", "items.png", {64, 16, 16, 16}, 2},
    [EFFECT_EXPLOSION] = {"explosion", "items.png", {96, 16, 16, 16}, 4},
    [EFFECT_SPARK] = {"spark", "items.png", {160, 16, 16, 16}, 2},
    [EFFECT_DUST] = {"dust", "items.png", {192, 16, 16, 16}, 2},
};

// The hero is drawn a little before the actors, and effects before both. A box is inset, to slide out of sight.
static const double HERO_SIZE = 1.5, HERO_FORWARD = 0.1, EFFECT_FORWARD = 0.2, BOX_INSET = 0.04;

static bool load_actor_art(sl_scene *scene, actor *a, sl_error *error)
{
    const actor_kind *kind = a->kind;
    const sl_vec3 size = a->values[ACTOR_SIZE].point;
    a->look = a->values[ACTOR_TILE].tile  ? a->values[ACTOR_TILE].tile
              : kind->form == FORM_SPRITE ? art_frames(scene, &kind->look, error)
                                          : art_repeated(scene, &kind->look, size.x, size.y, error);
    for (int part = 0; part < 2 && kind->parts[part].name; part++)
        if (!(a->parts[part] = art_frames(scene, &kind->parts[part], error)))
            return false;
    return a->look != 0;
}

// An earlier world's empty places are used again.
bool pose_prepare(world *w, sl_error *error)
{
    const sl_scene_counts counts = sl_scene_count(w->scene);
    for (w->first_sprite = counts.sprites; w->first_sprite && !sl_scene_sprite(w->scene, w->first_sprite - 1).tile;)
        w->first_sprite--;
    for (w->first_box = counts.boxes; w->first_box && !sl_scene_box(w->scene, w->first_box - 1).tile;)
        w->first_box--;
    for (int index = 0; index < w->actor_count; index++)
        if (!load_actor_art(w->scene, &w->actors[index], error))
            return false;
    if ((w->has_player || w->actor_count > 0) && !(w->shadow = shadows_tile(w->scene, error)))
        return false;
    for (effect e = 0; w->has_player && e < EFFECT_COUNT; e++)
        if (!(w->effects[e] = art_frames(w->scene, &EFFECTS[e], error)))
            return false;
    return !w->has_player || (w->hero = art_frames(w->scene, &HERO, error)) != 0;
}

sl_vec3 pose_between(sl_vec3 was, sl_vec3 at, int between)
{
    return sl_add(was, sl_scale(sl_sub(at, was), (double)between / POSE_STEPS));
}

static bool is_same_point(sl_vec3 a, sl_vec3 b)
{
    return a.x == b.x && a.y == b.y && a.z == b.z;
}

// What has left the world is not shown, but keeps its place in the order.
static void put_sprite(painter *p, sl_sprite sprite)
{
    sl_scene *scene = p->world->scene;
    const int index = p->next_sprite++, count = sl_scene_count(scene).sprites;
    const sl_sprite old = index < count ? sl_scene_sprite(scene, index) : (sl_sprite){.tile = -1};
    const bool same = old.tile == sprite.tile && is_same_point(old.centre, sprite.centre) &&
                      old.width == sprite.width && old.height == sprite.height && old.mirrored == sprite.mirrored;
    if (!same && index <= count && !sl_scene_set_sprite(scene, index, sprite, NULL))
        sl_scene_set_sprite(scene, index, (sl_sprite){0}, NULL);
}

void paint_sprite(painter *p, sl_tile tile, sl_vec3 centre, double width, double height)
{
    put_sprite(p, (sl_sprite){.tile = tile, .centre = centre, .width = width, .height = height});
}

void paint_box(painter *p, sl_tile tile, sl_box box)
{
    sl_scene *scene = p->world->scene;
    const int index = p->next_box++;
    if (index <= sl_scene_count(scene).boxes && !sl_scene_set_box(scene, index, (sl_solid){tile, box}, NULL))
        sl_scene_set_box(scene, index, (sl_solid){0}, NULL);
}

static void pose_actor(painter *p, const actor *a)
{
    body shown = a->body;
    shown.at = pose_between(a->body.was, a->body.at, p->between);
    const sl_vec3 size = a->values[ACTOR_SIZE].point;
    const bool is_sprite = a->kind->form == FORM_SPRITE;
    const int frame = a->values[ACTOR_TILE].tile ? 0 : a->frame + (a->flash ? a->kind->look.frames : 0);
    const bool blinks = a->values[ACTOR_TILE].tile && a->flash;
    put_sprite(p, (sl_sprite){.tile = is_sprite && !a->gone && !blinks ? a->look + frame : 0,
                              .centre = sl_add(shown.at, sl_vec(0, size.y / 2, 0)),
                              .width = size.x,
                              .height = size.y,
                              .mirrored = !a->body.facing_left});
    sl_box box = body_box(&shown);
    box.min.z += BOX_INSET;
    box.max.z -= BOX_INSET;
    paint_box(p, is_sprite ? 0 : a->look, box);
}

static int hero_frame(const world *w)
{
    const player *p = &w->player;
    if (p->stance == STANCE_SLIDING)
        return SLIDE;
    if (p->stun)
        return HURT;
    if (p->stance == STANCE_CLIMBING)
        return p->aiming ? AIR_SHOOT : CLIMB + ((int)floor(p->body.at.y * 1.5) & 1);
    if (!p->body.grounded)
        return p->aiming ? AIR_SHOOT : p->body.velocity.y > 0 ? RISE : FALL;
    if (p->stance == STANCE_WON)
        return VICTORY;
    if (p->body.velocity.x != 0)
        return (p->aiming ? RUN_SHOOT : RUN) + w->tick / RUN_TICKS % RUN_FRAMES;
    return p->aiming ? IDLE_SHOOT : w->tick % BLINK_EVERY > BLINK_EVERY - 8 ? BLINK : IDLE + w->tick / 30 % 2;
}

// Sparks close in on the muzzle, and become a ball when the shot is ready.
static void pose_charge(painter *p, sl_vec3 centre)
{
    const world *w = p->world;
    const double share = fmin((double)w->player.charge / TUNING.charge_ticks, 1);
    const sl_vec3 muzzle = sl_add(centre, sl_vec(w->player.body.facing_left ? -0.6 : 0.6, -0.15, EFFECT_FORWARD));
    if (share == 1)
        paint_sprite(p, w->effects[EFFECT_CHARGED_SHOT] + w->tick / 3 % 4, muzzle, 0.55, 0.55);
    for (int spark = 0; spark < 3 && share > 0.25; spark++) {
        const double degrees = w->tick * 11.0 + spark * 120;
        const sl_vec3 arm = sl_scale(sl_vec(sl_cos(degrees), sl_sin(degrees), 0), 1.3 - 0.85 * share);
        paint_sprite(p, w->effects[EFFECT_SPARK] + spark % 2, sl_add(muzzle, arm), 0.8, 0.8);
    }
}

static void pose_hero(painter *p)
{
    const world *w = p->world;
    const player *hero = &w->player;
    if (!w->has_player || hero->stance == STANCE_DEFEATED)
        return;
    const sl_vec3 centre =
        sl_add(pose_between(hero->body.was, hero->body.at, p->between), sl_vec(0, HERO_SIZE / 2, HERO_FORWARD));
    const bool flashes = hero->mercy / 4 % 3 == 1;
    put_sprite(p, (sl_sprite){.tile = w->hero + hero_frame(w) + (flashes ? HERO_FRAMES : 0),
                              .centre = centre,
                              .width = HERO_SIZE,
                              .height = HERO_SIZE,
                              .mirrored = hero->body.facing_left});
    if (hero->stance != STANCE_WON)
        pose_charge(p, centre);
}

static void pose_motes(painter *p, const mote *motes, int count)
{
    for (const mote *m = motes; m < motes + count; m++) {
        if (m->age >= m->life)
            continue;
        const int frames = EFFECTS[m->effect].frames;
        const int frame = m->effect < EFFECT_EXPLOSION ? m->age / 3 % frames : m->age * frames / m->life;
        put_sprite(p,
                   (sl_sprite){.tile = m->tile ? m->tile : p->world->effects[m->effect] + frame,
                               .centre = sl_add(pose_between(m->was, m->at, p->between), sl_vec(0, 0, EFFECT_FORWARD)),
                               .width = m->size,
                               .height = m->size,
                               .mirrored = m->velocity.x < 0});
    }
}

// Only those that are cast take a place, so a level with none adds nothing to its scene.
static void pose_shadow(painter *p, const body *b, double width)
{
    const sl_sprite shadow = shadows_under(p, b, width);
    if (shadow.tile)
        put_sprite(p, shadow);
}

static void pose_shadows(painter *p)
{
    const world *w = p->world;
    for (const actor *a = w->actors; a < w->actors + w->actor_count; a++)
        if (a->kind->form == FORM_SPRITE && !a->gone)
            pose_shadow(p, &a->body, 0.9 * a->values[ACTOR_SIZE].point.x);
    if (w->has_player && w->player.stance != STANCE_DEFEATED)
        pose_shadow(p, &w->player.body, 0.8 * HERO_SIZE);
}

static void clear_rest(painter p)
{
    const int sprite_end = p.next_sprite, box_end = p.next_box;
    while (p.next_sprite < p.world->sprite_end)
        put_sprite(&p, (sl_sprite){0});
    while (p.next_box < p.world->box_end)
        paint_box(&p, 0, (sl_box){0});
    p.world->sprite_end = sprite_end;
    p.world->box_end = box_end;
}

void world_pose(world *w, int between)
{
    painter p = {w, between, w->first_sprite, w->first_box};
    sl_scene_set_time(w->scene, fmax(w->tick - 1 + (double)between / POSE_STEPS, 0) * TICK_SECONDS);
    for (int index = 0; index < w->actor_count; index++)
        pose_actor(&p, &w->actors[index]);
    for (int index = 0; index < w->actor_count; index++)
        if (w->actors[index].kind->paint && !w->actors[index].gone)
            w->actors[index].kind->paint(&p, &w->actors[index]);
    pose_shadows(&p);
    pose_hero(&p);
    pose_motes(&p, w->shots, MAX_SHOTS);
    pose_motes(&p, w->particles, MAX_PARTICLES);
    clear_rest(p);
}

void pose_clear(world *w)
{
    sl_scene_set_time(w->scene, 0);
    clear_rest((painter){w, 0, w->first_sprite, w->first_box});
}

// A box that wears one of the level's tiles has that tile's physics, wherever it happened to be drawn last.
void pose_withdraw(world *w)
{
    for (int index = 0; index < w->mover_count; index++)
        if (w->movers[index]->values[ACTOR_TILE].tile)
            paint_box(&(painter){w, 0, 0, w->first_box + (int)(w->movers[index] - w->actors)}, 0, (sl_box){0});
}

actor *world_actor_of(const world *w, sl_object object)
{
    const int index = object.index - (object.kind == SL_SPRITE ? w->first_sprite : w->first_box);
    const bool posed = object.kind == SL_SPRITE || object.kind == SL_BOX;
    return posed && index >= 0 && index < w->actor_count ? &w->actors[index] : NULL;
}
