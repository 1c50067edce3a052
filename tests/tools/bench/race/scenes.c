// Makes the race's four scenes. Each is a row of RECIPES, with one function for its blocks and one for its camera.
#include "scenes.h"

#include "support/channels.h"

static uint64_t random_state;

// Knuth's linear congruential generator, of which the top 24 bits are used.
double random_in(double low, double high)
{
    random_state = random_state * 6364136223846793005U + 1442695040888963407U;
    const double high_bits = (double)(random_state >> 40);
    return low + (high - low) * high_bits / (1 << 24);
}

// The tiles

static bool is_cut_out(sl_tile tile)
{
    return tile > OPAQUE_TILES;
}

sl_rect race_tile_rect(sl_tile tile)
{
    const int side = is_cut_out(tile) ? 32 : 16;
    return (sl_rect){.x = tile * TILE_PITCH, .y = 0, .width = side, .height = side};
}

// Speckled bricks of 8 by 8 texels, with darker mortar between them.
static double masonry_light(int x, int y)
{
    const int row_offset = y / 8 * 3;
    const bool is_mortar = y % 8 == 0 || (x + row_offset) % 8 == 0;
    return is_mortar ? 0.5 : random_in(0.8, 1);
}

// A cog covers about half of its tile's texels.
static bool is_on_cog(int x, int y, int teeth)
{
    const double from_middle_x = x - 15.5;
    const double from_middle_y = y - 15.5;
    const double radius = hypot(from_middle_x, from_middle_y);
    const double angle = atan2(from_middle_y, from_middle_x);
    return radius > 3 && radius < 13 + 3 * sin(angle * teeth);
}

static void paint_tile(sl_image sheet, sl_tile tile)
{
    const sl_rect rect = race_tile_rect(tile);
    const int teeth = tile - 9;
    const double red = random_in(90, 255);
    const double green = random_in(90, 255);
    const double blue = random_in(90, 255);
    for (int y = 0; y < rect.height; y++) {
        for (int x = 0; x < rect.width; x++) {
            const double light = masonry_light(x, y);
            sl_color texel = in_channel((int)(red * light), CHANNEL_RED);
            texel |= in_channel((int)(green * light), CHANNEL_GREEN);
            texel |= in_channel((int)(blue * light), CHANNEL_BLUE);
            if (!is_cut_out(tile) || is_on_cog(x, y, teeth))
                texel |= FULL_ALPHA;
            sl_image_row(sheet, y)[rect.x + x] = texel;
        }
    }
}

// The four scenes. `progress` runs from 0 at a scene's first frame to 1 at its last.

// Smooth noise of about unit deviation, with features about `length` cells apart. It is a sum of six plane waves.
static double noise(double x, double y, double z, double length)
{
    double sum = 0;
    for (int wave = 1; wave <= 6; wave++) {
        const sl_vec3 direction = {
            .x = sin(wave * 2.4),
            .y = sin(wave * 1.3 + 1),
            .z = cos(wave * 2.4),
        };
        const double along = sl_dot(sl_vec(x, y, z), direction);
        const double phase = wave * wave;
        sum += sin(along * (4 + wave) / length + phase);
    }
    return sum / 1.7;
}

// A platformer's level, seen from the side.
static bool side_has_block(int x, int y, int z)
{
    const bool is_back_wall = z == 0;
    const bool is_ground = y < 7 + 2 * noise(x, 0, z, 40);
    const bool is_in_the_air = y > 8 && y < 22 && z > 2 && z < 7;
    const bool is_platform = is_in_the_air && (x / 5 * 7 + y * 3) % 8 == 0;
    return is_back_wall || is_ground || is_platform;
}

static sl_camera_desc side_camera(double progress)
{
    return (sl_camera_desc){
        .eye = sl_vec(30 + 196 * progress, 14, 21),
        .target = sl_vec(30.7 + 196 * progress, 13, 4),
        .fov = 60,
    };
}

// Hills, which the camera circles from high up.
static bool vista_has_block(int x, int y, int z)
{
    const double hills = 16 + 5 * noise(x, 0, z, 90);
    const double height = hills + noise(z, 0, x, 17);
    return y < fmax(height, 1);
}

static sl_camera_desc vista_camera(double progress)
{
    const double angle = 6 * progress + 0.1;
    return (sl_camera_desc){
        .eye = sl_vec(128 + 150 * cos(angle), 110, 128 + 150 * sin(angle)),
        .target = sl_vec(128, 0, 128),
        .fov = 60,
    };
}

// Rock full of caverns, with a straight tunnel for the camera.
static bool cave_has_block(int x, int y, int z)
{
    const bool is_tunnel = y >= 22 && y < 27 && z >= 62 && z < 67;
    return !is_tunnel && noise(x, y, z, 26) > 0;
}

static sl_camera_desc cave_camera(double progress)
{
    const double travelled = 68 * progress;
    return (sl_camera_desc){
        .eye = sl_vec(2.2 + travelled, 24.4, 64.3),
        .target = sl_vec(12.2 + travelled, 23, 64 + 6 * sin(travelled)),
        .fov = 70,
    };
}

// A plain wall behind a cloud of sprites.
static bool swarm_has_block(int x, int y, int z)
{
    (void)x;
    (void)y;
    return z == 0;
}

static sl_camera_desc swarm_camera(double progress)
{
    return (sl_camera_desc){
        .eye = sl_vec(42 + 12 * progress, 28.3, 40),
        .target = sl_vec(48, 28, 0),
        .fov = 60,
    };
}

