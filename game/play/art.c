#include "play/art.h"

#include "play/data.h"

#include <stdio.h>
#include <string.h>

enum { NAME_BYTES = 96, MOST_REPEATS = 12 };
static const char PREFIX[] = "game:";

bool art_is_own_tile(const sl_scene *scene, sl_tile tile)
{
    return strncmp(sl_scene_tile_name(scene, tile), PREFIX, sizeof PREFIX - 1) == 0;
}

bool art_load_sheet(sl_image *image, const char *sheet, sl_error *error)
{
    char name[NAME_BYTES], path[PATH_BYTES];
    snprintf(name, sizeof name, "art/%s", sheet);
    return data_path(path, name, error) && sl_image_load(image, path, error);
}

static bool cut_frame(sl_image sheet, const clip *c, int frame, sl_image *part, sl_error *error)
{
    const sl_rect r = c->first;
    const int columns = (int)fmax((sheet.width - r.x) / (double)r.width, 1);
    const int x = r.x + frame % columns * r.width, y = r.y + frame / columns * r.height;
    if (x + r.width > sheet.width || y + r.height > sheet.height)
        return sl_fail(error, "art/%s: the image is too small for frame %d of '%s'", c->sheet, frame, c->name);
    *part = (sl_image){sl_image_row(sheet, y) + x, r.width, r.height, sheet.stride};
    return true;
}

static const char *frame_name(const clip *c, int frame, char name[NAME_BYTES])
{
    snprintf(name, NAME_BYTES, "%s%s.%d", PREFIX, c->name, frame);
    return name;
}

static bool add_frames(sl_scene *scene, const clip *c, sl_image sheet, int first, sl_error *error)
{
    for (int frame = 0; frame < c->frames; frame++) {
        char name[NAME_BYTES];
        sl_tile_desc desc = {.name = frame_name(c, first + frame, name)};
        if (!cut_frame(sheet, c, frame, &desc.image, error) || !sl_scene_add_tile(scene, &desc, error))
            return false;
    }
    return true;
}

static bool add_clip(sl_scene *scene, const clip *c, sl_error *error)
{
    sl_image sheet = {0};
    bool added = art_load_sheet(&sheet, c->sheet, error) && add_frames(scene, c, sheet, 0, error);
    for (int y = 0; y < sheet.height; y++)
        for (int x = 0; x < sheet.width; x++)
            sl_image_row(sheet, y)[x] |= 0xFFFFFF;
    added = added && add_frames(scene, c, sheet, c->frames, error);
    sl_image_free(&sheet);
    return added;
}

sl_tile art_frames(sl_scene *scene, const clip *c, sl_error *error)
{
    char name[NAME_BYTES];
    if (!sl_scene_find_tile(scene, frame_name(c, 0, name)) && !add_clip(scene, c, error))
        return 0;
    const sl_tile first = sl_scene_find_tile(scene, frame_name(c, 0, name));
    const int last = 2 * c->frames - 1;
    if (sl_scene_find_tile(scene, frame_name(c, last, name)) == first + last)
        return first;
    sl_fail(error, "tile names that begin with '%s' are the game's own", PREFIX);
    return 0;
}

sl_tile art_translucent(sl_scene *scene, const clip *c, sl_error *error)
{
    char name[NAME_BYTES];
    sl_tile_desc desc = {.name = frame_name(c, 0, name), .translucent = true, .opacity = 1};
    sl_tile tile = sl_scene_find_tile(scene, name);
    sl_image sheet = {0};
    if (!tile && art_load_sheet(&sheet, c->sheet, error) && cut_frame(sheet, c, 0, &desc.image, error))
        tile = sl_scene_add_tile(scene, &desc, error);
    sl_image_free(&sheet);
    return tile;
}

static sl_tile add_repeated(sl_scene *scene, const char *name, sl_image frame, int across, int up, sl_error *error)
{
    sl_tile_desc desc = {.name = name, .top = {0, 0, across * frame.width, frame.height}};
    desc.bottom = desc.top;
    if (!sl_image_create(&desc.image, across * frame.width, up * frame.height, error))
        return 0;
    for (int y = 0; y < desc.image.height; y++)
        for (int x = 0; x < desc.image.width; x++)
            sl_image_row(desc.image, y)[x] = sl_image_row(frame, y % frame.height)[x % frame.width];
    const sl_tile tile = sl_scene_add_tile(scene, &desc, error);
    sl_image_free(&desc.image);
    return tile;
}

sl_tile art_repeated(sl_scene *scene, const clip *c, double width, double height, sl_error *error)
{
    const int across = (int)sl_clamp(width + 0.5, 1, MOST_REPEATS), up = (int)sl_clamp(height + 0.5, 1, MOST_REPEATS);
    char name[NAME_BYTES];
    snprintf(name, sizeof name, "%s%s.%dx%d", PREFIX, c->name, across, up);
    sl_tile tile = sl_scene_find_tile(scene, name);
    sl_image sheet = {0}, frame = {NULL, 1, 1, 1};
    if (!tile && art_load_sheet(&sheet, c->sheet, error) && cut_frame(sheet, c, 0, &frame, error))
        tile = add_repeated(scene, name, frame, across, up, error);
    sl_image_free(&sheet);
    return tile;
}
