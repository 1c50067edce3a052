#include "cli/commands.h"
#include "cli/lines.h"
#include "cli/still.h"

#include <sightline/pick.h>
#include <sightline/reader.h>
#include <sightline/window.h>

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_FRAMES = 100000, FRAMES_WITHOUT_FILE = 24, PICKS = 20000 };

typedef struct timed_frame {
    sl_camera_desc desc;
    double milliseconds;
} timed_frame;

typedef struct bench {
    timed_frame *frames;
    int frame_count;
    sl_renderer *renderer;
    sl_image target;
    sl_camera camera;
    double pick_nanoseconds;
} bench;

// Cuts off the first value: a space ends it, unless it is beside a comma.
static char *take_value(char **rest)
{
    char *start = *rest + strspn(*rest, " "), *end = start + strcspn(start, " ");
    while (*end && (end[-1] == ',' || end[strspn(end, " ")] == ',')) {
        end += strspn(end, " ");
        end += strcspn(end, " ");
    }
    *rest = *end ? end + 1 : end;
    *end = '\0';
    return start;
}

static bool parse_camera(char *text, sl_camera_desc *desc, sl_error *error)
{
    sl_camera camera;
    if (!sl_parse_numbers(take_value(&text), 3, desc->eye.on) ||
        !sl_parse_numbers(take_value(&text), 3, desc->target.on) || !sl_parse_numbers(text, 1, &desc->fov) ||
        desc->fov <= 0)
        return sl_fail(error, "a camera is 'X,Y,Z X,Y,Z FOV': its eye, its target and its field of view");
    return sl_camera_make(&camera, desc, error);
}

static bool read_cameras(bench *b, const char *path, sl_camera_desc desc, sl_error *error)
{
    lines input = {.file = fopen(path, "r")};
    if (!input.file)
        return sl_fail(error, "%s: %s", path, strerror(errno));
    bool good = true;
    while (good && lines_next(&input)) {
        good = b->frame_count < MAX_FRAMES ? parse_camera(input.text, &desc, error)
                                           : sl_fail(error, "the limit is %d cameras", MAX_FRAMES);
        if (good)
            b->frames[b->frame_count++].desc = desc;
        else
            sl_fail(error, "%s:%d: %s", path, input.number, error->message);
    }
    if (good && b->frame_count == 0)
        good = sl_fail(error, "%s: %s", path, ferror(input.file) ? strerror(errno) : "has no cameras");
    fclose(input.file);
    return good;
}

static double time_frame(bench *b, const sl_scene *scene, const sl_camera_desc *desc)
{
    const double start = sl_clock_now();
    sl_camera_make(&b->camera, desc, NULL);
    sl_render(b->renderer, scene, &b->camera, b->target, NULL);
    return (sl_clock_now() - start) * 1e3;
}

static double time_picks(const sl_scene *scene, const sl_camera *camera)
{
    uint64_t random = 1;
    const double start = sl_clock_now();
    for (int pick = 0; pick < PICKS; pick++) {
        random = random * 6364136223846793005U + 1442695040888963407U;
        const int x = (int)(random >> 48) * camera->width >> 16,
                  y = (int)(random >> 32 & 0xFFFF) * camera->height >> 16;
        volatile const sl_kind found = sl_pick(scene, camera, x, y).object.kind; // so that the pick is not left out
        (void)found;
    }
    return (sl_clock_now() - start) * 1e9 / PICKS;
}

static void report(const bench *b, bool json)
{
    const char *simd = options_simd_name(sl_renderer_simd(b->renderer));
    double total = 0, worst = 0;
    for (int at = 0; at < b->frame_count; at++) {
        total += b->frames[at].milliseconds;
        worst = fmax(worst, b->frames[at].milliseconds);
        if (json)
            printf("%s%.4f", at ? "," : "{\"frame_ms\":[", b->frames[at].milliseconds);
    }
    if (json)
        printf("],\"pick_ns\":%.0f,\"simd\":\"%s\"}\n", b->pick_nanoseconds, simd);
    else
        printf("%d frames of %dx%d with %s: mean %.2f ms, worst %.2f ms; a pick takes %.0f ns\n", b->frame_count,
               b->target.width, b->target.height, simd, total / b->frame_count, worst, b->pick_nanoseconds);
}

static bool run_bench(bench *b, const still *s, const options *o, sl_error *error)
{
    if (!(b->frames = calloc(MAX_FRAMES, sizeof *b->frames)))
        return sl_fail(error, "out of memory");
    while (!o->cameras && b->frame_count < FRAMES_WITHOUT_FILE)
        b->frames[b->frame_count++].desc = s->desc;
    if ((o->cameras && !read_cameras(b, o->cameras, s->desc, error)) ||
        !(b->renderer = sl_renderer_create(&o->renderer, error)) ||
        !sl_image_create(&b->target, s->desc.width, s->desc.height, error))
        return false;
    time_frame(b, s->scene, &b->frames[0].desc);
    for (int at = 0; at < b->frame_count; at++)
        b->frames[at].milliseconds = time_frame(b, s->scene, &b->frames[at].desc);
    b->pick_nanoseconds = time_picks(s->scene, &b->camera);
    report(b, o->json);
    return !o->output || sl_image_save(b->target, o->output, error);
}

status command_bench(const options *o, sl_error *error)
{
    still s;
    bench b = {0};
    status result = still_open(&s, o, error);
    if (result == STATUS_OK && !run_bench(&b, &s, o, error))
        result = STATUS_BAD_INPUT;
    sl_image_free(&b.target);
    sl_renderer_destroy(b.renderer);
    free(b.frames);
    still_close(&s);
    return result;
}
