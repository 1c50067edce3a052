// Imported maps, seen from the front, pixel by pixel.
#include "support/channels.h"
#include "support/maps.h"

#include "play/world.h"

#include <sightline/file.h>

#include <sys/stat.h>

// The view covers 8x8 cells around the map's top left corner, so positions are Tiled's pixels, from -16 to 15.
enum { HALF_VIEW = 16, VIEW_SIDE = 2 * HALF_VIEW, BLACK = 0 };

typedef struct front_view {
    sl_color pixels[VIEW_SIDE][VIEW_SIDE];
} front_view;

static front_view draw(const level_file *level, int map_height, double seconds)
{
    const sl_camera_desc camera_desc = {
        .width = VIEW_SIDE,
        .height = VIEW_SIDE,
        .eye = sl_vec(0, map_height, 200),
        .target = sl_vec(0, map_height, 0),
        .ortho = 8,
    };
    sl_camera camera;
    assert_true(sl_camera_make(&camera, &camera_desc, NULL));

    // The world puts the actors into the scene.
    world *game = world_create(level->scene, &level->plan, NULL, NULL);
    sl_renderer *renderer = sl_renderer_create(&(sl_renderer_desc){.threads = 1}, NULL);
    front_view view;
    const sl_image frame = {.pixels = view.pixels[0], .width = VIEW_SIDE, .height = VIEW_SIDE, .stride = VIEW_SIDE};
    sl_scene_set_time(level->scene, seconds);
    sl_render(renderer, level->scene, &camera, frame, &(sl_render_options){0});
    sl_renderer_destroy(renderer);
    world_destroy(game);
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

static sl_color color_at(const front_view *view, int x, int y)
{
    return view->pixels[HALF_VIEW + y][HALF_VIEW + x] & RGB_MASK;
}

static const char *xml_encoded(const char *attributes, const char *data)
{
    const char *layer = text_format("<layer name='a'><data %s>%s</data></layer>", attributes, data);
    return TMX_MAP(2, 1, TMX_SHEET, layer);
}

static const char *json_encoded(const char *members)
{
    return text_format("{\"width\":2,\"height\":1,\"tilewidth\":4,\"tileheight\":4,"
                       "\"tilesets\":[{\"firstgid\":1,\"image\":\"sheet.png\",\"tilewidth\":4,\"tileheight\":4}],"
                       "\"layers\":[{\"type\":\"tilelayer\",%s}]}",
                       members);
}

// Each map holds BLUE, and then CORNERS flipped horizontally.
TEST(every_encoding_gives_the_same_tiles)
{
    const char *byte_order_mark = "\xEF\xBB\xBF";
    const char *const maps[] = {
        xml_encoded("encoding='csv'", "\r\n3,\r\n2147483652\r\n"),
        xml_encoded("", "<tile gid='3'/> <tile gid='2147483652'/>"),
        xml_encoded("encoding='base64'", "\n AwAAAAQAAIA=\n"),
        xml_encoded("encoding='base64' compression='zlib'", "eJxjZmBgYGFgaAAAALAAiA=="),
        xml_encoded("encoding='base64' compression='gzip'", "H4sIAAAAAAACA2NmYGBgYWBoAAD9zHeJCAAAAA=="),
        xml_encoded("encoding='base64' compression='zstd'", "KLUv/SAIQQAAAwAAAAQAAIA="),
        JOIN(byte_order_mark, json_encoded("\"data\":[3,2147483652]")),
        json_encoded("\"data\":\"eJxjZmBgYGFgaAAAALAAiA==\",\"compression\":\"zlib\",\"encoding\":\"base64\""),
        json_encoded("\"chunks\":[{\"x\":0,\"y\":0,\"width\":2,\"height\":1,\"data\":\"AwAAAAQAAIA=\"}],"
                     "\"encoding\":\"base64\""),
    };
    for (int at = 0; at < SL_LENGTH(maps); at++) {
        const front_view view = view_of(maps[at], 1);
        assert_int_equal(color_at(&view, 0, 0), 0x0000FF);
        assert_int_equal(color_at(&view, 4, 0), TOP_RIGHT);
    }
}

TEST(all_flips_are_right_as_blocks_and_as_sprites)
{
    // What is at each end of the tile's top edge, by a gid's top three bits: horizontal, vertical and diagonal.
    static const struct {
        sl_color left, right;
    } TOP_EDGES[] = {
        {.left = TOP_LEFT, .right = TOP_RIGHT},       {.left = TOP_LEFT, .right = BOTTOM_LEFT},
        {.left = BOTTOM_LEFT, .right = BOTTOM_RIGHT}, {.left = TOP_RIGHT, .right = BOTTOM_RIGHT},
        {.left = TOP_RIGHT, .right = TOP_LEFT},       {.left = BOTTOM_LEFT, .right = TOP_LEFT},
        {.left = BOTTOM_RIGHT, .right = BOTTOM_LEFT}, {.left = BOTTOM_RIGHT, .right = TOP_RIGHT},
    };
    for (int flips = 0; flips < SL_LENGTH(TOP_EDGES); flips++) {
        const unsigned gid = (unsigned)flips << 29 | CORNERS;
        const char *sprite = tmx_layer("name='Sky'", text_format("%u,0", gid));
        const char *block = tmx_layer("name='Ground'", text_format("0,%u", gid));
        const front_view view = view_of(TMX_MAP(2, 1, TMX_SHEET, sprite, block), 1);
        for (int x = 0; x < 8; x++) {
            const bool is_left_half = x % 4 < 2;
            const sl_color expected = is_left_half ? TOP_EDGES[flips].left : TOP_EDGES[flips].right;
            assert_int_equal(color_at(&view, x, 0), expected);
        }
    }
}

TEST(chunks_may_be_negative)
{
    const char *layers = "<layer><data encoding='csv'>"
                         "<chunk x='-2' y='-1' width='2' height='1'>1,2</chunk>"
                         "</data></layer>"
                         "<layer><data/></layer>";
    const char *map = tmx_map_with("infinite='1' width='9' height='3'", JOIN(TMX_SHEET, layers));
    const front_view view = view_of(map, 3);
    assert_int_equal(color_at(&view, -8, -4), 0xFF0000);
    assert_int_equal(color_at(&view, -1, -1), 0x00FF00);
}

TEST(large_tiles_overlap_in_the_render_order)
{
    const char *wide_tiles = "<tileset firstgid='1' tilewidth='8' tileheight='4'><image source='sheet.png'/></tileset>";
    const char *body = JOIN(wide_tiles, tmx_layer("", "1,2"));
    const front_view rightwards = view_of(tmx_map_with("width='2' height='1'", body), 1);
    const front_view leftwards = view_of(tmx_map_with("width='2' height='1' renderorder='left-up'", body), 1);
    assert_int_equal(color_at(&rightwards, 5, 1), 0x0000FF);
    assert_int_equal(color_at(&leftwards, 5, 1), 0x00FF00);
}

TEST(tilesets_may_be_external_with_margins_offsets_keys_and_parts)
{
    mkdir("my sets", 0777);
    write_text("my sets/spaced.tsj", "{\"image\":\"..\\\\sheet.png\",\"tilewidth\":2,\"tileheight\":2,"
                                     "\"margin\":1,\"spacing\":2,\"tileoffset\":{\"x\":1,\"y\":-1}}");
    write_text("my sets/parts.tsx", "<tileset tilerendersize='grid'>"
                                    "<tile id='5' x='12' y='0' width='4' height='2'>"
                                    "<image source='../sheet.png' trans='ff0000'/>"
                                    "</tile></tileset>");
    const char *tilesets = "<tileset firstgid='1' source='my sets/spaced.tsj'/>"
                           "<tileset firstgid='20' source='my sets/parts.tsx'/>";
    const front_view view = view_of(TMX_MAP(2, 1, tilesets, tmx_layer("", "3,25")), 1);
    assert_int_equal(color_at(&view, 1, 1), 0x0000FF);
    assert_int_equal(color_at(&view, 0, 1), BLACK);
    assert_int_equal(color_at(&view, 1, 3), BLACK);
    assert_int_equal(color_at(&view, 4, 0), BLACK);
    assert_int_equal(color_at(&view, 7, 3), TOP_RIGHT);
}

TEST(groups_pass_on_offset_opacity_tint_and_hiding)
{
    const char *yellow = tmx_layer("offsety='-3' tintcolor='#ffff00'", "4,5");
    const char *magenta = JOIN("<group offsetx='2' opacity='0.5' tintcolor='#ff00ff'>", yellow, "</group>");
    const char *hidden = JOIN("<group visible='0'>", tmx_layer("", "2,2"), "</group>");
    const front_view view = view_of(TMX_MAP(2, 1, TMX_SHEET, magenta, hidden), 1);

    // The two tints leave only red.
    assert_near(color_at(&view, 5, 0) >> 16, 128, 1);
    assert_near(color_at(&view, 6, -3) >> 16, 64, 1);
    assert_int_equal(color_at(&view, 5, 0) & 0xFFFF, 0);
    assert_int_equal(color_at(&view, 0, 2), BLACK);
}

TEST(image_layers_repeat_and_may_be_jpeg)
{
    static const char GREY_JPEG[] =
        "\xFF\xD8\xFF\xE0\x00\x10\x4A\x46\x49\x46\x00\x01\x01\x00\x00\x01\x00\x01\x00\x00\xFF\xDB\x00\x43\x00\xFF\xFF"
        "\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF"
        "\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF"
        "\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xC0\x00\x0B\x08\x00\x03\x00\x03\x01\x01\x11\x00\xFF\xC4\x00\x14\x00\x01"
        "\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\xFF\xC4\x00\x14\x10\x01\x00\x00\x00\x00\x00"
        "\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\xFF\xDA\x00\x08\x01\x01\x00\x00\x3F\x00\x3F\xFF\xD9";
    assert_true(sl_file_write("grey.jpg", GREY_JPEG, sizeof GREY_JPEG - 1, NULL));
    const char *layer = "<imagelayer repeatx='1' offsety='2'><image source='grey.jpg'/></imagelayer>";
    const front_view view = view_of(TMX_MAP(4, 1, layer), 1);
    assert_int_equal(color_at(&view, 15, 2), 0x808080);
    assert_int_equal(color_at(&view, 15, 1), BLACK);
}

TEST(objects_are_scaled_flipped_turned_and_taken_from_templates)
{
    write_text("sheet.tsx", TMX_SHEET);
    write_text("big.tx", "<template>"
                         "<tileset firstgid='11' source='sheet.tsx'/>"
                         "<object gid='14' width='8' height='4' rotation='180'/>"
                         "</template>");
    const char *objects = tmx_objects("", "<object template='big.tx' x='0' y='0' rotation='90'/>"
                                          "<object gid='2147483652' x='-12' y='0' width='8' height='8'/>"
                                          "<object gid='3' x='8' y='-8' rotation='45'/>");
    const front_view view = view_of(TMX_MAP(1, 1, TMX_SHEET, objects), 1);
    assert_int_equal(color_at(&view, 3, 3), TOP_LEFT);
    assert_int_equal(color_at(&view, 0, 7), BOTTOM_RIGHT);
    assert_int_equal(color_at(&view, -9, -5), TOP_RIGHT);
    assert_int_equal(color_at(&view, 10, -7), 0x0000FF);
    assert_int_equal(color_at(&view, 8, -11), BLACK);
}

static sl_color color_when(const level_file *level, double seconds, int x)
{
    const front_view view = draw(level, 1, seconds);
    return color_at(&view, x, 0);
}

TEST(each_animation_keeps_its_own_frames_and_times)
{
    const char *green_then_red = tmx_tile(0, "<animation>"
                                             "<frame tileid='1' duration='100'/>"
                                             "<frame tileid='0' duration='300'/>"
                                             "</animation>");
    const char *always_blue = tmx_tile(1, "<animation><frame tileid='2' duration='100'/></animation>");
    const char *sheet = tmx_sheet_with(JOIN(green_then_red, always_blue));
    level_file level = {0};
    import_into(&level, TMX_MAP(2, 1, sheet, tmx_layer("", "1,2")), "");
    assert_int_equal(color_when(&level, 0.05, 0), 0x00FF00);
    assert_int_equal(color_when(&level, 0.35, 0), 0xFF0000);
    assert_int_equal(color_when(&level, 0.45, 0), 0x00FF00);
    assert_int_equal(color_when(&level, 0.45, 4), 0x0000FF);
    level_free(&level);
}

static void assert_later_layers_are_seen(const char *first_name, const char *second_name, const char *third_name)
{
    const char *red = tmx_layer(text_format("name='%s'", first_name), "1,1,1");
    const char *green = tmx_layer(text_format("name='%s'", second_name), "0,2,2");
    const char *blue = tmx_layer(text_format("name='%s'", third_name), "0,0,3");
    const front_view view = view_of(TMX_MAP(3, 1, TMX_SHEET, red, green, blue), 1);
    assert_int_equal(color_at(&view, 0, 0), 0xFF0000);
    assert_int_equal(color_at(&view, 4, 0), 0x00FF00);
    assert_int_equal(color_at(&view, 8, 0), 0x0000FF);
}

TEST(the_later_layer_is_seen_whatever_the_roles)
{
    static const char *const NAMES[] = {"Ground", "Coins", "Foreground", "Background", "Ladders"};
    for (int first = 0; first < SL_LENGTH(NAMES); first++)
        for (int second = 0; second < SL_LENGTH(NAMES); second++)
            for (int third = 0; third < SL_LENGTH(NAMES); third++)
                assert_later_layers_are_seen(NAMES[first], NAMES[second], NAMES[third]);
}

RUN_TESTS(T(every_encoding_gives_the_same_tiles), T(all_flips_are_right_as_blocks_and_as_sprites),
          T(chunks_may_be_negative), T(large_tiles_overlap_in_the_render_order),
          T(tilesets_may_be_external_with_margins_offsets_keys_and_parts),
          T(groups_pass_on_offset_opacity_tint_and_hiding), T(image_layers_repeat_and_may_be_jpeg),
          T(objects_are_scaled_flipped_turned_and_taken_from_templates),
          T(each_animation_keeps_its_own_frames_and_times), T(the_later_layer_is_seen_whatever_the_roles))
