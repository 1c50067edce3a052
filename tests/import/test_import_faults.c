// Maps that are refused, and what is said of whatever is left out.
#include "support/maps.h"

#include <sys/stat.h>
#include <unistd.h>

#define PACKED(compression, data) \
    MAP(2, 1, SHEET "<layer><data encoding='base64' compression='" compression "'>" data "</data></layer>")

TEST(bad_maps_are_refused_with_place_and_cause)
{
    static const char *const cases[][2] = {
        {"", "map.tmx:1: is not a Tiled map: it is empty"},
        {SHEET, "map.tmx:1: is not a Tiled map, but a 'tileset'"},
        {MAP_WITH("orientation='isometric'", ""), "map.tmx:1: the map is isometric"},
        {"{\"orientation\":\"hexagonal\",\"layers\":[]}", "map.tmx:1: the map is hexagonal"},
        {"<map>\n<layer>", "map.tmx:2: the XML is damaged"},
        {"{\n\"layers\":[", "map.tmx:2: the JSON is damaged"},
        {"{\"width\":1,\"height\":1,\"tilewidth\":4,\"tileheight\":4,\"x\":\"\\\"{\",\"layers\":[\n"
         "{\"type\":\"group\",\"properties\":{}},\n{\"type\":\"group\",\"opacity\":\"0,5\"}]}",
         "map.tmx:3: the group's opacity must be a number"},
        {"<map><layer><data><tile><tile/></tile></data></layer></map>", "a layer's tile cannot hold"},
        {"<!DOCTYPE map [<!ENTITY a 'aa'>]><map/>", "declares entities"},
        {MAP(2, 1, SHEET LAYER("name='a'", "1")), "map.tmx:3: the data of layer 'a' is cut short"},
        {MAP(2, 1, SHEET LAYER("", "1,1,1")), "beyond its declared size"},
        {MAP(2, 1, SHEET LAYER("", "1,4294967296")), "is damaged"},
        {MAP(1, 1, LAYER("", "1")), "in none of the tilesets"},
        {MAP(1, 1, "<tileset source='gone.tsx'/>" LAYER("", "1")), "gone.tsx: No such file"},
        {MAP(100000, 100000, SHEET LAYER("", "1")), "over the limit"},
        {PACKED("zlib", "eJztwTEBAAAAwqD1T20ND6AAAAAAAAAAAAAAAAAAAAAAAAAAeDBOIAAB"), "beyond its declared size"},
        {PACKED("zstd", "KLUv/aAAABAAVAAAEAAAAQD7/znAAgIAEAACABAAAgAQAAIAEAACABAAAgAQAAMAEAA="),
         "beyond its declared size"},
        {PACKED("zlib", "eJxjZmBgYGFgaAAAALAAAA=="), "is damaged"},
        {PACKED("zstd", "AAAA"), "is damaged"},
        {PACKED("", "AAAA*AAAAAAA="), "is damaged"},
        {PACKED("lzma", ""), "'lzma' is none of"},
        {MAP(1, 1, OBJECTS("", "<object template='loop.tx'/>")), "loop.tx:1: a template cannot itself use a template"},
        {MAP(1000000, 1000000, "<imagelayer repeatx='1' repeaty='1'><image source='sheet.png'/></imagelayer>"),
         "limit"},
    };
    write_text("loop.tx", "<template><object template='loop.tx'/></template>");
    for (int at = 0; at < COUNT(cases); at++) {
        const outcome *result = try_import(cases[at][0], "");
        assert_contains(result->err, cases[at][1]);
        assert_int_equal(result->status, 1);
        assert_int_not_equal(access("out.level", F_OK), 0);
    }
}

#define PLAIN MAP(1, 1, SHEET LAYER("name='Ground'", "1"))

TEST(no_file_is_lost_to_a_failed_or_misdirected_import)
{
    assert_contains(try_import(PLAIN, "--solid=Grund")->err, "no layer is named 'Grund'; there are 'Ground'");
    assert_int_equal(symlink("map.tmx", "link.level"), 0);
    static const char *const outputs[] = {"map.tmx", "link.level", "sheet.png", "/dev/full", "no/such.level"};
    for (int at = 0; at < COUNT(outputs); at++) {
        const outcome *result = run_program("import map.tmx -o %s", outputs[at]);
        assert_int_equal(result->status, 1);
        assert_contains(result->err, outputs[at]);
    }
    assert_string_equal(read_text("map.tmx"), PLAIN);
    write_text("old.level", "precious");
    write_text("map.tmx", MAP(2, 1, SHEET LAYER("", "1")));
    assert_int_equal(run_program("import map.tmx -o old.level")->status, 1);
    assert_string_equal(read_text("old.level"), "precious");
}

TEST(what_is_left_out_is_listed)
{
    const outcome *result = try_import(
        MAP(2, 1,
            PROPERTY("gravity", "9") SHEET LAYER("name='Notes' visible='0'", "1,1") LAYER("mode='add'", "1,19") OBJECTS(
                "name='o'",
                "<object><text>Hi</text></object><object type='Boss' gid='1'/>"
                "<object gid='1' x='1e9'/><object template='gone.tx'/>") "<imagelayer><image "
                                                                         "source='gone.png'/></imagelayer><novelty/>"),
        "");
    assert_int_equal(result->status, 0);
    assert_contains(result->err, "map.tmx:6: warning: an image is left out: gone.png: No such file");
    static const char *const listed[] = {"property 'gravity'", "in layer 'Notes' (2 times)", "blend mode 'add'",
                                         "tile 18 of tileset", "the text in layer 'o'",      "class 'Boss'",
                                         "edge of the world",  "template 'gone.tx'",         "image 'gone.png'",
                                         "'novelty'"};
    for (int at = 0; at < COUNT(listed); at++)
        assert_contains(result->out, listed[at]);
    assert_int_equal(run_program("check out.level")->status, 0);
}

TEST(names_stay_data)
{
    write_sheet("a \"b\" #c=d, \xC3\xA9.png");
    write_sheet("x\nblock x 1,1,1.png");
    level_file level = {0};
    const char *summary =
        import_into(&level,
                    MAP(2, 1,
                        "<tileset><tile id='0'><image source='a \"b\" #c=d, \xC3\xA9.png'/></tile>"
                        "<tile id='1'><image source='x&#10;block x 1,1,1.png'/></tile></tileset>" LAYER(
                            "name='Ground&#10;music grim&#13;title x'", "1,2")),
                    "");
    assert_contains(summary, "'Ground?music grim?title x'");
    assert_int_equal(level.plan.music, TUNE_BRIGHT);
    assert_string_equal(level.plan.title, "");
    const sl_scene_counts counts = sl_scene_count(level.scene);
    assert_int_equal(counts.blocks + counts.boxes + counts.sprites, 1);
    level_free(&level);
}

TEST(images_are_found_from_wherever_the_level_is)
{
    try_import(PLAIN, "");
    assert_int_equal(mkdir("deep", 0777) | mkdir("deep/er", 0777) | symlink("deep/er", "short"), 0);
    assert_int_equal(run_program("import map.tmx -o short/a.level")->status, 0);
    assert_contains(read_text("short/a.level"), "image=../../sheet.png ");
    assert_int_equal(run_program("check short/a.level")->status, 0);
}

RUN_TESTS(T(bad_maps_are_refused_with_place_and_cause), T(no_file_is_lost_to_a_failed_or_misdirected_import),
          T(what_is_left_out_is_listed), T(names_stay_data), T(images_are_found_from_wherever_the_level_is))
