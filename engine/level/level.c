// The statements that make a scene, apart from tiles.
#include "level/reader.h"

enum { VERSION = 1, MAX_THINGS = 1 << 20 };

sl_tile sl_level_tile(const sl_scene *scene, sl_reader *reader, const char *name)
{
    const char *text = sl_reader_text(reader, name);
    const sl_tile tile = sl_scene_find_tile(scene, text);
    return tile ? tile : sl_reader_fail(reader, "no tile is named '%.80s'", text);
}

// Each of these reads the rest of its statement and carries it out. It returns false with the reader's `cause`.
typedef bool read_thing(sl_scene *scene, sl_reader *reader, sl_tile tile, bool unpickable);

static bool read_blocks(sl_scene *scene, sl_reader *reader, sl_tile tile, bool unpickable)
{
    sl_cell from, to;
    sl_reader_integers(reader, "a cell", 3, from.on);
    to = from;
    if (sl_reader_is(reader, "fill"))
        sl_reader_integers(reader, "a second cell", 3, to.on);
    return sl_reader_done(reader) && sl_scene_write_blocks(scene, from, to, tile, unpickable, &reader->cause);
}

static bool read_box(sl_scene *scene, sl_reader *reader, sl_tile tile, bool unpickable)
{
    sl_solid solid = {tile, .unpickable = unpickable};
    sl_reader_numbers(reader, "min=", 3, solid.box.min.on);
    sl_reader_numbers(reader, "max=", 3, solid.box.max.on);
    return sl_reader_done(reader) && sl_scene_set_box(scene, scene->boxes.count, solid, &reader->cause);
}

static bool read_sprite(sl_scene *scene, sl_reader *reader, sl_tile tile, bool unpickable)
{
    sl_vec3 centre, size;
    sl_reader_numbers(reader, "at=", 3, centre.on);
    sl_reader_numbers(reader, "size=", 2, size.on);
    const sl_facing facing = (sl_facing)sl_reader_optional_choice(reader, "facing=", "front|camera|up");
    sl_sprite sprite = {tile, facing, centre, size.x, size.y, .unpickable = unpickable};
    sprite.mirrored = sl_reader_optional_choice(reader, "mirrored=", "no|yes");
    sl_reader_optional_numbers(reader, "turn=", 1, &sprite.turn);
    return sl_reader_done(reader) && sl_scene_set_sprite(scene, scene->sprites.count, sprite, &reader->cause);
}

static bool read_mesh(sl_scene *scene, sl_reader *reader, sl_tile tile, bool unpickable)
{
    char path[SL_PATH_BYTES];
    sl_reader_resolve(reader, sl_reader_text(reader, "file="), path);
    sl_vec3 at = sl_vec(0, 0, 0), turn = at, scale = sl_vec(1, 1, 1);
    sl_reader_optional_numbers(reader, "at=", 3, at.on);
    sl_reader_optional_numbers(reader, "turn=", 3, turn.on);
    const char *text = sl_reader_has(reader, "scale=") ? sl_reader_text(reader, "scale=") : "1";
    if (sl_parse_numbers(text, 1, scale.on))
        scale.y = scale.z = scale.x;
    else if (!sl_parse_numbers(text, 3, scale.on))
        sl_reader_fail(reader, "scale= must be one number or three, not '%.80s'", text);
    double m[12] = {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0}; // by rows
    sl_reader_optional_numbers(reader, "matrix=", 12, m);
    const sl_mat4 first = {{{m[0], m[4], m[8]}, {m[1], m[5], m[9]}, {m[2], m[6], m[10]}, {m[3], m[7], m[11], 1}}};
    const sl_mat4 then = sl_mat4_place(at, turn, scale);
    const bool plain = scene->tiles.items[tile].appearance.parts[SL_PART_SIDE].first == 0;
    const sl_shape shape = sl_reader_done(reader) ? sl_level_shape(scene, path, plain, &reader->cause) : 0;
    const sl_mesh mesh = {tile, shape, sl_mat4_multiply(&then, &first), unpickable};
    return shape && sl_scene_set_mesh(scene, scene->meshes.count, mesh, &reader->cause);
}

