#include "support/jumble.h"

static sl_vec3 placed(const jumble *j, double x, double y, double z)
{
    return sl_vec(j->origin.x + x, j->origin.y + y, j->origin.z + z);
}

static sl_vec3 somewhere(const jumble *j, double margin)
{
    const double end = JUMBLE_SIDE - margin;
    return random_point(placed(j, 0, 1, 0), placed(j, end, end, end));
}

static sl_color random_color(void)
{
    return 0xFF000000 | (sl_color)random_below(1 << 24);
}

// The sheet's top half is opaque, and its bottom half has every alpha that matters.
static sl_rect random_rect(bool holes)
{
    const int width = 1 + random_below(12), height = 1 + random_below(12);
    return (sl_rect){random_below(JUMBLE_SHEET - width), random_below(12) + (holes ? JUMBLE_SHEET / 2 : 0), width,
                     height};
}

// The first half of the tiles hide what they touch.
static void add_tiles(jumble *j, unsigned extras)
{
    static const sl_color alphas[] = {0, 0, 127, 128, 200, 255, 255};
    for (int at = 0; at < COUNT(j->sheet); at++)
        j->sheet[at] = (random_color() & 0xFFFFFF) | (at < COUNT(j->sheet) / 2 ? 255 : alphas[random_below(7)]) << 24;
    for (int tile = 1; tile <= JUMBLE_TILES; tile++) {
        const bool holes = tile > JUMBLE_TILES / 2;
        sl_tile_desc desc = {.image = {j->sheet, JUMBLE_SHEET, JUMBLE_SHEET, JUMBLE_SHEET}, .rect = random_rect(holes)};
        desc.color = tile % 3 ? random_color() : 0xFFFFFFFF;
        if (extras & WITH_TURNS) {
            desc.top = random_rect(holes);
            desc.bottom = random_rect(holes);
            desc.quarter_turns = tile % 4;
            desc.mirrored = tile / 4 % 2;
        }
        desc.translucent = extras & WITH_GLASS && holes && tile % 2;
        desc.opacity = tile % 3 ? random_between(0.3, 1) : 1;
        desc.mipmap = extras & WITH_LIGHT && tile % 3 == 1;
        const sl_tile_frame frames[] = {{1, 0.25}, {JUMBLE_TILES - 4, 0.5}, {JUMBLE_TILES - 3, 0.25}};
        char name[16];
        snprintf(name, sizeof name, "t%d", tile);
        j->tiles[tile] = desc;
        desc.name = name;
        desc.frames = frames;
        desc.frame_count = extras & WITH_LIGHT && tile > JUMBLE_TILES - 3 ? COUNT(frames) : 0;
        assert_int_equal(sl_scene_add_tile(j->scene, &desc, NULL), tile);
    }
}

static void add_blocks(jumble *j, unsigned extras)
{
    for (int at = 0; at < JUMBLE_SIDE * JUMBLE_SIDE * JUMBLE_SIDE; at++) {
        const int x = at % JUMBLE_SIDE, y = at / JUMBLE_SIDE % JUMBLE_SIDE, z = at / JUMBLE_SIDE / JUMBLE_SIDE;
        const bool solid = y == 0 || (x >= 5 && x < 9 && y < 4 && z >= 5 && z < 9);
        if (!solid && random_below(100) >= 5)
            continue;
        const sl_cell cell = {.x = j->origin.x + x, .y = j->origin.y + y, .z = j->origin.z + z};
        const sl_tile tile = j->cells[x][y][z] = 1 + random_below(solid ? JUMBLE_TILES / 2 : JUMBLE_TILES);
        const bool unpickable = extras & WITH_UNPICKABLE && at % 7 == 0;
        assert_true((unpickable ? sl_scene_fill_unpickable : sl_scene_fill)(j->scene, cell, cell, tile, NULL));
    }
}

// Many lie in the planes of the blocks, and so of each other.
static sl_vec3 often_in_a_plane(const jumble *j, int index)
{
    sl_vec3 at = somewhere(j, 3);
    if (index % 3 == 0)
        at = sl_vec(at.x, j->origin.y + 1 + 3 * random_below(2), j->origin.z + 5 + 4 * random_below(2));
    return at;
}

