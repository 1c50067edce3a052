// `sightline pick` prints a line of JSON for each pixel. It draws no frame.
#include "cli/commands.h"
#include "cli/lines.h"
#include "cli/still.h"
#include "pick/allowance.h"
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

// All that is said of one pixel.
typedef struct answer {
    int x, y;
    sl_ray ray;
    sl_hit hit;
    sl_candidate candidates[MOST_CANDIDATES]; // only with --explain
    int count;
} answer;

static bool find_answer(const still *subject, const options *given, answer *found, sl_error *error)
{
    const sl_camera *camera = &subject->camera;
    const int x = found->x;
    const int y = found->y;
    sl_allowance allowance = {0};
    found->ray = given->inverse_ray ? sl_camera_ray_inverse(camera, x, y) : sl_camera_ray(camera, x, y);
    found->hit = sl_pick_along_within(&allowance, subject->scene, camera, x, y, found->ray);
    found->count = 0;
    if (given->explain)
        found->count = sl_pick_all_within(&allowance, subject->scene, camera, x, y, found->candidates, MOST_CANDIDATES);
    if (allowance.has_run_out)
        return sl_fail(error, "%s: too many surfaces lie at pixel %d,%d to pick among them", subject->path, x, y);
    return true;
}

static void print_candidates(const sl_scene *scene, const answer *found)
{
    putchar('[');
    for (int index = 0; index < found->count; index++) {
        if (index > 0)
            putchar(',');
        print_candidate(scene, &found->candidates[index]);
    }
    putchar(']');
}

static void print_answer(const sl_scene *scene, const options *given, const answer *found)
{
    printf("{\"x\":%d,\"y\":%d,\"ray\":", found->x, found->y);
    print_ray(found->ray);
    fputs(",\"hit\":", stdout);
    json_print_hit(scene, &found->hit);
    if (given->explain) {
        fputs(",\"candidates\":", stdout);
        print_candidates(scene, found);
    }
    puts("}");
}

static bool read_pixel(const sl_camera *camera, const char *text, int *x, int *y, sl_error *error)
{
    if (!parse_pixel(text, x, y))
        return sl_fail(error, "a pixel is two whole numbers, as in 10,20, not '%.80s'", text);
    const sl_rect frame = {.width = camera->width, .height = camera->height};
    if (!rect_has(frame, *x, *y))
        return sl_fail(error, "pixel %d,%d is outside the frame, which is %dx%d", *x, *y, frame.width, frame.height);
    return true;
}

static status pick_pixel(const still *subject, const options *given, const char *text, sl_error *error)
{
    answer found;
    if (!read_pixel(&subject->camera, text, &found.x, &found.y, error))
        return STATUS_BAD_USAGE;
    if (!find_answer(subject, given, &found, error))
        return STATUS_BAD_INPUT;
    print_answer(subject->scene, given, &found);
    return STATUS_OK;
}

static status pick_from_stdin(const still *subject, const options *given, sl_error *error)
{
    line_reader lines = {.stream = stdin};
    while (lines_next(&lines)) {
        sl_error cause;
        if (pick_pixel(subject, given, lines.text, &cause) != STATUS_OK) {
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
    status result = STATUS_OK;
    for (int index = 1; result == STATUS_OK && index < given->argument_count; index++)
        result = pick_pixel(subject, given, given->arguments[index], error);
    return result;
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
