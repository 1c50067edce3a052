// The `tile` statement. Tiles are read in passes of their own, so that one can be used above its definition.
#include "level/reader.h"

#include <stdio.h>

enum { MAX_NAME_BYTES = 255, MAX_FRAMES = 256 };

static sl_rect read_rect(sl_reader *reader, const char *key, bool has_image)
{
    int numbers[4];
    if (!sl_reader_has(reader, key))
        return (sl_rect){0};
    sl_reader_integers(reader, key, 4, numbers);
    if (!has_image)
        sl_reader_fail(reader, "%s needs an image= to be a part of", key);
    if (numbers[2] < 1 || numbers[3] < 1)
        sl_reader_fail(reader, "%s needs a width and a height of 1 or more", key);
    return (sl_rect){numbers[0], numbers[1], numbers[2], numbers[3]};
}

static void read_still(sl_reader *reader, sl_tile_desc *desc, char path[SL_PATH_BYTES])
{
    if (sl_reader_has(reader, "image=")) {
        desc->path = sl_reader_resolve(reader, sl_reader_text(reader, "image="), path);
        desc->key = sl_reader_color(reader, "key=", true);
    }
    desc->rect = read_rect(reader, "rect=", desc->path);
    desc->top = read_rect(reader, "top=", desc->path);
    desc->bottom = read_rect(reader, "bottom=", desc->path);
    desc->color = sl_reader_color(reader, "color=", true);
    desc->mirrored = sl_reader_optional_choice(reader, "mirrored=", "no|yes");
    desc->quarter_turns = sl_reader_optional_choice(reader, "turn=", "0|90|180|270");
    desc->mipmap = sl_reader_optional_choice(reader, "mipmap=", "no|yes");
    desc->translucent = sl_reader_optional_numbers(reader, "opacity=", 1, &desc->opacity);
}

// Returns how many there are.
static int read_frames(const sl_scene *scene, sl_reader *reader, sl_tile_frame frames[MAX_FRAMES])
{
    int count = 0;
    for (const char *at = sl_reader_text(reader, "frames="); *at; at += strcspn(at, ","), at += *at == ',') {
        char name[MAX_NAME_BYTES + 2];
        snprintf(name, sizeof name, "%.*s", (int)strcspn(at, ","), at);
        if (count == MAX_FRAMES)
            return sl_reader_fail(reader, "a tile has at most %d frames", MAX_FRAMES);
        if (!(frames[count++].tile = sl_scene_find_tile(scene, name)))
            return sl_reader_fail(reader, "no still tile is named '%.80s'", name);
    }
    double seconds[MAX_FRAMES] = {0};
    const char *text = sl_reader_text(reader, "seconds=");
    const bool each = strchr(text, ',');
    if (!sl_parse_numbers(text, each ? count : 1, seconds))
        return sl_reader_fail(reader, "seconds= must be one number, or one for each frame, not '%.80s'", text);
    for (int at = 0; at < count; at++)
        frames[at].seconds = seconds[each ? at : 0];
    return count;
}

static void read_tile(sl_scene *scene, sl_reader *reader)
{
    char path[SL_PATH_BYTES];
    sl_tile_frame frames[MAX_FRAMES];
    sl_tile_desc desc = {.name = sl_reader_text(reader, "a name"), .frames = frames};
    if (sl_reader_has(reader, "frames="))
        desc.frame_count = read_frames(scene, reader, frames);
    else
        read_still(reader, &desc, path);
    if (strlen(desc.name) > MAX_NAME_BYTES)
        sl_reader_fail(reader, "the tile's name is over the limit of %d bytes", MAX_NAME_BYTES);
    if (scene->tiles.count > SL_MAX_BLOCK_TILE)
        sl_reader_fail(reader, "a level has at most %d tiles", SL_MAX_BLOCK_TILE);
    if (sl_reader_done(reader))
        sl_reader_check(reader, sl_scene_add_tile(scene, &desc, &reader->cause));
}

void sl_level_read_tiles(sl_scene *scene, sl_reader *reader)
{
    char *const top = reader->next;
    const int top_line = reader->line;
    bool any_animated = false;
    for (int pass = 0; pass <= any_animated; pass++) {
        while (sl_reader_find(reader, 't')) {
            const bool animated = sl_reader_has(reader, "frames=");
            any_animated |= animated;
            if (sl_reader_is(reader, "tile") && animated == (pass == 1))
                read_tile(scene, reader);
            sl_reader_skip(reader);
        }
        reader->next = top;
        reader->line = top_line;
    }
}
