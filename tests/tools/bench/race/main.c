// Frame times beside llvmpipe's: the same scenes, cameras, size and threads, taking turns in one run.
#include "race.h"

#include "cli/options.h"

#include <sightline/level.h>
#include <sightline/window.h>

#include <stdlib.h>
#include <unistd.h>

void give_up(const char *why)
{
    fprintf(stderr, "bench_race: %s\n", why);
    exit(1);
}

sl_renderer *renderer_for(sl_renderer_desc desc)
{
    sl_error error;
    sl_renderer *renderer = sl_renderer_create(&desc, &error);
    if (!renderer)
        give_up(error.message);
    return renderer;
}

sl_scene *load_course(const course *c, int copies)
{
    sl_error error;
    if (c)
        course_write(c, "course.level", copies);
    sl_scene *scene = sl_level_load("course.level", &error);
    if (!scene)
        give_up(error.message);
    return scene;
}

static void keep_best(double *best, double milliseconds)
{
    *best = *best > 0 ? fmin(*best, milliseconds) : milliseconds;
}

void time_round(timing *t, sl_image target)
{
    for (int frame = 0; frame < FRAMES; frame++) {
        sl_camera camera;
        const double start = sl_clock_now();
        if (t->before_frame)
            t->before_frame(t->scene, t->frames_drawn);
        sl_camera_make(&camera, &t->cameras[frame], NULL);
        sl_render(t->renderer, t->scene, &camera, target, t->options);
        keep_best(&t->best[frame], (sl_clock_now() - start) * 1e3);
        t->frames_drawn++;
    }
}

double mean_of_best(const double best[FRAMES])
{
    double sum = 0;
    for (int frame = 0; frame < FRAMES; frame++)
        sum += best[frame];
    return sum / FRAMES;
}

double pick_nanoseconds(const sl_scene *scene, const sl_camera_desc *desc)
{
    enum { PICKS = 20000 };
    sl_camera camera;
    double best = 0;
    sl_camera_make(&camera, desc, NULL);
    for (int round = 0; round < ROUNDS; round++) {
        int hits = 0;
        const double start = sl_clock_now();
        for (int pick = 0; pick < PICKS; pick++)
            hits +=
                sl_pick(scene, &camera, (int)random_in(0, WIDTH), (int)random_in(0, HEIGHT)).object.kind != SL_NOTHING;
        keep_best(&best, (sl_clock_now() - start) * 1e9 / PICKS);
        if (hits == 0)
            give_up("the picks hit nothing");
    }
    return best;
}

#ifndef WITH_PEER
const char *peer_start(int threads)
{
    (void)threads;
    return NULL;
}
#endif

// Returns the ratio to the peer, or 1 without it.
static double race(course_name name, sl_renderer *renderer, bool with_peer, sl_image target)
{
    course *c = course_create(name);
    timing ours = {renderer, load_course(c, 1), c->cameras};
    double theirs[FRAMES] = {0}, alike = 0;
    for (int round = 0; round < ROUNDS && !with_peer; round++)
        time_round(&ours, target);
#ifdef WITH_PEER
    peer *p = with_peer ? peer_create(c) : NULL;
    for (int round = 0; round < ROUNDS && p; round++) {
        time_round(&ours, target);
        for (int frame = 0; frame < FRAMES; frame++) {
            sl_camera camera;
            sl_camera_make(&camera, &c->cameras[frame], NULL);
            keep_best(&theirs[frame], peer_milliseconds(p, &camera));
        }
        alike = peer_share_alike(target);
    }
    if (p)
        peer_destroy(p);
#endif
    const double our_time = mean_of_best(ours.best), ratio = with_peer ? mean_of_best(theirs) / our_time : 1;
    printf("%-6s %9d %8d %8.2f ms %7.2f us", c->name, sl_scene_count(ours.scene).blocks, c->sprite_count, our_time,
           pick_nanoseconds(ours.scene, &c->cameras[FRAMES - 1]) / 1e3);
    if (with_peer)
        printf(" %8.2f ms %6.1fx %8.2f%%", mean_of_best(theirs), ratio, alike * 100);
    puts("");
    if (with_peer && alike < 0.99)
        give_up("the two did not draw the same picture, so the times mean nothing");
    sl_scene_destroy(ours.scene);
    course_destroy(c);
    return ratio;
}

int main(int argc, char **argv)
{
    options o;
    sl_error error = {"it takes --threads=N and --simd=NAME"};
    char folder[] = "/tmp/sightline-bench-XXXXXX";
    sl_image target;
    if (!options_parse(&o, FLAGS_FRAME, argc - 1, argv + 1, &error) || o.help || o.argument_count ||
        !sl_image_create(&target, WIDTH, HEIGHT, &error))
        give_up(error.message);
    if (!mkdtemp(folder) || chdir(folder) != 0)
        give_up("cannot make a scratch folder");
    o.renderer.threads = o.renderer.threads ? o.renderer.threads : 2;
    sl_renderer *renderer = renderer_for(o.renderer);
    const char *version = peer_start(o.renderer.threads);
    printf("%dx%d, %d threads, %s; llvmpipe: %s\n\n", WIDTH, HEIGHT, o.renderer.threads,
           options_simd_name(sl_renderer_simd(renderer)), version ? version : "not installed");
    printf("scene     blocks  sprites       frame       pick%s\n", version ? "    llvmpipe   ratio     alike" : "");
    double product = 1;
    for (course_name name = SIDE; name < COURSE_COUNT; name++)
        product *= race(name, renderer, version, target);
    if (version)
        printf("geometric mean: %.1fx\n", pow(product, 1.0 / COURSE_COUNT));
    sl_renderer_destroy(renderer);
    print_scaling(o.renderer, target);
    sl_image_free(&target);
    return remove("course.level") || remove("sheet.png") || rmdir(folder);
}
