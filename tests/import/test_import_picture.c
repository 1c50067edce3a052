// Imported maps, seen from the front, pixel by pixel.
#include "support/maps.h"

#include "play/world.h"

#include <sys/stat.h>

// The view covers 8x8 cells around the map's top left corner, so positions are Tiled's pixels, from -16 to 15.
enum { HALF = 16, VIEW = 2 * HALF, BLACK = 0 };

typedef struct front_view {
    sl_color pixels[VIEW][VIEW];
} front_view;

static front_view draw(const level_file *level, int map_height, double seconds)
{
    front_view view;
    sl_camera camera;
    const sl_camera_desc desc = {.width = VIEW,
                                 .height = VIEW,
                                 .eye = sl_vec(0, map_height, 200),
                                 .target = sl_vec(0, map_height, 0),
                                 .ortho = 8};
    assert_true(sl_camera_make(&camera, &desc, NULL));
    world *w = world_create(level->scene, &level->plan, NULL, NULL);
    sl_renderer *renderer = sl_renderer_create(&(sl_renderer_desc){.threads = 1}, NULL);
    sl_scene_set_time(level->scene, seconds);
    sl_render(renderer, level->scene, &camera, (sl_image){view.pixels[0], VIEW, VIEW, VIEW}, &(sl_render_options){0});
    sl_renderer_destroy(renderer);
    world_destroy(w);
    return view;
}

static front_view view_of(const char *map, int map_height)
{
    level_file level = {0};
    import_into(&level, map, "");
    const front_view view = draw(&level, map_height, 0);
    level_free(&level);
    return view;
}

#define AT(view, x, y) ((view).pixels[HALF + (y)][HALF + (x)] & 0xFFFFFF)

#define ENCODED(how, data) MAP(2, 1, SHEET "<layer name='a'><data " how ">" data "</data></layer>")
#define JSON_SHEET "{\"firstgid\":1,\"image\":\"sheet.png\",\"tilewidth\":4,\"tileheight\":4}"
#define JSON_MAP(layer) \
    "{\"width\":2,\"height\":1,\"tilewidth\":4,\"tileheight\":4,\"tilesets\":[" JSON_SHEET \
    "],\"layers\":[{\"type\":\"tilelayer\"," layer "}]}"

TEST(every_encoding_gives_the_same_tiles)
{
    static const char *const maps[] = {
        ENCODED("encoding='csv'", "\r\n3,\r\n2147483652\r\n"),
        ENCODED("", "<tile gid='3'/> <tile gid='2147483652'/>"),
        ENCODED("encoding='base64'", "\n AwAAAAQAAIA=\n"),
        ENCODED("encoding='base64' compression='zlib'", "eJxjZmBgYGFgaAAAALAAiA=="),
        ENCODED("encoding='base64' compression='gzip'", "H4sIAAAAAAACA2NmYGBgYWBoAAD9zHeJCAAAAA=="),
        ENCODED("encoding='base64' compression='zstd'", "KLUv/SAIQQAAAwAAAAQAAIA="),
        "\xEF\xBB\xBF" JSON_MAP("\"data\":[3,2147483652]"),
        JSON_MAP("\"data\":\"eJxjZmBgYGFgaAAAALAAiA==\",\"compression\":\"zlib\",\"encoding\":\"base64\""),
        JSON_MAP("\"chunks\":[{\"x\":0,\"y\":0,\"width\":2,\"height\":1,\"data\":\"AwAAAAQAAIA=\"}],\"encoding\":"
                 "\"base64\""),
    };
    for (int at = 0; at < COUNT(maps); at++) {
        const front_view view = view_of(maps[at], 1);
        assert_int_equal(AT(view, 0, 0), 0x0000FF);
        assert_int_equal(AT(view, 4, 0), TOP_RIGHT);
    }
}

