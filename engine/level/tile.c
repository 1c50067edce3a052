// The `tile` statement. Tiles are read in passes of their own, so that one can be used above its definition.
#include "level/level.h"

#include <stdio.h>

enum { MAX_NAME_BYTES = 255, MAX_FRAMES = 256 };

sl_color sl_level_color(sl_reader *reader, const char *name)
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

bool sl_level_flag(sl_reader *reader, const char *key)
{
    return sl_reader_has(reader, key) && sl_reader_choice(reader, key, "no|yes");
}

static void add_tile(sl_scene *scene, sl_reader *reader, const sl_tile_desc *desc)
{
    if (strlen(desc->name) > MAX_NAME_BYTES)
        sl_reader_fail(reader, "the tile's name is over the limit of %d bytes", MAX_NAME_BYTES);
    if (sl_scene_count(scene).tiles == SL_MAX_BLOCK_TILE)
        sl_reader_fail(reader, "a level has at most %d tiles", SL_MAX_BLOCK_TILE);
    if (sl_reader_done(reader))
        sl_reader_check(reader, sl_scene_add_tile(scene, desc, &reader->cause) != 0);
}

static void read_still(sl_scene *scene, sl_reader *reader)
{
    char path[4096];
    sl_tile_desc desc = {.name = sl_reader_text(reader, "a name")};
    if (sl_reader_has(reader, "image=")) {
        sl_reader_resolve(reader, sl_reader_text(reader, "image="), path, sizeof path);
        desc.path = path;
    }
    desc.rect = read_rect(reader, "rect=", desc.path);
    desc.top = read_rect(reader, "top=", desc.path);
    desc.bottom = read_rect(reader, "bottom=", desc.path);
    desc.color = sl_reader_has(reader, "color=") ? sl_level_color(reader, "color=") : 0;
    desc.key = desc.path && sl_reader_has(reader, "key=") ? sl_level_color(reader, "key=") : 0;
    desc.mirrored = sl_level_flag(reader, "mirrored=");
    desc.quarter_turns = sl_reader_has(reader, "turn=") ? sl_reader_choice(reader, "turn=", "0|90|180|270") : 0;
    desc.mipmap = sl_level_flag(reader, "mipmap=");
    desc.translucent = sl_reader_has(reader, "opacity=");
    if (desc.translucent)
        sl_reader_numbers(reader, "opacity=", 1, &desc.opacity);
    add_tile(scene, reader, &desc);
}

static void read_animated(sl_scene *scene, sl_reader *reader)
{
    sl_tile_frame frames[MAX_FRAMES];
    sl_tile_desc desc = {.name = sl_reader_text(reader, "a name"), .frames = frames};
    for (const char *at = sl_reader_text(reader, "frames="); *at && sl_reader_ok(reader); at += *at == ',') {
        char name[MAX_NAME_BYTES + 2];
        const size_t length = strcspn(at, ",");
        snprintf(name, sizeof name, "%.*s", (int)length, at);
        at += length;
        if (desc.frame_count == MAX_FRAMES)
            sl_reader_fail(reader, "a tile has at most %d frames", MAX_FRAMES);
        else if (!(frames[desc.frame_count++].tile = sl_scene_find_tile(scene, name)))
            sl_reader_fail(reader, "no still tile is named '%.80s'", name);
    }
    double seconds[MAX_FRAMES] = {0};
    const char *text = sl_reader_text(reader, "seconds=");
    const bool each = strchr(text, ',');
    if (!sl_parse_numbers(text, each ? desc.frame_count : 1, seconds))
        sl_reader_fail(reader, "seconds= must be one number, or one for each frame, not '%.80s'", text);
    for (int at = 0; at < desc.frame_count; at++)
        frames[at].seconds = seconds[each ? at : 0];
    add_tile(scene, reader, &desc);
}

void sl_level_read_tiles(sl_scene *scene, sl_reader *reader)
{
    bool any_animated = false;
    for (int pass = 0; pass <= any_animated; pass++) {
        while (sl_level_next_affordable(scene, reader, "tile") && sl_reader_is(reader, "tile")) {
            const bool animated = sl_reader_has(reader, "frames=");
            any_animated |= animated;
            if (animated == (pass == 1))
                (animated ? read_animated : read_still)(scene, reader);
            else
                sl_reader_skip(reader);
        }
        sl_reader_rewind(reader);
    }
}
