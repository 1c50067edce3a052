#include "cli/commands.h"
#include "cli/lines.h"
#include "cli/still.h"
#include "screen/json.h"

static void print_candidates(const still *s, int x, int y)
{
    sl_candidate candidates[1024];
    const int count = sl_pick_all(s->scene, &s->camera, x, y, candidates, sizeof candidates / sizeof *candidates);
    fputs(",\"candidates\":[", stdout);
    for (int at = 0; at < count; at++) {
        printf("%s{\"verdict\":\"%s\",\"depth\":%.7g,\"hit\":", at ? "," : "",
               json_verdict_name(candidates[at].verdict), candidates[at].depth);
        json_print_hit(s->scene, &candidates[at].hit);
        putchar('}');
    }
    putchar(']');
}

static bool pick_pixel(const still *s, const options *o, const char *text, sl_error *error)
{
    const sl_camera *camera = &s->camera;
    int x, y;
    if (!options_parse_pixel(text, &x, &y))
        return sl_fail(error, "a pixel is two whole numbers, as in 10,20, not '%.80s'", text);
    if (x < 0 || y < 0 || x >= camera->width || y >= camera->height)
        return sl_fail(error, "pixel %d,%d is outside the frame, which is %dx%d", x, y, camera->width, camera->height);
    const sl_ray ray = o->inverse_ray ? sl_camera_ray_inverse(camera, x, y) : sl_camera_ray(camera, x, y);
    const sl_hit hit = sl_pick_along(s->scene, camera, x, y, ray);
    printf("{\"x\":%d,\"y\":%d,\"ray\":{\"origin\":", x, y);
    json_print_vector(ray.origin);
    fputs(",\"direction\":", stdout);
    json_print_vector(ray.direction);
    fputs("},\"hit\":", stdout);
    json_print_hit(s->scene, &hit);
    if (o->explain)
        print_candidates(s, x, y);
    puts("}");
    return true;
}

static status pick_from_input(const still *s, const options *o, sl_error *error)
{
    for (lines input = {.file = stdin}; lines_next(&input);) {
        if (!pick_pixel(s, o, input.text, error)) {
            sl_fail(error, "stdin:%d: %s", input.number, error->message);
            return STATUS_BAD_INPUT;
        }
        fflush(stdout); // the other end may wait for each answer before it asks again
    }
    return STATUS_OK;
}

status command_pick(const options *o, sl_error *error)
{
    still s;
    status result = still_open(&s, o, error);
    if (result == STATUS_OK && o->argument_count == 1)
        result = pick_from_input(&s, o, error);
    for (int at = 1; at < o->argument_count && result == STATUS_OK; at++)
        result = pick_pixel(&s, o, o->arguments[at], error) ? STATUS_OK : STATUS_BAD_USAGE;
    still_close(&s);
    return result;
}