// Returns whether the statement is one of these.
static bool read_air(sl_atmosphere *air, sl_reader *reader)
{
    if (sl_reader_is(reader, "sky")) {
        air->sky = sl_reader_color(reader, "a colour", false);
        air->zenith = sl_reader_color(reader, "zenith=", true);
    } else if (sl_reader_is(reader, "sun")) {
        sl_reader_numbers(reader, "a direction", 3, air->sun.on);
        if (!(sl_length(air->sun) > 0 && sl_length(air->sun) < 1e100))
            sl_reader_fail(reader, "the way to the sun cannot be 0,0,0, or vast");
    } else if (sl_reader_is(reader, "occlusion")) {
        sl_reader_numbers(reader, "a strength", 1, &air->occlusion);
        if (air->occlusion < 0 || air->occlusion > 1)
            sl_reader_fail(reader, "occlusion runs from 0 to 1");
    } else if (sl_reader_is(reader, "shading")) {
        air->shading = (sl_shading)sl_reader_choice(reader, "a mode", "faces|none");
    } else if (sl_reader_is(reader, "fog")) {
        sl_reader_numbers(reader, "a start", 1, &air->fog_start);
        sl_reader_numbers(reader, "an end", 1, &air->fog_end);
        if (air->fog_end <= air->fog_start)
            sl_reader_fail(reader, "fog must end past its start");
    }
    return reader->taken[0];
}

static sl_reader *begin_level(sl_scene *scene, sl_reader *reader)
{
    if (reader) {
        reader->steps = &scene->steps;
        scene->bvh.built = scene->bvh.nodes.items[0].item_count > 0;
        sl_level_read_tiles(scene, reader);
    }
    return reader;
}

sl_reader *sl_level_open(sl_scene *scene, const char *path, sl_error *error)
{
    return begin_level(scene, sl_reader_open(path, "sightline-level", VERSION, error));
}

sl_reader *sl_level_open_text(sl_scene *scene, const char *path, const char *text, size_t size, sl_error *error)
{
    return begin_level(scene, sl_reader_open_text(path, text, size, "sightline-level", VERSION, error));
}

bool sl_level_next(sl_scene *scene, sl_reader *reader)
{
    while (sl_reader_next(reader)) {
        read_thing *read = sl_reader_is(reader, "block") || sl_reader_is(reader, "fill") ? read_blocks
                           : sl_reader_is(reader, "box")                                 ? read_box
                           : sl_reader_is(reader, "sprite")                              ? read_sprite
                           : sl_reader_is(reader, "mesh")                                ? read_mesh
                                                                                         : NULL;
        if (read) {
            const sl_tile tile = sl_level_tile(scene, reader, "a tile");
            sl_reader_check(reader, read(scene, reader, tile, sl_reader_optional_choice(reader, "pick=", "yes|no")));
            if (scene->boxes.count + scene->sprites.count + scene->meshes.count > MAX_THINGS)
                sl_reader_fail(reader, "a level has at most %d boxes, sprites and meshes", MAX_THINGS);
        } else if (sl_reader_is(reader, "tile")) {
            sl_reader_skip(reader);
        } else if (!read_air(&scene->atmosphere, reader)) {
            return true;
        }
    }
    if (!reader->failed)
        sl_reader_check(reader, sl_scene_refresh(scene, &reader->cause) && sl_bvh_build(&scene->bvh, &reader->cause));
    return false;
}

sl_scene *sl_level_load(const char *path, sl_error *error)
{
    sl_scene *scene = sl_scene_create(error);
    sl_reader *reader = scene ? sl_level_open(scene, path, error) : NULL;
    if (reader)
        sl_level_next(scene, reader); // if it stops early, closing reports the unknown statement
    if (reader && sl_reader_close(reader, error))
        return scene;
    sl_scene_destroy(scene);
    return NULL;
}
