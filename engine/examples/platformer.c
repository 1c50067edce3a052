// The least platformer: A and D run, Space jumps, and a click removes a block.
#include <sightline/collide.h>
#include <sightline/level.h>
#include <sightline/pick.h>
#include <sightline/window.h>

#include <stdio.h>

enum { SOLID = 1 };

// In cells and ticks, of which there are 60 to a second.
static const double RUN = 0.12, JUMP = 0.3, GRAVITY = 0.014;
static const sl_box START = {{.on = {0, 2, 0.2}}, {.on = {0.7, 3.4, 0.8}}};

// Returns whether something was in the way.
static bool move(const sl_scene *scene, sl_box *body, sl_axis axis, double distance)
{
    const double allowed = sl_scene_sweep(scene, *body, axis, distance, SOLID);
    body->min.on[axis] += allowed;
    body->max.on[axis] += allowed;
    return allowed != distance;
}

static bool run(sl_window *window, sl_renderer *renderer, sl_scene *scene, sl_error *error)
{
    for (sl_tile tile = 1; tile <= sl_scene_count(scene).tiles; tile++)
        sl_scene_set_tags(scene, tile, SOLID);
    sl_solid hero = {sl_scene_add_tile(scene, &(sl_tile_desc){.name = "our hero", .color = 0xFFFF5A3C}, error), START};
    const int hero_index = sl_scene_count(scene).boxes;
    const sl_key left = sl_key_named("A"), right = sl_key_named("D"), jump = sl_key_named("Space");
    bool held[SL_KEY_COUNT] = {false};
    for (double rise = 0, due = sl_clock_now();; rise -= GRAVITY) {
        move(scene, &hero.box, SL_AXIS_X, RUN * (held[right] - held[left]));
        if (move(scene, &hero.box, SL_AXIS_Y, rise))
            rise = rise < 0 && held[jump] ? JUMP : 0;
        if (hero.box.min.y < -30)
            hero.box = START, rise = 0;

        sl_image frame;
        sl_camera camera;
        const sl_vec3 at = hero.box.max, eye = sl_add(at, sl_vec(0, 3, 12));
        if (!sl_scene_set_box(scene, hero_index, hero, error) || !sl_window_frame(window, &frame, error) ||
            !sl_camera_make(&camera, &(sl_camera_desc){frame.width, frame.height, eye, at}, error))
            return false;
        sl_render(renderer, scene, &camera, frame, NULL);
        sl_window_show(window);
        sl_clock_wait_until(due += 1.0 / 60);

        for (sl_event event; sl_window_event(window, 0, &event);) {
            if (event.kind == SL_EVENT_QUIT)
                return true;
            if (event.kind == SL_EVENT_KEY_DOWN || event.kind == SL_EVENT_KEY_UP)
                held[event.key] = event.kind == SL_EVENT_KEY_DOWN;
            const sl_object hit =
                event.kind == SL_EVENT_PRESS ? sl_pick(scene, &camera, event.x, event.y).object : (sl_object){0};
            if (hit.kind == SL_BLOCK && sl_scene_fill(scene, hit.cell, hit.cell, 0, error)) {
                printf("removed %s\n", sl_scene_tile_name(scene, hit.tile));
                fflush(stdout);
            }
        }
    }
}

int main(int argc, char **argv)
{
    sl_error error;
    sl_scene *scene = sl_level_load(argc > 1 ? argv[1] : "steps.level", &error);
    sl_renderer *renderer = scene ? sl_renderer_create(NULL, &error) : NULL;
    sl_window *window = renderer ? sl_window_open(&(sl_window_desc){"Platformer", 960, 540}, &error) : NULL;
    const bool done = window && run(window, renderer, scene, &error);
    if (!done)
        fprintf(stderr, "%s\n", error.message);
    sl_window_close(window);
    sl_renderer_destroy(renderer);
    sl_scene_destroy(scene);
    return !done;
}
