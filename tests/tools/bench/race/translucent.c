// What translucency costs: ten times the overlapping smoke, and water in place of opaque blocks. Each pair takes turns.
#include "sections.h"

#include "random.h"
#include "tiles.h"
#include "timing.h"

static void require(bool has_worked, const sl_error *error)
{
    if (!has_worked)
        give_up(error->message);
}

static sl_scene *create_scene(void)
{
    sl_error error;
    sl_scene *scene = sl_scene_create(&error);
    require(scene != NULL, &error);
    sl_scene_set_atmosphere(scene, (sl_atmosphere){.sky = 0xFF6FA0D8, .fog_start = 10, .fog_end = 160});
    return scene;
}

static sl_tile add_tile(sl_scene *scene, sl_tile_desc desc, sl_image sheet, sl_tile look)
{
    desc.image = sheet;
    desc.rect = race_tile_rect(look);
    sl_error error;
    const sl_tile tile = sl_scene_add_tile(scene, &desc, &error);
    require(tile != 0, &error);
    return tile;
}

// The cloud is narrower than a puff, so all of them overlap. There is nothing else, whose cost would flatter the ratio.
static sl_scene *create_smoke(sl_image sheet, int count)
{
    sl_scene *scene = create_scene();
    const sl_tile tile = add_tile(scene, (sl_tile_desc){.name = "smoke", .translucent = true}, sheet, FIRST_SMOKE);
    random_restart();
    for (int index = 0; index < count; index++) {
        sl_sprite puff = {.tile = tile, .facing = SL_FACING_CAMERA, .width = 3, .height = 3};
        for (int axis = 0; axis < 3; axis++)
            puff.centre.on[axis] = random_in(-1, 1);
        sl_error error;
        require(sl_scene_set_sprite(scene, index, puff, &error), &error);
    }
    return scene;
}

enum { LAKE_SIDE = 192, LAKE_DEPTH = 8 };

static void fill_layers(sl_scene *scene, int bottom, int top, sl_tile tile)
{
    const sl_cell from = {.x = -LAKE_SIDE / 2, .y = bottom, .z = -LAKE_SIDE / 2};
    const sl_cell to = {.x = LAKE_SIDE / 2 - 1, .y = top, .z = LAKE_SIDE / 2 - 1};
    sl_error error;
    require(sl_scene_fill(scene, from, to, tile, &error), &error);
}

typedef enum lake_part { WATER = 1 << 0, STONE = 1 << 1, BED = 1 << 2 } lake_part;

// It is of WATER or of STONE, and may have an opaque BED under it.
static sl_scene *create_lake(sl_image sheet, unsigned parts)
{
    sl_scene *scene = create_scene();
    const bool is_water = parts & WATER;
    const sl_tile_desc lake = {.name = "lake", .translucent = is_water, .opacity = is_water ? 0.6 : 0};
    fill_layers(scene, -LAKE_DEPTH, -1, add_tile(scene, lake, sheet, FIRST_BRICK));
    const int bed = -LAKE_DEPTH - 1;
    if (parts & BED)
        fill_layers(scene, bed, bed, add_tile(scene, (sl_tile_desc){.name = "bed"}, sheet, FIRST_BRICK + 1));
    return scene;
}

// Two scenes, and where the first camera is. The cameras look at the origin, and move to the right.
typedef struct scene_pair {
    const char *name;
    sl_scene *first;
    sl_scene *second;
    sl_vec3 eye;
} scene_pair;

// It destroys the scenes. `base` has only the renderer and the target.
static void print_pair(scene_pair pair, frame_timer base)
{
    sl_camera_desc cameras[FRAMES];
    for (int frame = 0; frame < FRAMES; frame++) {
        const sl_vec3 eye = sl_add(pair.eye, sl_vec(frame * 0.2, 0, 0));
        cameras[frame] = (sl_camera_desc){.width = WIDTH, .height = HEIGHT, .eye = eye, .fov = 60};
    }
    base.cameras = cameras;
    frame_timer first = base;
    first.scene = pair.first;
    frame_timer second = base;
    second.scene = pair.second;
    for (int round = 0; round < round_count; round++) {
        time_round(&first);
        time_round(&second);
    }
    const double first_milliseconds = best_times_mean(&first.best);
    const double second_milliseconds = best_times_mean(&second.best);
    printf("%-46s %7.2f ms %7.2f ms", pair.name, first_milliseconds, second_milliseconds);
    printf(" %6.2fx\n", second_milliseconds / first_milliseconds);
    sl_scene_destroy(pair.first);
    sl_scene_destroy(pair.second);
}

void print_translucent(sl_renderer_desc desc, sl_image target)
{
    const frame_timer base = {.renderer = create_renderer(desc), .target = target};
    random_restart();
    sl_image sheet = race_sheet_create();
    printf("\n%-46s %10s %10s %7s\n", "translucency", "first", "second", "ratio");

    const scene_pair smoke = {
        .name = "100 overlapping sprites, then 1,000",
        .first = create_smoke(sheet, 100),
        .second = create_smoke(sheet, 1000),
        .eye = sl_vec(-2, 1, 12),
    };
    print_pair(smoke, base);

    const sl_vec3 filling_frame = sl_vec(-2, 16, 14);
    const struct {
        const char *name;
        unsigned bed;
        sl_vec3 eye;
    } lakes[] = {
        {.name = "295,000 blocks: opaque, then water", .eye = filling_frame},
        {.name = "the same from afar", .eye = sl_vec(60, 80, 110)},
        {.name = "the first, with a bed that the water shows", .bed = BED, .eye = filling_frame},
    };
    for (size_t index = 0; index < sizeof lakes / sizeof *lakes; index++) {
        const scene_pair lake = {
            .name = lakes[index].name,
            .first = create_lake(sheet, STONE | lakes[index].bed),
            .second = create_lake(sheet, WATER | lakes[index].bed),
            .eye = lakes[index].eye,
        };
        print_pair(lake, base);
    }

    sl_image_free(&sheet);
    sl_renderer_destroy(base.renderer);
}
