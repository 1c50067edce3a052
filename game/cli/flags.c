// To add a flag, give it a field in `options`, a function here, and a row of the table at the end.
#include "cli/flags.h"

#include "base/text.h"

#include <sightline/reader.h>

enum { MAX_SCALE = 64 };

// Each is in the order of its enum.
static const char SHADING_CHOICES[] = "faces|none";
static const char SIMD_CHOICES[] = "auto|scalar|baseline|avx2|avx512";
static const char VIEW_CHOICES[] = "picture|objects|wireframe|depth|overdraw|bins";
static const char RAY_CHOICES[] = "frustum|inverse";
enum { RAY_FRUSTUM, RAY_INVERSE };

// Values --------------------------------------------------------------------------------------------------------------

// False unless the number is whole and within the bounds.
static bool to_integer(double number, int least, int most, int *integer)
{
    *integer = (int)sl_clamp(number, least, most);
    return *integer == number;
}

// A whole number from 1 up.
static bool parse_count(const char *text, int most, int *count)
{
    double number;
    return sl_parse_numbers(text, 1, &number) && to_integer(number, 1, most, count);
}

bool parse_pixel(const char *text, int *x, int *y)
{
    double numbers[2];
    if (!sl_parse_numbers(text, 2, numbers))
        return false;
    return to_integer(numbers[0], INT32_MIN, INT32_MAX, x) && to_integer(numbers[1], INT32_MIN, INT32_MAX, y);
}

static bool parse_path(const char *text, const char **path)
{
    *path = text;
    return *text != '\0';
}

// The frame -----------------------------------------------------------------------------------------------------------

static bool parse_size(options *into, const char *text)
{
    const char *cross = strpbrk(text, "xX");
    if (!cross)
        return false;
    char width[32];
    snprintf(width, sizeof width, "%.*s", (int)(cross - text), text);
    const char *height = cross + 1;
    return parse_count(width, SL_IMAGE_MAX_SIDE, &into->camera.width) &&
           parse_count(height, SL_IMAGE_MAX_SIDE, &into->camera.height);
}

static bool parse_shading(options *into, const char *text)
{
    const int choice = sl_choice_position(SHADING_CHOICES, text);
    into->shading = (sl_shading)choice;
    into->has_shading = true;
    return choice != SL_NO_CHOICE;
}

static bool parse_threads(options *into, const char *text)
{
    return parse_count(text, SL_MAX_THREADS, &into->renderer.threads);
}

static bool parse_simd(options *into, const char *text)
{
    const int choice = sl_choice_position(SIMD_CHOICES, text);
    into->renderer.simd = (sl_simd)choice;
    return choice != SL_NO_CHOICE;
}

static bool parse_shader(options *into, const char *text)
{
    return parse_path(text, &into->shader);
}

// The camera ----------------------------------------------------------------------------------------------------------

static bool parse_eye(options *into, const char *text)
{
    into->has_eye = true;
    return sl_parse_numbers(text, 3, into->camera.eye.on);
}

static bool parse_target(options *into, const char *text)
{
    into->has_target = true;
    return sl_parse_numbers(text, 3, into->camera.target.on);
}

static bool parse_fov(options *into, const char *text)
{
    if (!sl_parse_numbers(text, 1, &into->camera.fov))
        return false;
    return into->camera.fov > 0 && into->camera.fov < 180;
}

static bool parse_ortho(options *into, const char *text)
{
    return sl_parse_numbers(text, 1, &into->camera.ortho) && into->camera.ortho > 0;
}

static bool parse_frustum(options *into, const char *text)
{
    double sides[4];
    if (!sl_parse_numbers(text, 4, sides))
        return false;
    sl_camera_desc *camera = &into->camera;
    camera->left = sides[0];
    camera->right = sides[1];
    camera->bottom = sides[2];
    camera->top = sides[3];
    return camera->left < camera->right && camera->bottom < camera->top;
}

// The window ----------------------------------------------------------------------------------------------------------

static bool parse_scale(options *into, const char *text)
{
    return parse_count(text, MAX_SCALE, &into->scale);
}

static void turn_on_fullscreen(options *into)
{
    into->fullscreen = true;
}

static void turn_on_no_overlay(options *into)
{
    into->no_overlay = true;
}

static void turn_on_trace(options *into)
{
    into->trace = true;
}

// Single commands -----------------------------------------------------------------------------------------------------

