// The statements that make a scene. Tiles are read in a pass of their own, so that one can be used above its
// definition.
#include "sightline/level.h"

#include "level/reader.h"
#include "scene/scene.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    VERSION = 1,
    MAX_BOXES_AND_SPRITES = 1 << 20,
    MAX_CELLS_WRITTEN = 1 << 27, // or a few lines could fill the same cells over and over for minutes
    MAX_NAME_BYTES = 255,
};

static void pass_on(sl_reader *reader, bool succeeded, const sl_error *cause)
{
    if (!succeeded)
        sl_reader_fail(reader, "%s", cause->message);
}

static sl_color read_color(sl_reader *reader, const char *name)
{
    const char *text = sl_reader_text(reader, name);
    if (text[0] == '#' && strlen(text) == 7 && strspn(text + 1, "0123456789abcdefABCDEF") == 6)
        return 0xFF000000 | (sl_color)strtoul(text + 1, NULL, 16);
    sl_reader_fail(reader, "%s must be written as #RRGGBB, not '%.80s'", name, text);
    return 0;
}

static sl_rect read_rect(sl_reader *reader, const char *key, bool has_image)
{
    int numbers[4] = {0};
    if (!sl_reader_has(reader, key))
        return (sl_rect){0};
    sl_reader_integers(reader, key, 4, numbers);
    if (!has_image)
        sl_reader_fail(reader, "%s needs an image= to be a part of", key);
    if (numbers[2] < 1 || numbers[3] < 1)
        sl_reader_fail(reader, "%s needs a width and a height of 1 or more", key);
    return (sl_rect){numbers[0], numbers[1], numbers[2], numbers[3]};
}

static void read_path(sl_reader *reader, char *path, size_t size)
{
    const char *written = sl_reader_text(reader, "image="), *slash = strrchr(reader->path, '/');
    const int folder_length = slash && written[0] != '/' && written[0] != '\\' ? (int)(slash + 1 - reader->path) : 0;
    if (snprintf(path, size, "%.*s%s", folder_length, reader->path, written) >= (int)size)
        sl_reader_fail(reader, "the image's path is too long");
    else
        for (char *backslash = path + folder_length; (backslash = strchr(backslash, '\\'));)
            *backslash = '/';
}

static void read_tile(sl_scene *scene, sl_reader *reader)
{
    char path[4096];
    sl_tile_desc desc = {.name = sl_reader_text(reader, "a name")};
    if (sl_reader_has(reader, "image=")) {
        read_path(reader, path, sizeof path);
        desc.path = path;
    }
    desc.rect = read_rect(reader, "rect=", desc.path);
    desc.top = read_rect(reader, "top=", desc.path);
    desc.bottom = read_rect(reader, "bottom=", desc.path);
    desc.color = sl_reader_has(reader, "color=") ? read_color(reader, "color=") : 0;
    if (strlen(desc.name) > MAX_NAME_BYTES)
        sl_reader_fail(reader, "the tile's name is over the limit of %d bytes", MAX_NAME_BYTES);
    if (sl_scene_count(scene).tiles == SL_MAX_BLOCK_TILE)
        sl_reader_fail(reader, "a level has at most %d tiles", SL_MAX_BLOCK_TILE);
    sl_error cause;
    if (sl_reader_done(reader))
        pass_on(reader, sl_scene_add_tile(scene, &desc, &cause) != 0, &cause);
}

sl_tile sl_level_tile(const sl_scene *scene, sl_reader *reader, const char *name)
{
    const char *text = sl_reader_text(reader, name);
    const sl_tile tile = sl_scene_find_tile(scene, text);
    if (!tile)
        sl_reader_fail(reader, "no tile is named '%.80s'", text);
    return tile;
}

static void read_blocks(sl_scene *scene, sl_reader *reader, bool two_corners)
{
    const sl_tile tile = sl_level_tile(scene, reader, "a tile");
    sl_cell from, to;
    sl_reader_integers(reader, "a cell", 3, from.on);
    to = from;
    if (two_corners)
        sl_reader_integers(reader, "a second cell", 3, to.on);
    sl_error cause;
    if (sl_reader_done(reader))
        pass_on(reader, sl_scene_write_blocks(scene, from, to, tile, &cause), &cause);
    if (scene->grid.cells_written > MAX_CELLS_WRITTEN)
        sl_reader_fail(reader, "the level has now written more than the limit of %d cells", MAX_CELLS_WRITTEN);
}

static bool has_room_for_thing(const sl_scene *scene, sl_reader *reader)
{
    if (scene->boxes.count + scene->sprites.count >= MAX_BOXES_AND_SPRITES)
        sl_reader_fail(reader, "a level has at most %d boxes and sprites", MAX_BOXES_AND_SPRITES);
    return sl_reader_done(reader);
}

static void read_box(sl_scene *scene, sl_reader *reader)
{
    sl_solid solid = {.tile = sl_level_tile(scene, reader, "a tile")};
    sl_reader_numbers(reader, "min=", 3, solid.box.min.on);
    sl_reader_numbers(reader, "max=", 3, solid.box.max.on);
    sl_error cause;
    if (has_room_for_thing(scene, reader))
        pass_on(reader, sl_scene_set_box(scene, scene->boxes.count, solid, &cause), &cause);
}

static void read_sprite(sl_scene *scene, sl_reader *reader)
{
    sl_sprite sprite = {.tile = sl_level_tile(scene, reader, "a tile")};
    double size[2];
    sl_reader_numbers(reader, "at=", 3, sprite.centre.on);
    sl_reader_numbers(reader, "size=", 2, size);
    sprite.width = size[0];
    sprite.height = size[1];
    if (sl_reader_has(reader, "facing="))
        sprite.facing = (sl_facing)sl_reader_choice(reader, "facing=", "front|camera");
    if (sl_reader_has(reader, "mirrored="))
        sprite.mirrored = sl_reader_choice(reader, "mirrored=", "no|yes");
    sl_error cause;
    if (has_room_for_thing(scene, reader))
        pass_on(reader, sl_scene_set_sprite(scene, scene->sprites.count, sprite, &cause), &cause);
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
    else if (sl_reader_is(reader, "sky"))
        scene->atmosphere.sky = read_color(reader, "a colour");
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
    while (reader && sl_reader_find(reader, "tile") && sl_reader_is(reader, "tile"))
        read_tile(scene, reader);
    if (reader)
        sl_reader_rewind(reader);
    return reader;
}

bool sl_level_next(sl_scene *scene, sl_reader *reader)
{
    while (sl_reader_next(reader))
        if (!read_statement(scene, reader))
            return true;
    sl_error cause;
    pass_on(reader, sl_scene_refresh(scene, &cause), &cause);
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
