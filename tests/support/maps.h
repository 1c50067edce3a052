// What the importer's tests share: a small sheet of tiles, and maps around it.
#pragma once

#include "support/support.h"

#include "import/import.h"

// sheet.png has tiles of 4x4 pixels in a row; these are their gids.
enum { RED = 1, GREEN, BLUE, CORNERS, SOFT, SLOPE, PLANK, SHEET_TILES = PLANK, SIDE = 4 };

// CORNERS has a quarter of each colour; SOFT is white with alpha 128.
#define TOP_LEFT 0xFF0000
#define TOP_RIGHT 0x00FF00
#define BOTTOM_LEFT 0x0000FF
#define BOTTOM_RIGHT 0xFFFFFF

#define SHEET_WITH(tiles) \
    "<tileset firstgid='1' name='sheet' tilewidth='4' tileheight='4'><image source='sheet.png'/>" tiles "</tileset>\n"
#define SHEET SHEET_WITH("")
#define MAP_WITH(attributes, body) "<map " attributes " tilewidth='4' tileheight='4'>\n" body "</map>"
#define MAP(width, height, body) MAP_WITH("backgroundcolor='#000000' width='" #width "' height='" #height "'", body)
#define LAYER(attributes, csv) "<layer " attributes "><data encoding='csv'>" csv "</data></layer>\n"
#define OBJECTS(attributes, objects) "<objectgroup " attributes ">" objects "</objectgroup>\n"
#define PROPERTY(name, value) "<properties><property name='" name "' value='" value "'/></properties>"

static inline sl_color sheet_texel(int tile, int x, int y)
{
    static const sl_color plain[] = {
        [RED] = 0xFFFF0000, [GREEN] = 0xFF00FF00, [BLUE] = 0xFF0000FF, [SOFT] = 0x80FFFFFF};
    static const sl_color corners[2][2] = {{TOP_LEFT, TOP_RIGHT}, {BOTTOM_LEFT, BOTTOM_RIGHT}};
    if (tile == CORNERS)
        return 0xFF000000 | corners[y / 2][x / 2];
    if (tile == SLOPE || tile == PLANK)
        return (tile == SLOPE ? x + y >= SIDE - 1 : y == 0) ? 0xFFFFFF00 : 0;
    return plain[tile];
}

static inline void write_sheet(const char *path)
{
    sl_color pixels[SIDE][SHEET_TILES * SIDE];
    for (int y = 0; y < SIDE; y++)
        for (int x = 0; x < SHEET_TILES * SIDE; x++)
            pixels[y][x] = sheet_texel(1 + x / SIDE, x % SIDE, y);
    assert_true(sl_image_save((sl_image){pixels[0], SHEET_TILES * SIDE, SIDE, SHEET_TILES * SIDE}, path, NULL));
}

// Writes map.tmx, whose format is told by its contents, and imports it as out.level.
static inline const outcome *try_import(const char *map, const char *flags)
{
    write_sheet("sheet.png");
    write_text("map.tmx", map);
    remove("out.level");
    return run_program("import map.tmx -o out.level %s", flags);
}

// Gives the summary, and leaves the level in `into`, which must be zero or hold an earlier level.
static inline const char *import_into(level_file *into, const char *map, const char *flags)
{
    const outcome *result = try_import(map, flags);
    sl_error error;
    level_free(into);
    if (result->status != 0)
        fail_msg("%s", result->err);
    if (!level_load(into, "out.level", &error))
        fail_msg("%s", error.message);
    return result->out;
}
