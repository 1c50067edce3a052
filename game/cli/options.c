#include "cli/options.h"

#include <sightline/reader.h>

#include <string.h>
#include <strings.h>

enum { DEFAULT_WIDTH = 1280, DEFAULT_HEIGHT = 720, MAX_SCALE = 64 };

typedef enum flag_id {
    SIZE,
    SHADING,
    THREADS,
    SIMD,
    EYE,
    TARGET,
    FOV,
    ORTHO,
    FRUSTUM,
    SCALE,
    FULLSCREEN,
    NO_OVERLAY,
    TRACE,
    OUTPUT,
    JSON,
    VIEW,
    RAY,
    EXPLAIN,
    CAMERAS,
    RECORD,
    REPLAY,
    IGNORE_CLICKS,
    DECOR, // these six are in the order of import_role
    SOLID,
    ONE_WAY,
    LADDER,
    HAZARD,
    COINS,
    START,
    FLAG_COUNT
} flag_id;

// A value with bars in it lists the choices, in the order of their enum.
static const struct flag {
    const char *name, *value;
    flag_group group;
    const char *help;
} FLAGS[FLAG_COUNT] = {
    [SIZE] = {"--size", "WxH", FLAGS_FRAME, "in pixels, 1 to 8192 a side (default 1280x720)"},
    [SHADING] = {"--shading", "faces|none", FLAGS_FRAME, "in place of the level's own"},
    [THREADS] = {"--threads", "N", FLAGS_FRAME, "1 to 256 (default: one for each processor)"},
    [SIMD] = {"--simd", "auto|scalar|baseline|avx2|avx512", FLAGS_FRAME,
              "the instruction set; baseline is SSE2 or NEON"},
    [EYE] = {"--eye", "X,Y,Z", FLAGS_CAMERA, "where the camera is"},
    [TARGET] = {"--target", "X,Y,Z", FLAGS_CAMERA, "what it looks at"},
    [FOV] = {"--fov", "DEGREES", FLAGS_CAMERA, "across the shorter side, above 0 and below 180 (default 60)"},
    [ORTHO] = {"--ortho", "UNITS", FLAGS_CAMERA, "orthographic, with so many (above 0) across the shorter side"},
    [FRUSTUM] = {"--frustum", "L,R,B,T", FLAGS_CAMERA, "the frame's extents on the near plane, with L < R and B < T"},
    [SCALE] = {"--scale", "N", FLAGS_WINDOW, "show each pixel as NxN of the window's, 1 to 64"},
    [FULLSCREEN] = {"--fullscreen", NULL, FLAGS_WINDOW, "start on the whole screen; F11 switches"},
    [NO_OVERLAY] = {"--no-overlay", NULL, FLAGS_WINDOW, "show the scene alone"},
    [TRACE] = {"--trace", NULL, FLAGS_WINDOW, "print a JSON line for each click and each new size"},
    [OUTPUT] = {"--output", "FILE", FLAGS_OUTPUT, "where to save the result; -o for short"},
    [JSON] = {"--json", NULL, FLAGS_JSON, "print the result as JSON"},
    [VIEW] = {"--view", "picture|objects|wireframe|depth|overdraw|bins", FLAGS_RENDER,
              "a debug view; objects gives each a flat colour of its own"},
    [RAY] = {"--ray", "frustum|inverse", FLAGS_PICK, "how a pixel becomes a ray"},
    [EXPLAIN] = {"--explain", NULL, FLAGS_PICK, "add every candidate, and why it won or lost"},
    [CAMERAS] = {"--cameras", "FILE", FLAGS_BENCH, "a frame for each line 'X,Y,Z X,Y,Z FOV' (eye, target)"},
    [RECORD] = {"--record", "FILE", FLAGS_PLAY, "save the level's input as a replay"},
    [REPLAY] = {"--replay", "FILE", FLAGS_PLAY, "watch a replay of the level"},
    [IGNORE_CLICKS] = {"--ignore-clicks", NULL, FLAGS_REPLAY, "use the keys alone"},
    [DECOR] = {"--decor", "LAYER", FLAGS_IMPORT, "make a Tiled map's layer or group scenery; these six may repeat"},
    [SOLID] = {"--solid", "LAYER", FLAGS_IMPORT, "make it solid"},
    [ONE_WAY] = {"--one-way", "LAYER", FLAGS_IMPORT, "make it solid from above only"},
    [LADDER] = {"--ladder", "LAYER", FLAGS_IMPORT, "make it ladders"},
    [HAZARD] = {"--hazard", "LAYER", FLAGS_IMPORT, "make it deadly"},
    [COINS] = {"--coins", "LAYER", FLAGS_IMPORT, "make it coins"},
    [START] = {"--start", "X,Y", FLAGS_IMPORT, "where the player's feet start in a Tiled map, in blocks"},
};

