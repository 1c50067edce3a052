#include "editor/model/figures.h"

#include "editor/model/geometry.h"
#include "play/pose.h"

static const clip HERO = {
    .name = "start",
    .sheet = "hero.png",
    .first = {.width = 24, .height = 24},
    .frames = 1,
};
static const double HERO_SIZE = 1.5;
static const double HERO_DEPTH = 0.6;

sl_tile figures_hero_tile(sl_scene *scene, sl_error *error)
{
    return art_frames(scene, &HERO, error);
}

static layer_state layer_of(const level_lens *lens, const actor_spec *spec)
{
    return lens_layer(lens, cell_at(spec->values[ACTOR_AT].point).z);
}

static bool choose_shown(level_figures *figures, const plan *rules, const level_lens *lens, sl_error *error)
{
    figures->shown.start = rules->start;
    figures->shown.actors.count = 0;
    for (int index = 0; index < rules->actors.count; index++) {
        const actor_spec *spec = &rules->actors.items[index];
        if (!layer_of(lens, spec).hidden && !plan_add_actor(&figures->shown, spec, error))
            return false;
    }
    return true;
}

// The game gives every actor one sprite and one box, whichever of them it uses.
static void make_unpickable(const level_figures *figures, sl_scene *scene, int actor_index)
{
    const int sprite_index = figures->world->first_sprite + actor_index;
    const int box_index = figures->world->first_box + actor_index;
    const sl_scene_counts counts = sl_scene_count(scene);
    if (sprite_index >= counts.sprites || box_index >= counts.boxes)
        return;
    sl_sprite sprite = sl_scene_sprite(scene, sprite_index);
    sprite.unpickable = true;
    sl_scene_set_sprite(scene, sprite_index, sprite, NULL);
    sl_solid box = sl_scene_box(scene, box_index);
    box.unpickable = true;
    sl_scene_set_box(scene, box_index, box, NULL);
}

static bool pose_hero(level_figures *figures, sl_scene *scene, layer_state layer, sl_error *error)
{
    const sl_vec3 feet = figures->shown.start;
    const sl_sprite hero = {
        .tile = figures_hero_tile(scene, error),
        .centre = sl_vec(feet.x, feet.y + HERO_SIZE / 2, HERO_DEPTH),
        .width = HERO_SIZE,
        .height = HERO_SIZE,
        .unpickable = layer.locked,
    };
    if (!hero.tile)
        return false;
    figures->hero_sprite = sl_min(figures->world->sprite_end, sl_scene_count(scene).sprites);
    figures->has_hero = sl_scene_set_sprite(scene, figures->hero_sprite, hero, error);
    return figures->has_hero;
}

bool figures_pose(level_figures *figures, sl_scene *scene, const plan *rules, const level_lens *lens,
                  figure_choice choice, sl_error *error)
{
    if (figures->world)
        return true;
    if (!choose_shown(figures, rules, lens, error))
        return false;
    figures->world = world_create(scene, &figures->shown, NULL, error);
    if (!figures->world)
        return false;
    for (int index = 0; index < figures->shown.actors.count; index++)
        if (layer_of(lens, &figures->shown.actors.items[index]).locked)
            make_unpickable(figures, scene, index);

    const layer_state player_layer = lens_layer(lens, PLAYER_LAYER);
    if (choice == FIGURES_ACTORS_ONLY || !rules->has_start || player_layer.hidden)
        return true;
    return pose_hero(figures, scene, player_layer, error);
}

void figures_remove(level_figures *figures, sl_scene *scene)
{
    if (figures->has_hero)
        sl_scene_set_sprite(scene, figures->hero_sprite, (sl_sprite){0}, NULL);
    world_destroy(figures->world);
    plan_free(&figures->shown);
    *figures = (level_figures){0};
}

bool figures_is_hero(const level_figures *figures, sl_object object)
{
    return figures->has_hero && object.kind == SL_SPRITE && object.index == figures->hero_sprite;
}

line_id figures_actor_line(const level_figures *figures, sl_object object)
{
    if (!figures->world)
        return 0;
    const actor *posed = world_actor_of(figures->world, object);
    if (!posed)
        return 0;
    return figures->shown.actors.items[posed - figures->world->actors].line;
}