TEST(all_flips_are_right_as_blocks_and_as_sprites)
{
    // By the bits horizontal, vertical, diagonal: what is then at the top left, and at the top right.
    static const sl_color wanted[8][2] = {
        {TOP_LEFT, TOP_RIGHT}, {TOP_LEFT, BOTTOM_LEFT}, {BOTTOM_LEFT, BOTTOM_RIGHT}, {TOP_RIGHT, BOTTOM_RIGHT},
        {TOP_RIGHT, TOP_LEFT}, {BOTTOM_LEFT, TOP_LEFT}, {BOTTOM_RIGHT, BOTTOM_LEFT}, {BOTTOM_RIGHT, TOP_RIGHT}};
    for (unsigned bits = 0; bits < 8; bits++) {
        char map[1000];
        snprintf(map, sizeof map, MAP(2, 1, SHEET LAYER("name='Sky'", "%u,0") LAYER("name='Ground'", "0,%u")),
                 bits << 29 | CORNERS, bits << 29 | CORNERS);
        const front_view view = view_of(map, 1);
        for (int x = 0; x < 8; x++)
            assert_int_equal(AT(view, x, 0), wanted[bits][x / 2 % 2]);
    }
}

TEST(chunks_may_be_negative)
{
    const front_view view = view_of(MAP_WITH("infinite='1' width='9' height='3'",
                                             SHEET "<layer><data encoding='csv'><chunk x='-2' y='-1' width='2' "
                                                   "height='1'>1,2</chunk></data></layer><layer><data/></layer>"),
                                    3);
    assert_int_equal(AT(view, -8, -4), 0xFF0000);
    assert_int_equal(AT(view, -1, -1), 0x00FF00);
}

#define WIDE "<tileset firstgid='1' tilewidth='8' tileheight='4'><image source='sheet.png'/></tileset>"

TEST(large_tiles_overlap_in_the_render_order)
{
    const front_view right = view_of(MAP_WITH("width='2' height='1'", WIDE LAYER("", "1,2")), 1);
    const front_view left = view_of(MAP_WITH("width='2' height='1' renderorder='left-up'", WIDE LAYER("", "1,2")), 1);
    assert_int_equal(AT(right, 5, 1), 0x0000FF);
    assert_int_equal(AT(left, 5, 1), 0x00FF00);
}

TEST(tilesets_may_be_external_with_margins_offsets_keys_and_parts)
{
    mkdir("my sets", 0777);
    write_text("my sets/spaced.tsj", "{\"image\":\"..\\\\sheet.png\",\"tilewidth\":2,\"tileheight\":2,\"margin\":1,"
                                     "\"spacing\":2,\"tileoffset\":{\"x\":1,\"y\":-1}}");
    write_text("my sets/parts.tsx", "<tileset tilerendersize='grid'><tile id='5' x='12' y='0' width='4' height='2'>"
                                    "<image source='../sheet.png' trans='ff0000'/></tile></tileset>");
    const front_view view = view_of(MAP(2, 1,
                                        "<tileset firstgid='1' source='my sets/spaced.tsj'/>"
                                        "<tileset firstgid='20' source='my sets/parts.tsx'/>" LAYER("", "3,25")),
                                    1);
    assert_int_equal(AT(view, 1, 1), 0x0000FF);
    assert_int_equal(AT(view, 0, 1) | AT(view, 1, 3), BLACK);
    assert_int_equal(AT(view, 4, 0), BLACK);
    assert_int_equal(AT(view, 7, 3), TOP_RIGHT);
}

TEST(groups_pass_on_offset_opacity_tint_and_hiding)
{
    const front_view view = view_of(
        MAP(2, 1,
            SHEET "<group offsetx='2' opacity='0.5' tintcolor='#ff00ff'>" LAYER(
                "offsety='-3' tintcolor='#ffff00'", "4,5") "</group><group visible='0'>" LAYER("", "2,2") "</group>"),
        1);
    assert_near(AT(view, 5, 0) >> 16, 128, 1);
    assert_near(AT(view, 6, -3) >> 16, 64, 1);
    assert_int_equal((AT(view, 5, 0) & 0xFFFF) | AT(view, 0, 2), 0);
}