static void add_things(jumble *j, unsigned extras)
{
    for (int index = 0; index < JUMBLE_BOXES; index++) {
        const sl_vec3 at = often_in_a_plane(j, index), size = random_point(sl_vec(0.1, 0.1, 0.1), sl_vec(3, 1, 3));
        j->boxes[index] = (sl_solid){1 + random_below(JUMBLE_TILES),
                                     {sl_sub(at, sl_vec(0, size.y, size.z)), sl_add(at, sl_vec(size.x, 0, 0))},
                                     extras & WITH_UNPICKABLE && index % 5 == 1};
        j->boxes[index].box.min.z = fmax(j->boxes[index].box.min.z, j->origin.z);
        assert_true(sl_scene_set_box(j->scene, index, j->boxes[index], NULL));
    }
    for (int index = 0; index < JUMBLE_SPRITES; index++) {
        sl_sprite *sprite = &j->sprites[index];
        *sprite = (sl_sprite){.centre = often_in_a_plane(j, index), .facing = (sl_facing)(index % 2)};
        sprite->tile = 1 + random_below(JUMBLE_TILES);
        sprite->width = random_between(0.1, 4);
        sprite->height = random_between(0.1, 4);
        sprite->unpickable = extras & WITH_UNPICKABLE && index % 5 == 1;
        if (extras & WITH_TURNS) {
            sprite->facing = (sl_facing)random_below(3);
            sprite->mirrored = random_below(2);
            sprite->turn = index % 4 ? random_between(-400, 400) : 90 * random_below(4);
        }
        assert_true(sl_scene_set_sprite(j->scene, index, *sprite, NULL));
    }
}

// The first triangles are in the shape's plane z = 0, and the first mesh puts that in a plane of the blocks.
static void add_meshes(jumble *j, unsigned extras)
{
    for (int index = 0; index < JUMBLE_TRIANGLES * 3; index++) {
        const sl_vec3 at = random_point(sl_vec(-2, -2, -2), sl_vec(2, 2, 2)),
                      uv = random_point(sl_vec(0, 0, 0), sl_vec(1, 1, 0));
        const float spread = index / 3 % 3 ? 1 : 3, from = index / 3 % 3 ? 0 : -1.5F;
        j->triangles[index / 3].corners[index % 3] =
            (sl_vertex){{(float)at.x, (float)at.y, index < 12 ? 0 : (float)at.z},
                        from + spread * (float)uv.x,
                        from + spread * (float)uv.y,
                        index / 3 % 2 ? random_color() : 0};
    }
    const sl_shape shape = sl_scene_add_shape(j->scene, j->triangles, JUMBLE_TRIANGLES, NULL);
    for (int index = 0; index < JUMBLE_MESHES; index++) {
        const sl_vec3 turn = random_point(sl_vec(0, 0, 0), sl_vec(360, 360, 360)), at = somewhere(j, 0);
        sl_mat4 transform = sl_mat4_place(at, turn, random_point(sl_vec(-1.5, 0.3, 0.3), sl_vec(1.5, 1.5, 1.5)));
        transform.m[1][0] += 0.3;
        if (index == 0)
            transform = sl_mat4_place(placed(j, 7, 3, 9), sl_vec(0, 0, 0), sl_vec(1, 1, 1));
        j->meshes[index] =
            (sl_mesh){1 + random_below(JUMBLE_TILES), shape, transform, extras & WITH_UNPICKABLE && index == 1};
        assert_true(sl_scene_set_mesh(j->scene, index, j->meshes[index], NULL));
    }
}

jumble *jumble_create(int seed, unsigned extras)
{
    enum { LAST = SL_CELL_MAX + 1 - JUMBLE_SIDE };
    static const sl_cell origins[] = {
        {.x = 0}, {.on = {-9, -5, -3}}, {.on = {30000, -20000, -30000}}, {.on = {SL_CELL_MIN, LAST, LAST}}};
    seed_random((uint64_t)seed);
    jumble *j = calloc(1, sizeof *j);
    j->origin = origins[seed % COUNT(origins)];
    j->scene = sl_scene_create(NULL);
    j->air = (sl_atmosphere){
        .sky = random_color(), .shading = (sl_shading)(seed % 2), .fog_start = 5, .fog_end = seed % 3 ? 90 : 0};
    if (extras & WITH_LIGHT)
        j->air = (sl_atmosphere){j->air.sky, SL_SHADING_FACES, 5, 900, random_color(), sl_vec(-1, 2, 1), 0.6};
    sl_scene_set_atmosphere(j->scene, j->air);
    add_tiles(j, extras);
    add_blocks(j, extras);
    add_things(j, extras);
    if (extras & WITH_MESHES)
        add_meshes(j, extras);
    sl_scene_set_time(j->scene, seed * 0.3);
    return j;
}

void jumble_destroy(jumble *j)
{
    sl_scene_destroy(j->scene);
    free(j);
}