static bool parse_output(options *into, const char *text)
{
    return parse_path(text, &into->output);
}

static void turn_on_json(options *into)
{
    into->json = true;
}

static bool parse_view(options *into, const char *text)
{
    const int choice = sl_choice_position(VIEW_CHOICES, text);
    into->show = (sl_show)choice;
    return choice != SL_NO_CHOICE;
}

static bool parse_ray(options *into, const char *text)
{
    const int choice = sl_choice_position(RAY_CHOICES, text);
    into->inverse_ray = choice == RAY_INVERSE;
    return choice != SL_NO_CHOICE;
}

static void turn_on_explain(options *into)
{
    into->explain = true;
}

static bool parse_cameras(options *into, const char *text)
{
    return parse_path(text, &into->cameras);
}

static bool parse_record(options *into, const char *text)
{
    return parse_path(text, &into->record);
}

static bool parse_replay(options *into, const char *text)
{
    return parse_path(text, &into->replay);
}

static void turn_on_ignore_clicks(options *into)
{
    into->ignore_clicks = true;
}

static bool parse_platform(options *into, const char *text)
{
    const int choice = sl_choice_position(PLATFORM_CHOICES, text);
    into->platform = (platform)choice;
    return choice != SL_NO_CHOICE;
}

// Tiled maps ----------------------------------------------------------------------------------------------------------

static bool add_rule(options *into, const char *layer, import_role role)
{
    import_choices *choices = &into->import;
    if (choices->rule_count == MAX_IMPORT_RULES)
        return false;
    choices->rules[choices->rule_count++] = (import_rule){.layer = layer, .role = role};
    return true;
}

static bool parse_decor(options *into, const char *layer)
{
    return add_rule(into, layer, ROLE_DECOR);
}

static bool parse_solid(options *into, const char *layer)
{
    return add_rule(into, layer, ROLE_SOLID);
}

static bool parse_one_way(options *into, const char *layer)
{
    return add_rule(into, layer, ROLE_ONE_WAY);
}

static bool parse_ladder(options *into, const char *layer)
{
    return add_rule(into, layer, ROLE_LADDER);
}

static bool parse_hazard(options *into, const char *layer)
{
    return add_rule(into, layer, ROLE_HAZARD);
}

static bool parse_coins(options *into, const char *layer)
{
    return add_rule(into, layer, ROLE_COIN);
}

static bool parse_start(options *into, const char *text)
{
    into->import.has_start = true;
    return sl_parse_numbers(text, 2, into->import.start);
}

static bool parse_exit(options *into, const char *text)
{
    into->import.has_exit = true;
    return sl_parse_numbers(text, 2, into->import.exit);
}

static bool parse_jump(options *into, const char *text)
{
    if (!sl_parse_numbers(text, 1, &into->import.jump))
        return false;
    return into->import.jump >= 0.25 && into->import.jump <= 64;
}

// The table -----------------------------------------------------------------------------------------------------------