TEST(image_layers_repeat_and_may_be_jpeg)
{
    static const char grey_jpeg[] =
        "\xFF\xD8\xFF\xE0\x00\x10\x4A\x46\x49\x46\x00\x01\x01\x00\x00\x01\x00\x01\x00\x00\xFF\xDB\x00\x43\x00\xFF\xFF"
        "\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF"
        "\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF"
        "\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xC0\x00\x0B\x08\x00\x03\x00\x03\x01\x01\x11\x00\xFF\xC4\x00\x14\x00\x01"
        "\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\xFF\xC4\x00\x14\x10\x01\x00\x00\x00\x00\x00"
        "\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\xFF\xDA\x00\x08\x01\x01\x00\x00\x3F\x00\x3F\xFF\xD9";
    FILE *file = fopen("grey.jpg", "wb");
    assert_int_equal(fwrite(grey_jpeg, sizeof grey_jpeg - 1, 1, file), 1);
    fclose(file);
    const front_view view =
        view_of(MAP(4, 1, "<imagelayer repeatx='1' offsety='2'><image source='grey.jpg'/></imagelayer>"), 1);
    assert_int_equal(AT(view, 15, 2), 0x808080);
    assert_int_equal(AT(view, 15, 1), BLACK);
}

TEST(objects_are_scaled_flipped_turned_and_taken_from_templates)
{
    write_text("sheet.tsx", SHEET);
    write_text("big.tx", "<template><tileset firstgid='11' source='sheet.tsx'/>"
                         "<object gid='14' width='8' height='4' rotation='180'/></template>");
    const front_view view =
        view_of(MAP(1, 1,
                    SHEET OBJECTS("", "<object template='big.tx' x='0' y='0' rotation='90'/>"
                                      "<object gid='2147483652' x='-12' y='0' width='8' height='8'/>"
                                      "<object gid='3' x='8' y='-8' rotation='45'/>")),
                1);
    assert_int_equal(AT(view, 3, 3), TOP_LEFT);
    assert_int_equal(AT(view, 0, 7), BOTTOM_RIGHT);
    assert_int_equal(AT(view, -9, -5), TOP_RIGHT);
    assert_int_equal(AT(view, 10, -7), 0x0000FF);
    assert_int_equal(AT(view, 8, -11), BLACK);
}

TEST(each_animation_keeps_its_own_frames_and_times)
{
    level_file level = {0};
    import_into(&level,
                MAP(2, 1,
                    SHEET_WITH("<tile id='0'><animation><frame tileid='1' duration='100'/>"
                               "<frame tileid='0' duration='300'/></animation></tile>"
                               "<tile id='1'><animation><frame tileid='2' duration='100'/></animation></tile>")
                        LAYER("", "1,2")),
                "");
    assert_int_equal(AT(draw(&level, 1, 0.05), 0, 0), 0x00FF00);
    assert_int_equal(AT(draw(&level, 1, 0.35), 0, 0), 0xFF0000);
    assert_int_equal(AT(draw(&level, 1, 0.45), 0, 0), 0x00FF00);
    assert_int_equal(AT(draw(&level, 1, 0.45), 4, 0), 0x0000FF);
    level_free(&level);
}

TEST(the_later_layer_is_seen_whatever_the_roles)
{
    static const char *const names[] = {"Ground", "Coins", "Foreground", "Background", "Ladders"};
    for (int at = 0; at < 125; at++) {
        char map[1000];
        snprintf(map, sizeof map,
                 MAP(3, 1, SHEET LAYER("name='%s'", "1,1,1") LAYER("name='%s'", "0,2,2") LAYER("name='%s'", "0,0,3")),
                 names[at % 5], names[at / 5 % 5], names[at / 25]);
        const front_view view = view_of(map, 1);
        for (int cell = 0; cell < 3; cell++)
            assert_int_equal(AT(view, 4 * cell, 0), 0xFF0000 >> 8 * cell);
    }
}

RUN_TESTS(T(every_encoding_gives_the_same_tiles), T(all_flips_are_right_as_blocks_and_as_sprites),
          T(chunks_may_be_negative), T(large_tiles_overlap_in_the_render_order),
          T(tilesets_may_be_external_with_margins_offsets_keys_and_parts),
          T(groups_pass_on_offset_opacity_tint_and_hiding), T(image_layers_repeat_and_may_be_jpeg),
          T(objects_are_scaled_flipped_turned_and_taken_from_templates),
          T(each_animation_keeps_its_own_frames_and_times), T(the_later_layer_is_seen_whatever_the_roles))