const char *options_simd_name(sl_simd simd)
{
    static const char *const names[] = {"auto", "scalar", "baseline", "avx2", "avx512"};
    return names[simd];
}

static bool to_integer(double number, int least, int most, int *integer)
{
    *integer = (int)sl_clamp(number, least, most);
    return *integer == number;
}

static bool parse_integer(const char *text, int least, int most, int *integer)
{
    double number;
    return sl_parse_numbers(text, 1, &number) && to_integer(number, least, most, integer);
}

bool options_parse_pixel(const char *text, int *x, int *y)
{
    double numbers[2];
    return sl_parse_numbers(text, 2, numbers) && to_integer(numbers[0], INT32_MIN, INT32_MAX, x) &&
           to_integer(numbers[1], INT32_MIN, INT32_MAX, y);
}

static bool parse_size(const char *text, sl_camera_desc *camera)
{
    char width[32];
    const size_t length = strcspn(text, "xX");
    snprintf(width, sizeof width, "%.*s", (int)length, text);
    return text[length] && parse_integer(width, 1, SL_IMAGE_MAX_SIDE, &camera->width) &&
           parse_integer(text + length + 1, 1, SL_IMAGE_MAX_SIDE, &camera->height);
}

static bool parse_frustum(const char *text, sl_camera_desc *camera)
{
    double sides[4];
    if (!sl_parse_numbers(text, 4, sides))
        return false;
    camera->left = sides[0];
    camera->right = sides[1];
    camera->bottom = sides[2];
    camera->top = sides[3];
    return camera->left < camera->right && camera->bottom < camera->top;
}

// -1 if it is none of them.
static int choice_among(const char *choices, const char *text)
{
    for (int position = 0; *choices; position++) {
        const size_t length = strcspn(choices, "|");
        if (strlen(text) == length && strncasecmp(text, choices, length) == 0)
            return position;
        choices += length + (choices[length] == '|');
    }
    return -1;
}

static bool add_rule(import_choices *to, const char *layer, import_role role)
{
    if (to->rule_count == MAX_IMPORT_RULES)
        return false;
    to->rules[to->rule_count++] = (import_rule){layer, role};
    return true;
}

static bool set_value(options *o, flag_id id, const char *text)
{
    const int choice = choice_among(FLAGS[id].value, text);
    if (id >= DECOR && id <= COINS)
        return add_rule(&o->import, text, (import_role)(id - DECOR));
    switch (id) {
    case START:
        return o->import.has_start = sl_parse_numbers(text, 2, o->import.start);
    case SIZE:
        return parse_size(text, &o->camera);
    case THREADS:
        return parse_integer(text, 1, SL_MAX_THREADS, &o->renderer.threads);
    case SCALE:
        return parse_integer(text, 1, MAX_SCALE, &o->scale);
    case EYE:
        return o->has_eye = sl_parse_numbers(text, 3, o->camera.eye.on);
    case TARGET:
        return o->has_target = sl_parse_numbers(text, 3, o->camera.target.on);
    case FOV:
        return sl_parse_numbers(text, 1, &o->camera.fov) && o->camera.fov > 0 && o->camera.fov < 180;
    case ORTHO:
        return sl_parse_numbers(text, 1, &o->camera.ortho) && o->camera.ortho > 0;
    case FRUSTUM:
        return parse_frustum(text, &o->camera);
    case SHADING:
        o->shading = (sl_shading)choice;
        return o->has_shading = choice >= 0;
    case SIMD:
        o->renderer.simd = (sl_simd)choice;
        return choice >= 0;
    case VIEW:
        o->show = (sl_show)choice;
        return choice >= 0;
    case RAY:
        o->inverse_ray = choice == 1;
        return choice >= 0;
    default:
        *(id == OUTPUT ? &o->output : id == CAMERAS ? &o->cameras : id == RECORD ? &o->record : &o->replay) = text;
        return *text != '\0';
    }
}