sl_camera_desc jumble_view(const jumble *j, int number)
{
    const sl_vec3 a = somewhere(j, 0), b = somewhere(j, 0), middle = placed(j, 7, 5, 7);
    const sl_camera_desc views[JUMBLE_VIEWS] = {
        {150, 85, sl_add(a, sl_vec(0, 3, 12)), b, .fov = 60},
        {41, 97, a, b, .fov = 60},                                                // portrait
        {81, 80, placed(j, 7, 5, 19), placed(j, 7, 5, 0), .fov = 90},             // edges on pixel centres
        {71, 71, placed(j, 7, 1, 16), placed(j, 7, 1, 0), .fov = 90},             // faces edge-on
        {71, 71, placed(j, 7, 1.00001, 16), placed(j, 7, 1.00001, 0), .fov = 90}, // and nearly so
        {70, 50, placed(j, 6.5, 2.5, 6.5), b, .fov = 60},                         // inside a block
        {70, 50, placed(j, 9, 4, 9), b, .fov = 100},                              // on a corner
        {70, 50, placed(j, 9.0625, 3, 9.0625), middle, .fov = 100},               // through the near plane
        {70, 50, placed(j, 7, 3, 9.125), placed(j, 7, 3, 0), .fov = 120},         // on the near plane
        {67, 67, placed(j, 7, 20, 7), placed(j, 7, 0, 7), .fov = 60},             // straight down
        {80, 60, placed(j, 300, 400, 908), middle, .fov = 1.2},                   // through the far plane
        {50, 40, placed(j, 200, 150, 400), middle, .fov = 12},                    // smaller than a pixel
        {90, 60, a, b, .fov = 170},
        {70, 50, sl_add(a, sl_vec(0, 3, 12)), b, .left = -0.02, .right = 0.09, .bottom = -0.07, .top = 0.03},
        {70, 66, sl_add(a, sl_vec(9, 14, 9)), b, .ortho = 15},
        {81, 48, placed(j, 7, 6, 40), placed(j, 7, 6, 0), .ortho = 16},
        {2000, 1, a, b, .fov = 0.1},
    };
    return views[number];
}

sl_camera camera_of(sl_camera_desc desc)
{
    sl_camera camera;
    sl_error error;
    if (!sl_camera_make(&camera, &desc, &error))
        fail_msg("%s", error.message);
    return camera;
}

sl_scene *load_text(const char *level)
{
    sl_error error;
    write_text("test.level", level);
    sl_scene *scene = sl_level_load("test.level", &error);
    if (!scene)
        fail_msg("%s", error.message);
    return scene;
}

sl_image draw(const sl_scene *scene, const sl_camera *camera, const sl_renderer_desc *desc,
              const sl_render_options *options)
{
    sl_renderer *renderer = sl_renderer_create(desc, NULL);
    sl_image image;
    assert_non_null(renderer);
    assert_true(sl_image_create(&image, camera->width, camera->height, NULL));
    sl_render(renderer, scene, camera, image, options);
    sl_renderer_destroy(renderer);
    return image;
}

void assert_same_image(sl_image a, sl_image b)
{
    assert_int_equal(a.width, b.width);
    assert_int_equal(a.height, b.height);
    for (int y = 0; y < a.height; y++)
        for (int x = 0; x < a.width; x++)
            if (sl_image_row(a, y)[x] != sl_image_row(b, y)[x])
                fail_msg("at %d,%d one is %08X and the other %08X", x, y, sl_image_row(a, y)[x], sl_image_row(b, y)[x]);
}

// Every kernel that this processor has, each with another number of threads.
void assert_same_on_every_path(const sl_scene *scene, const sl_camera *camera, const sl_render_options *options)
{
    sl_renderer *best = sl_renderer_create(NULL, NULL);
    sl_image first = draw(scene, camera, &(sl_renderer_desc){1, SL_SIMD_SCALAR}, options);
    for (sl_simd simd = SL_SIMD_SCALAR; simd <= sl_renderer_simd(best); simd++) {
        sl_image other = draw(scene, camera, &(sl_renderer_desc){1 + (int)simd, simd}, options);
        assert_same_image(first, other);
        sl_image_free(&other);
    }
    sl_image_free(&first);
    sl_renderer_destroy(best);
}

bool is_same_object(sl_object a, sl_object b)
{
    return a.kind == b.kind && a.tile == b.tile && a.index == b.index &&
           memcmp(a.cell.on, b.cell.on, sizeof a.cell.on) == 0;
}

int assert_picks_what_is_drawn(const sl_scene *scene, const sl_camera *camera)
{
    sl_image shown = draw(scene, camera, NULL, &(sl_render_options){.show = SL_SHOW_OBJECTS});
    int hits = 0;
    for (int y = 0; y < camera->height; y++)
        for (int x = 0; x < camera->width; x++) {
            const sl_hit hit = (x + y) % 2 ? sl_pick(scene, camera, x, y)
                                           : sl_pick_along(scene, camera, x, y, sl_camera_ray_inverse(camera, x, y));
            if (sl_object_color(scene, hit.object) != sl_image_row(shown, y)[x])
                fail_msg("pixel %d,%d of %dx%d is not what is picked there", x, y, camera->width, camera->height);
            hits += hit.object.kind != SL_NOTHING;
        }
    sl_image_free(&shown);
    return hits;
}