typedef struct scene_recipe {
    const char *name;
    sl_cell size;
    bool (*has_block)(int x, int y, int z);
    sl_camera_desc (*camera)(double progress);
    int sprite_count;
    sl_box sprite_range;
    double fog_start, fog_end;
} scene_recipe;

static const scene_recipe RECIPES[SCENE_COUNT] = {
    [SCENE_SIDE] = {.name = "side",
                    .size = {.x = 256, .y = 32, .z = 8},
                    .has_block = side_has_block,
                    .camera = side_camera,
                    .sprite_count = 400,
                    .sprite_range.min = {.x = 0, .y = 8, .z = 2},
                    .sprite_range.max = {.x = 256, .y = 22, .z = 8},
                    .fog_start = 10,
                    .fog_end = 90},
    [SCENE_VISTA] = {.name = "vista",
                     .size = {.x = 256, .y = 40, .z = 256},
                     .has_block = vista_has_block,
                     .camera = vista_camera,
                     .sprite_count = 2000,
                     .sprite_range.min = {.x = 0, .y = 22, .z = 0},
                     .sprite_range.max = {.x = 256, .y = 30, .z = 256},
                     .fog_start = 120,
                     .fog_end = 600},
    [SCENE_CAVE] = {.name = "cave",
                    .size = {.x = 128, .y = 48, .z = 128},
                    .has_block = cave_has_block,
                    .camera = cave_camera,
                    .sprite_count = 1000,
                    .sprite_range.min = {.x = 0, .y = 0, .z = 0},
                    .sprite_range.max = {.x = 128, .y = 48, .z = 128},
                    .fog_start = 8,
                    .fog_end = 140},
    [SCENE_SWARM] = {.name = "swarm",
                     .size = {.x = 96, .y = 56, .z = 1},
                     .has_block = swarm_has_block,
                     .camera = swarm_camera,
                     .sprite_count = 10000,
                     .sprite_range.min = {.x = 16, .y = 10, .z = 2},
                     .sprite_range.max = {.x = 80, .y = 46, .z = 14},
                     .fog_start = 10,
                     .fog_end = 120},
};

// From a recipe to a scene

static int cell_index(const race_scene *scene, int x, int y, int z)
{
    return (x * scene->size.y + y) * scene->size.z + z;
}

sl_tile race_scene_block(const race_scene *scene, int x, int y, int z)
{
    if (x < 0 || y < 0 || z < 0)
        return 0;
    if (x >= scene->size.x || y >= scene->size.y || z >= scene->size.z)
        return 0;
    return scene->cells[cell_index(scene, x, y, z)];
}

static void make_sheet(race_scene *scene)
{
    sl_error error;
    if (!sl_image_create(&scene->sheet, SHEET_WIDTH, SHEET_HEIGHT, &error))
        give_up(error.message);
    for (sl_tile tile = 1; tile <= TILES; tile++)
        paint_tile(scene->sheet, tile);
}

// The tile changes every few cells along each axis.
static sl_tile tile_for_cell(int x, int y, int z)
{
    return 1 + (x / 3 + y / 4 + z / 2) % OPAQUE_TILES;
}

static void make_blocks(race_scene *scene, const scene_recipe *recipe)
{
    const sl_cell size = recipe->size;
    scene->size = size;
    scene->cells = calloc((size_t)size.x * size.y * size.z, sizeof *scene->cells);
    for (int x = 0; x < size.x; x++)
        for (int y = 0; y < size.y; y++)
            for (int z = 0; z < size.z; z++)
                if (recipe->has_block(x, y, z))
                    scene->cells[cell_index(scene, x, y, z)] = tile_for_cell(x, y, z);
}

// They come in pairs with the same cut-out, one of each facing.
static void make_sprites(race_scene *scene, const scene_recipe *recipe)
{
    enum { FIRST_CUT_OUT = OPAQUE_TILES + 1, CUT_OUTS = TILES - OPAQUE_TILES };
    const sl_box range = recipe->sprite_range;
    scene->sprite_count = recipe->sprite_count;
    scene->sprites = calloc((size_t)scene->sprite_count, sizeof *scene->sprites);
    for (int index = 0; index < scene->sprite_count; index++) {
        sl_sprite *sprite = &scene->sprites[index];
        sprite->tile = FIRST_CUT_OUT + index / 2 % CUT_OUTS;
        sprite->facing = index % 2 == 0 ? SL_FACING_FRONT : SL_FACING_CAMERA;
        sprite->width = random_in(0.7, 1.6);
        sprite->height = sprite->width;
        for (int axis = 0; axis < 3; axis++)
            sprite->centre.on[axis] = random_in(range.min.on[axis], range.max.on[axis]);
    }
}

static void make_cameras(race_scene *scene, const scene_recipe *recipe)
{
    for (int frame = 0; frame < FRAMES; frame++) {
        sl_camera_desc *camera = &scene->cameras[frame];
        *camera = recipe->camera(frame / (FRAMES - 1.0));
        camera->width = WIDTH;
        camera->height = HEIGHT;
    }
}

race_scene *race_scene_create(race_scene_id id)
{
    const scene_recipe *recipe = &RECIPES[id];
    race_scene *scene = calloc(1, sizeof *scene);
    scene->name = recipe->name;
    scene->atmosphere = (sl_atmosphere){.sky = 0xFF6FA0D8, .fog_start = recipe->fog_start, .fog_end = recipe->fog_end};
    random_state = 1;
    make_sheet(scene);
    make_blocks(scene, recipe);
    make_sprites(scene, recipe);
    make_cameras(scene, recipe);
    return scene;
}

void race_scene_destroy(race_scene *scene)
{
    sl_image_free(&scene->sheet);
    free(scene->cells);
    free(scene->sprites);
    free(scene);
}