static void set_switch(options *o, flag_id id)
{
    o->fullscreen |= id == FULLSCREEN;
    o->no_overlay |= id == NO_OVERLAY;
    o->trace |= id == TRACE;
    o->explain |= id == EXPLAIN;
    o->json |= id == JSON;
    o->ignore_clicks |= id == IGNORE_CLICKS;
}

static flag_id find_flag(const char *word, size_t length)
{
    flag_id id = 0;
    while (id < FLAG_COUNT && (strlen(FLAGS[id].name) != length || strncmp(word, FLAGS[id].name, length) != 0))
        id++;
    return length == 2 && word[1] == 'o' ? OUTPUT : id;
}

// Reads the flag at words[*at], and moves past its value if that is a word of its own.
static bool parse_flag(options *o, unsigned groups, int count, char *const *words, int *at, sl_error *error)
{
    const char *word = words[*at];
    const size_t length = strcspn(word, "=");
    const flag_id id = find_flag(word, length);
    if (id == FLAG_COUNT)
        return sl_fail(error, "unknown flag '%.*s'", (int)length, word);
    const struct flag *flag = &FLAGS[id];
    if (!(flag->group & groups))
        return sl_fail(error, "this command does not take %s", flag->name);
    if (!flag->value) {
        set_switch(o, id);
        return !word[length] || sl_fail(error, "%s takes no value", flag->name);
    }
    if (!word[length] && *at + 1 == count)
        return sl_fail(error, "%s needs a value: %s", word, flag->value);
    const char *value = word[length] ? word + length + 1 : words[++*at];
    return set_value(o, id, value) ||
           sl_fail(error, "%s cannot be '%s'; it takes %s: %s", flag->name, value, flag->value, flag->help);
}

bool options_parse(options *into, unsigned groups, int count, char **words, sl_error *error)
{
    *into = (options){.arguments = words, .camera = {.width = DEFAULT_WIDTH, .height = DEFAULT_HEIGHT}, .scale = 1};
    bool flags_ended = false;
    for (int at = 0; at < count && !into->help; at++) {
        char *word = words[at];
        if (flags_ended || word[0] != '-' || (word[1] >= '0' && word[1] <= '9'))
            words[into->argument_count++] = word;
        else if (strcmp(word, "--") == 0)
            flags_ended = true;
        else if (strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0)
            into->help = true;
        else if (!parse_flag(into, groups, count, words, &at, error))
            return false;
    }
    return into->camera.ortho == 0 || into->camera.left == into->camera.right ||
           sl_fail(error, "--ortho and --frustum cannot both be given");
}

void options_print_help(FILE *to, unsigned groups)
{
    enum { COLUMN = 26 };
    for (flag_id id = 0; id < FLAG_COUNT; id++) {
        const struct flag *flag = &FLAGS[id];
        if (!(flag->group & groups))
            continue;
        const int used = fprintf(to, "  %s%s%s", flag->name, flag->value ? "=" : "", flag->value ? flag->value : "");
        fprintf(to, "%s%*s%s\n", used < COLUMN ? "" : "\n", used < COLUMN ? COLUMN - used : COLUMN, "", flag->help);
    }
}

stage_desc options_stage(const options *o, const char *title)
{
    return (stage_desc){
        .window = {.title = title,
                   .width = o->camera.width,
                   .height = o->camera.height,
                   .scale = o->scale,
                   .fullscreen = o->fullscreen},
        .renderer = o->renderer,
        .no_overlay = o->no_overlay,
        .trace = o->trace,
    };
}
