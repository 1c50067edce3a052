// The least platformer: A and D run, Space jumps, and a click removes a block.
#include <sightline/collide.h>
#include <sightline/level.h>
#include <sightline/pick.h>
#include <sightline/window.h>

#include <stdio.h>
#include <stdlib.h>

// The engine does not know what is solid. This is our tag for it.
enum { SOLID = 1 };

// Distances are in cells, and speeds in cells to a tick.
static const double TICK_SECONDS = 1.0 / 60;
static const double RUN_SPEED = 0.12;
static const double JUMP_SPEED = 0.3;
static const double GRAVITY = 0.014;
static const double BOTTOM_OF_WORLD = -30;
static const sl_box START = {
    .min = {.x = 0, .y = 2, .z = 0.2},
    .max = {.x = 0.7, .y = 3.4, .z = 0.8},
};

typedef struct platformer {
    sl_scene *scene;
    sl_renderer *renderer;
    sl_window *window;
    sl_camera camera; // of the frame last shown
    sl_solid hero;
    int hero_index; // among the scene's boxes
    double upward_speed;
    bool held[SL_KEY_COUNT];
    bool quit;
} platformer;

static bool start(platformer *game, const char *level, sl_error *error)
{
    game->scene = sl_level_load(level, error);
    if (!game->scene)
        return false;

    // The hero's tile comes after this and has no tag, so that the hero is not in its own way.
    const sl_scene_counts counts = sl_scene_count(game->scene);
    for (sl_tile tile = 1; tile <= counts.tiles; tile++)
        sl_scene_set_tags(game->scene, tile, SOLID);
    const sl_tile_desc hero_tile = {.name = "our hero", .color = 0xFFFF5A3C};
    game->hero = (sl_solid){.tile = sl_scene_add_tile(game->scene, &hero_tile, error), .box = START};
    game->hero_index = counts.boxes;
    if (!game->hero.tile)
        return false;

    game->renderer = sl_renderer_create(NULL, error);
    if (!game->renderer)
        return false;
    game->window = sl_window_open(&(sl_window_desc){.title = "Platformer", .width = 960, .height = 540}, error);
    return game->window != NULL;
}

static bool is_held(const platformer *game, const char *key_name)
{
    return game->held[sl_key_named(key_name)];
}

// Goes as far as it can, and returns whether something was in the way.
static bool move_hero(platformer *game, sl_axis axis, double distance)
{
    sl_box *body = &game->hero.box;
    const double allowed = sl_scene_sweep(game->scene, *body, axis, distance, SOLID);
    body->min.on[axis] += allowed;
    body->max.on[axis] += allowed;
    return allowed != distance;
}

static bool tick(platformer *game, sl_error *error)
{
    double rightward_speed = 0;
    if (is_held(game, "D"))
        rightward_speed += RUN_SPEED;
    if (is_held(game, "A"))
        rightward_speed -= RUN_SPEED;
    move_hero(game, SL_AXIS_X, rightward_speed);

    if (move_hero(game, SL_AXIS_Y, game->upward_speed)) {
        const bool on_ground = game->upward_speed < 0;
        game->upward_speed = on_ground && is_held(game, "Space") ? JUMP_SPEED : 0;
    }
    if (game->hero.box.min.y < BOTTOM_OF_WORLD) {
        game->hero.box = START;
        game->upward_speed = 0;
    }
    game->upward_speed -= GRAVITY;
    return sl_scene_set_box(game->scene, game->hero_index, game->hero, error);
}

static bool show_frame(platformer *game, sl_error *error)
{
    sl_image frame;
    if (!sl_window_frame(game->window, &frame, error))
        return false;
    const sl_vec3 head = game->hero.box.max;
    const sl_camera_desc view = {
        .width = frame.width,
        .height = frame.height,
        .eye = sl_add(head, sl_vec(0, 3, 12)),
        .target = head,
    };
    if (!sl_camera_make(&game->camera, &view, error))
        return false;
    sl_render(game->renderer, game->scene, &game->camera, frame, NULL);
    sl_window_show(game->window);
    return true;
}

// Filling a cell with tile 0 empties it.
static void remove_block_at(platformer *game, int x, int y)
{
    const sl_object hit = sl_pick(game->scene, &game->camera, x, y).object;
    if (hit.kind == SL_BLOCK && sl_scene_fill(game->scene, hit.cell, hit.cell, 0, NULL)) {
        printf("removed %s\n", sl_scene_tile_name(game->scene, hit.tile));
        fflush(stdout);
    }
}

static void take_events(platformer *game)
{
    sl_event event;
    while (sl_window_event(game->window, 0, &event)) {
        if (event.kind == SL_EVENT_QUIT)
            game->quit = true;
        else if (event.kind == SL_EVENT_KEY_DOWN)
            game->held[event.key] = true;
        else if (event.kind == SL_EVENT_KEY_UP)
            game->held[event.key] = false;
        else if (event.kind == SL_EVENT_PRESS)
            remove_block_at(game, event.x, event.y);
    }
}

static bool run(platformer *game, sl_error *error)
{
    double next_tick = sl_clock_now();
    while (!game->quit) {
        if (!tick(game, error) || !show_frame(game, error))
            return false;
        next_tick += TICK_SECONDS;
        sl_clock_wait_until(next_tick);

        // Events come before anything moves again, so that a click is answered for the frame that was shown.
        take_events(game);
    }
    return true;
}

int main(int argc, char **argv)
{
    const char *level = argc > 1 ? argv[1] : "steps.level";
    platformer game = {0};
    sl_error error;
    const bool done = start(&game, level, &error) && run(&game, &error);
    sl_window_close(game.window);
    sl_renderer_destroy(game.renderer);
    sl_scene_destroy(game.scene);
    if (!done) {
        fprintf(stderr, "%s\n", error.message);
        return EXIT_FAILURE;
    }
    return EXIT_SUCCESS;
}