// clang-format off
static const flag FLAGS[] = {
    {.name = "--size", .value = "WxH", .group = FLAGS_FRAME, .parse = parse_size,
     .help = "in pixels, 1 to 8192 a side (default 1280x720)"},
    {.name = "--shading", .value = SHADING_CHOICES, .group = FLAGS_FRAME, .parse = parse_shading,
     .help = "in place of the level's own"},
    {.name = "--threads", .value = "N", .group = FLAGS_FRAME, .parse = parse_threads,
     .help = "1 to 256 (default: one for each processor)"},
    {.name = "--simd", .value = SIMD_CHOICES, .group = FLAGS_FRAME, .parse = parse_simd,
     .help = "the instruction set; baseline is SSE2 or NEON"},
    {.name = "--shader", .value = "FILE.c", .group = FLAGS_SHADER, .parse = parse_shader,
     .help = "compile this C file and draw with it; a window follows each save"},

    {.name = "--eye", .value = "X,Y,Z", .group = FLAGS_CAMERA, .parse = parse_eye,
     .help = "where the camera is"},
    {.name = "--target", .value = "X,Y,Z", .group = FLAGS_CAMERA, .parse = parse_target,
     .help = "what it looks at"},
    {.name = "--fov", .value = "DEGREES", .group = FLAGS_CAMERA, .parse = parse_fov,
     .help = "across the shorter side, above 0 and below 180 (default 60)"},
    {.name = "--ortho", .value = "UNITS", .group = FLAGS_CAMERA, .parse = parse_ortho,
     .help = "orthographic, with so many (above 0) across the shorter side"},
    {.name = "--frustum", .value = "L,R,B,T", .group = FLAGS_CAMERA, .parse = parse_frustum,
     .help = "the frame's extents on the near plane, with L < R and B < T"},

    {.name = "--scale", .value = "N", .group = FLAGS_WINDOW, .parse = parse_scale,
     .help = "show each pixel as NxN of the window's, 1 to 64"},
    {.name = "--fullscreen", .group = FLAGS_WINDOW, .turn_on = turn_on_fullscreen,
     .help = "start on the whole screen; F11 switches"},
    {.name = "--no-overlay", .group = FLAGS_WINDOW, .turn_on = turn_on_no_overlay,
     .help = "show the scene alone"},
    {.name = "--trace", .group = FLAGS_WINDOW, .turn_on = turn_on_trace,
     .help = "print a JSON line for each click and each new size"},

    {.name = "--output", .short_name = "-o", .value = "FILE", .group = FLAGS_OUTPUT, .parse = parse_output,
     .help = "where to save the result; -o for short"},
    {.name = "--json", .group = FLAGS_JSON, .turn_on = turn_on_json,
     .help = "print the result as JSON"},
    {.name = "--view", .value = VIEW_CHOICES, .group = FLAGS_RENDER, .parse = parse_view,
     .help = "a debug view; objects gives each a flat colour of its own"},
    {.name = "--ray", .value = RAY_CHOICES, .group = FLAGS_PICK, .parse = parse_ray,
     .help = "how a pixel becomes a ray"},
    {.name = "--explain", .group = FLAGS_PICK, .turn_on = turn_on_explain,
     .help = "add the nearest 1,024 candidates, and why each won or lost"},
    {.name = "--cameras", .value = "FILE", .group = FLAGS_BENCH, .parse = parse_cameras,
     .help = "a frame for each line 'X,Y,Z X,Y,Z FOV' (eye, target)"},
    {.name = "--record", .value = "FILE", .group = FLAGS_PLAY, .parse = parse_record,
     .help = "save the level's input as a replay"},
    {.name = "--replay", .value = "FILE", .group = FLAGS_PLAY, .parse = parse_replay,
     .help = "watch a replay of the level"},
    {.name = "--ignore-clicks", .group = FLAGS_REPLAY, .turn_on = turn_on_ignore_clicks,
     .help = "use the keys alone"},
    {.name = "--for", .value = PLATFORM_CHOICES, .group = FLAGS_EXPORT, .parse = parse_platform,
     .help = "where the game is to run (default: on this system)"},

    {.name = "--decor", .value = "LAYER", .group = FLAGS_IMPORT, .parse = parse_decor,
     .help = "make a Tiled map's layer or group scenery; these six may repeat"},
    {.name = "--solid", .value = "LAYER", .group = FLAGS_IMPORT, .parse = parse_solid,
     .help = "make it solid"},
    {.name = "--one-way", .value = "LAYER", .group = FLAGS_IMPORT, .parse = parse_one_way,
     .help = "make it solid from above only"},
    {.name = "--ladder", .value = "LAYER", .group = FLAGS_IMPORT, .parse = parse_ladder,
     .help = "make it ladders"},
    {.name = "--hazard", .value = "LAYER", .group = FLAGS_IMPORT, .parse = parse_hazard,
     .help = "make it deadly"},
    {.name = "--coins", .value = "LAYER", .group = FLAGS_IMPORT, .parse = parse_coins,
     .help = "make it coins"},
    {.name = "--start", .value = "X,Y", .group = FLAGS_IMPORT, .parse = parse_start,
     .help = "where the player's feet start in a Tiled map, in blocks"},
    {.name = "--exit", .value = "X,Y", .group = FLAGS_IMPORT, .parse = parse_exit,
     .help = "where its exit stands, in place of any that it marks"},
    {.name = "--jump", .value = "BLOCKS", .group = FLAGS_IMPORT, .parse = parse_jump,
     .help = "the highest wall that a jump gets onto, 0.25 to 64 (default 3)"},
};
// clang-format on

const flag *flag_at(int index)
{
    return index < SL_LENGTH(FLAGS) ? &FLAGS[index] : NULL;
}
