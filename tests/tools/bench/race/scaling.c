// What more threads, a larger level, moving sprites, a shader and a large mesh cost. Each pair takes turns.
#include "race.h"

#include <sightline/mesh.h>
#include <sightline/window.h>

#include <stdio.h>
#include <stdlib.h>

extern const sl_shader night;

// More rounds than in the race, since on a shared machine it is rare for all the cores to be undisturbed at once.
static double ratio_of(timing a, timing b, sl_image target)
{
    for (int round = 0; round < 3 * ROUNDS; round++) {
        time_round(&a, target);
        time_round(&b, target);
    }
    return mean_of_best(a.best) / mean_of_best(b.best);
}

static double pick_ratio(const sl_scene *a, const sl_scene *b, const sl_camera_desc *desc)
{
    double best[2] = {HUGE_VAL, HUGE_VAL};
    for (int turn = 0; turn < 2 * ROUNDS; turn++)
        best[turn % 2] = fmin(best[turn % 2], pick_nanoseconds(turn % 2 ? b : a, desc));
    return best[0] / best[1];
}

// All that a frame costs besides its bins: setting out, waking the threads and waiting for them.
static double serial_milliseconds(sl_renderer *renderer, sl_scene *scene, sl_camera_desc desc, sl_image target)
{
    enum { TRIES = 2000 };
    sl_camera camera;
    desc.width = desc.height = target.width = target.height = 1;
    const double start = sl_clock_now();
    for (int frame = 0; frame < TRIES; frame++) {
        sl_camera_make(&camera, &desc, NULL);
        sl_render(renderer, scene, &camera, target, NULL);
    }
    return (sl_clock_now() - start) * 1e3 / TRIES;
}

static void print_course(course_name name, sl_renderer *many, sl_renderer *one, sl_image target)
{
    course *c = course_create(name);
    const sl_camera_desc *last = &c->cameras[FRAMES - 1];
    sl_scene *scenes[2];
    double loads[2];
    for (int large = 0; large < 2; large++) {
        course_write(c, "course.level", large ? 10 : 1);
        sl_camera camera;
        const double start = sl_clock_now();
        scenes[large] = load_course(NULL, 0);
        sl_camera_make(&camera, last, NULL);
        sl_render(many, scenes[large], &camera, target, NULL);
        loads[large] = sl_clock_now() - start;
    }
    timing plain = {many, scenes[0], c->cameras};
    const sl_render_options shaded = {.shader = &night};
    const double gain = ratio_of((timing){one, scenes[0], c->cameras}, plain, target);
    const double larger = ratio_of((timing){many, scenes[1], c->cameras}, plain, target);
    const double shader = ratio_of((timing){many, scenes[0], c->cameras, &shaded}, plain, target);
    time_round(&plain, target);
    printf("%-6s %8.2fx %7.1f%% %8.2fx %6.3f s %9.2fx %7.2fx %6.3f s\n", c->name, gain,
           100 * serial_milliseconds(many, scenes[0], *last, target) / mean_of_best(plain.best), shader, loads[0],
           larger, pick_ratio(scenes[1], scenes[0], last), loads[1]);
    sl_scene_destroy(scenes[0]);
    sl_scene_destroy(scenes[1]);
    course_destroy(c);
}

// Each flies its own way at up to 6 cells a second, and turns back every second.
static void move_sprites(sl_scene *scene, int frame)
{
    const double step = frame / 60 % 2 ? -0.1 : 0.1;
    for (int index = sl_scene_count(scene).sprites - 1; index >= 0; index--) {
        sl_sprite sprite = sl_scene_sprite(scene, index);
        sprite.centre =
            sl_add(sprite.centre,
                   sl_scale(sl_vec(index % 13 / 6.0 - 1, index % 17 / 16.0 - 0.5, index % 7 / 15.0 - 0.2), step));
        sl_scene_set_sprite(scene, index, sprite, NULL);
    }
}

// By totals, because a frame's best round would hide those on which the tree is rebuilt.
static void print_moving(sl_renderer *renderer, sl_image target)
{
    course *c = course_create(SWARM);
    timing both[2] = {{renderer, load_course(c, 1), c->cameras},
                      {renderer, load_course(c, 1), c->cameras, NULL, move_sprites}};
    double seconds[2] = {0};
    for (int round = 0; round < 4 * ROUNDS; round++) {
        const double start = sl_clock_now();
        time_round(&both[round % 2], target);
        seconds[round % 2] += sl_clock_now() - start;
    }
    printf("\nmoving all of swarm's sprites on every frame: %.2fx its time\n", seconds[1] / seconds[0]);
    sl_scene_destroy(both[0].scene);
    sl_scene_destroy(both[1].scene);
    course_destroy(c);
}

static sl_vertex on_hills(int x, int z)
{
    return (sl_vertex){.position = {(float)x - 125, (float)(6 * sin(x * 0.1) * cos(z * 0.13)), (float)z - 100}};
}

static void print_mesh(sl_renderer *renderer, sl_image target)
{
    static sl_triangle triangles[100000];
    for (int n = 0; n < 100000; n++) {
        const int x = n / 2 % 250, z = n / 2 / 250;
        triangles[n] = (sl_triangle){{on_hills(x, z), on_hills(x + n % 2, z + 1 - n % 2), on_hills(x + 1, z + 1)}};
    }
    sl_scene *scene = sl_scene_create(NULL);
    const sl_tile tile = sl_scene_add_tile(scene, &(sl_tile_desc){.name = "hills"}, NULL);
    const sl_mat4 turned = sl_mat4_place(sl_vec(0, 0, 0), sl_vec(0, 20, 0), sl_vec(1, 1, 1));
    sl_scene_set_mesh(scene, 0, (sl_mesh){tile, sl_scene_add_shape(scene, triangles, 100000, NULL), turned}, NULL);
    sl_camera_desc cameras[FRAMES];
    for (int frame = 0; frame < FRAMES; frame++)
        cameras[frame] = (sl_camera_desc){WIDTH, HEIGHT, .eye = sl_vec(frame, 130, 130)};
    timing t = {renderer, scene, cameras};
    for (int round = 0; round < ROUNDS; round++)
        time_round(&t, target);
    printf("a mesh of 100,000 triangles: a frame %.2f ms, a pick %.2f us\n", mean_of_best(t.best),
           pick_nanoseconds(scene, &cameras[0]) / 1e3);
    sl_scene_destroy(scene);
}

void print_scaling(sl_renderer_desc desc, sl_image target)
{
    sl_renderer *many = renderer_for(desc), *one = renderer_for((sl_renderer_desc){1, desc.simd});
    puts("\n        over one   serial    with a  load and    ten times the level:\n"
         "scene     thread     part    shader  1st frame     frame     pick     load");
    for (course_name name = SIDE; name < COURSE_COUNT; name++)
        print_course(name, many, one, target);
    print_moving(many, target);
    print_mesh(many, target);
    sl_renderer_destroy(many);
    sl_renderer_destroy(one);
}
