// The statements that make a scene, apart from tiles.

#include "level/level.h"

enum { VERSION = 1, MAX_THINGS = 1 << 20 };

// A step is about a nanosecond. One budget for all, because a level may ask for the most of each at once.
static const int64_t MAX_STEPS = 7000000000;

bool sl_level_next_affordable(const sl_scene *scene, sl_reader *reader, const char *keyword)
{
    const int64_t things = scene->boxes.count + scene->sprites.count + scene->meshes.placed.count;
    const int64_t steps = reader->steps + scene->grid.steps + scene->tiles.steps + scene->meshes.steps + 2000 * things;
    if (steps > MAX_STEPS)
        sl_reader_fail(reader, "the level has now asked for more than the limit of %lld steps of work",
                       (long long)MAX_STEPS);
    return sl_reader_find(reader, keyword);
}

sl_tile sl_level_tile(const sl_scene *scene, sl_reader *reader, const char *name)
{
    const char *text = sl_reader_text(reader, name);
    const sl_tile tile = sl_scene_find_tile(scene, text);
    if (!tile)
        sl_reader_fail(reader, "no tile is named '%.80s'", text);
    return tile;
}

static bool read_unpickable(sl_reader *reader)
{
    return sl_reader_has(reader, "pick=") && sl_reader_choice(reader, "pick=", "yes|no");
}

static void read_optional(sl_reader *reader, const char *key, int count, double *numbers)
{
    if (sl_reader_has(reader, key))
        sl_reader_numbers(reader, key, count, numbers);
}

static void read_blocks(sl_scene *scene, sl_reader *reader, bool two_corners)
{
    const sl_tile tile = sl_level_tile(scene, reader, "a tile");
    sl_cell from, to;
    sl_reader_integers(reader, "a cell", 3, from.on);
    to = from;
    if (two_corners)
        sl_reader_integers(reader, "a second cell", 3, to.on);
    const bool unpickable = read_unpickable(reader);
    if (sl_reader_done(reader))
        sl_reader_check(reader, sl_scene_write_blocks(scene, from, to, tile, unpickable, &reader->cause));
}

static bool has_room_for_thing(const sl_scene *scene, sl_reader *reader)
{
    if (scene->boxes.count + scene->sprites.count + scene->meshes.placed.count >= MAX_THINGS)
        sl_reader_fail(reader, "a level has at most %d boxes, sprites and meshes", MAX_THINGS);
    return sl_reader_done(reader);
}

static void read_box(sl_scene *scene, sl_reader *reader)
{
    sl_solid solid = {.tile = sl_level_tile(scene, reader, "a tile"), .unpickable = read_unpickable(reader)};
    sl_reader_numbers(reader, "min=", 3, solid.box.min.on);
    sl_reader_numbers(reader, "max=", 3, solid.box.max.on);
    if (has_room_for_thing(scene, reader))
        sl_reader_check(reader, sl_scene_set_box(scene, scene->boxes.count, solid, &reader->cause));
}

static void read_sprite(sl_scene *scene, sl_reader *reader)
{
    sl_sprite sprite = {.tile = sl_level_tile(scene, reader, "a tile"), .unpickable = read_unpickable(reader)};
    double size[2];
    sl_reader_numbers(reader, "at=", 3, sprite.centre.on);
    sl_reader_numbers(reader, "size=", 2, size);
    sprite.width = size[0];
    sprite.height = size[1];
    if (sl_reader_has(reader, "facing="))
        sprite.facing = (sl_facing)sl_reader_choice(reader, "facing=", "front|camera|up");
    sprite.mirrored = sl_level_flag(reader, "mirrored=");
    read_optional(reader, "turn=", 1, &sprite.turn);
    if (has_room_for_thing(scene, reader))
        sl_reader_check(reader, sl_scene_set_sprite(scene, scene->sprites.count, sprite, &reader->cause));
}

static sl_mat4 read_transform(sl_reader *reader)
{
    sl_vec3 at = sl_vec(0, 0, 0), turn = at, scale = sl_vec(1, 1, 1);
    read_optional(reader, "at=", 3, at.on);
    read_optional(reader, "turn=", 3, turn.on);
    const char *text = sl_reader_has(reader, "scale=") ? sl_reader_text(reader, "scale=") : "1";
    if (sl_parse_numbers(text, 1, scale.on))
        scale.y = scale.z = scale.x;
    else if (!sl_parse_numbers(text, 3, scale.on))
        sl_reader_fail(reader, "scale= must be one number or three, not '%.80s'", text);
    double rows[12] = {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0};
    read_optional(reader, "matrix=", 12, rows);
    sl_mat4 first = {.m[3][3] = 1};
    for (int index = 0; index < 12; index++)
        first.m[index % 4][index / 4] = rows[index];
    const sl_mat4 placed = sl_mat4_place(at, turn, scale);
    return sl_mat4_multiply(&placed, &first);
}

