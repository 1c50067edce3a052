// `sightline pick` prints a line of JSON for each pixel. It draws no frame.
#include "cli/commands.h"
#include "cli/lines.h"
#include "cli/still.h"
#include "screen/json.h"

enum { MOST_CANDIDATES = 1024 };

static void print_ray(sl_ray ray)
{
    fputs("{\"origin\":", stdout);
    json_print_vector(ray.origin);
    fputs(",\"direction\":", stdout);
    json_print_vector(ray.direction);
    putchar('}');
}

static void print_candidate(const sl_scene *scene, const sl_candidate *candidate)
{
    printf("{\"verdict\":\"%s\",\"depth\":%.7g,\"hit\":", json_verdict_name(candidate->verdict), candidate->depth);
    json_print_hit(scene, &candidate->hit);
    putchar('}');
}

static void print_candidates(const still *subject, int x, int y)
{
    sl_candidate candidates[MOST_CANDIDATES];
    const int count = sl_pick_all(subject->scene, &subject->camera, x, y, candidates, MOST_CANDIDATES);
    putchar('[');
    for (int index = 0; index < count; index++) {
        if (index > 0)
            putchar(',');
        print_candidate(subject->scene, &candidates[index]);
    }
    putchar(']');
}

static void print_pick(const still *subject, const options *given, int x, int y)
{
    const sl_camera *camera = &subject->camera;
    const sl_ray ray = given->inverse_ray ? sl_camera_ray_inverse(camera, x, y) : sl_camera_ray(camera, x, y);
    const sl_hit hit = sl_pick_along(subject->scene, camera, x, y, ray);

    printf("{\"x\":%d,\"y\":%d,\"ray\":", x, y);
    print_ray(ray);
    fputs(",\"hit\":", stdout);
    json_print_hit(subject->scene, &hit);
    if (given->explain) {
        fputs(",\"candidates\":", stdout);
        print_candidates(subject, x, y);
    }
    puts("}");
}

static bool pick_pixel(const still *subject, const options *given, const char *text, sl_error *error)
{
    int x, y;
    if (!parse_pixel(text, &x, &y))
        return sl_fail(error, "a pixel is two whole numbers, as in 10,20, not '%.80s'", text);
    const sl_rect frame = {.width = subject->camera.width, .height = subject->camera.height};
    if (!rect_has(frame, x, y))
        return sl_fail(error, "pixel %d,%d is outside the frame, which is %dx%d", x, y, frame.width, frame.height);
    print_pick(subject, given, x, y);
    return true;
}

static status pick_from_stdin(const still *subject, const options *given, sl_error *error)
{
    line_reader lines = {.stream = stdin};
    while (lines_next(&lines)) {
        sl_error cause;
        if (!pick_pixel(subject, given, lines.text, &cause)) {
            sl_fail(error, "stdin:%d: %s", lines.number, cause.message);
            return STATUS_BAD_INPUT;
        }
        fflush(stdout); // the other end may wait for each answer before it asks again
    }
    return STATUS_OK;
}

// The first argument is the level.
static status pick_from_arguments(const still *subject, const options *given, sl_error *error)
{
    for (int index = 1; index < given->argument_count; index++)
        if (!pick_pixel(subject, given, given->arguments[index], error))
            return STATUS_BAD_USAGE;
    return STATUS_OK;
}

status command_pick(const options *given, sl_error *error)
{
    still subject;
    status result = still_open(&subject, given, error);
    if (result == STATUS_OK) {
        if (given->argument_count > 1)
            result = pick_from_arguments(&subject, given, error);
        else
            result = pick_from_stdin(&subject, given, error);
    }
    still_close(&subject);
    return result;
}