static void read_mesh(sl_scene *scene, sl_reader *reader)
{
    char path[4096];
    sl_mesh mesh = {.tile = sl_level_tile(scene, reader, "a tile"), .unpickable = read_unpickable(reader)};
    sl_reader_resolve(reader, sl_reader_text(reader, "file="), path, sizeof path);
    mesh.transform = read_transform(reader);
    if (!has_room_for_thing(scene, reader))
        return;
    const bool plain = scene->tiles.looks.items[mesh.tile].parts[SL_PART_SIDE].first == 0;
    mesh.shape = sl_scene_load_shape(scene, path, plain, &reader->cause);
    sl_reader_check(reader, mesh.shape && sl_scene_set_mesh(scene, scene->meshes.placed.count, mesh, &reader->cause));
}

static void read_sky(sl_atmosphere *air, sl_reader *reader)
{
    air->sky = sl_level_color(reader, "a colour");
    air->zenith = sl_reader_has(reader, "zenith=") ? sl_level_color(reader, "zenith=") : 0;
}

static void read_sun(sl_atmosphere *air, sl_reader *reader)
{
    sl_reader_numbers(reader, "a direction", 3, air->sun.on);
    if (!(sl_length(air->sun) > 0 && sl_length(air->sun) < 1e100))
        sl_reader_fail(reader, "the way to the sun cannot be 0,0,0, or vast");
}

static void read_occlusion(sl_atmosphere *air, sl_reader *reader)
{
    sl_reader_numbers(reader, "a strength", 1, &air->occlusion);
    if (air->occlusion < 0 || air->occlusion > 1)
        sl_reader_fail(reader, "occlusion runs from 0 to 1");
}

static void read_fog(sl_atmosphere *air, sl_reader *reader)
{
    sl_reader_numbers(reader, "a start", 1, &air->fog_start);
    sl_reader_numbers(reader, "an end", 1, &air->fog_end);
    if (air->fog_end <= air->fog_start)
        sl_reader_fail(reader, "fog must end past its start");
}

static bool read_statement(sl_scene *scene, sl_reader *reader)
{
    if (sl_reader_is(reader, "block"))
        read_blocks(scene, reader, false);
    else if (sl_reader_is(reader, "fill"))
        read_blocks(scene, reader, true);
    else if (sl_reader_is(reader, "box"))
        read_box(scene, reader);
    else if (sl_reader_is(reader, "sprite"))
        read_sprite(scene, reader);
    else if (sl_reader_is(reader, "mesh"))
        read_mesh(scene, reader);
    else if (sl_reader_is(reader, "sky"))
        read_sky(&scene->atmosphere, reader);
    else if (sl_reader_is(reader, "sun"))
        read_sun(&scene->atmosphere, reader);
    else if (sl_reader_is(reader, "occlusion"))
        read_occlusion(&scene->atmosphere, reader);
    else if (sl_reader_is(reader, "shading"))
        scene->atmosphere.shading = (sl_shading)sl_reader_choice(reader, "a mode", "faces|none");
    else if (sl_reader_is(reader, "fog"))
        read_fog(&scene->atmosphere, reader);
    else if (sl_reader_is(reader, "tile"))
        sl_reader_skip(reader);
    else
        return false;
    return true;
}

sl_reader *sl_level_open(sl_scene *scene, const char *path, sl_error *error)
{
    sl_reader *reader = sl_reader_open(path, "sightline-level", VERSION, error);
    if (reader)
        sl_level_read_tiles(scene, reader);
    return reader;
}

bool sl_level_next(sl_scene *scene, sl_reader *reader)
{
    while (sl_level_next_affordable(scene, reader, NULL))
        if (!read_statement(scene, reader))
            return true;
    sl_reader_check(reader, sl_scene_refresh(scene, &reader->cause));
    sl_tree_pack(&scene->tree);
    return false;
}

sl_scene *sl_level_load(const char *path, sl_error *error)
{
    sl_scene *scene = sl_scene_create(error);
    sl_reader *reader = scene ? sl_level_open(scene, path, error) : NULL;
    if (reader) {
        sl_level_next(scene, reader); // if it stops early, closing reports the unknown statement
        if (sl_reader_close(reader, error))
            return scene;
    }
    sl_scene_destroy(scene);
    return NULL;
}
