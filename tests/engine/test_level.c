#include "support/jumble.h"

#include <sightline/file.h>

#include <sys/stat.h>
#include <unistd.h>

static void write_art(void)
{
    sl_color texels[] = {0xFFFF0000, 0xFF00FF00, 0x000000FF, 0xFFFFFFFF, 0xFF102030, 0x80405060};
    mkdir("my art", 0777);
    assert_true(sl_image_save((sl_image){texels, 3, 2, 3}, "my art/tiles.png", NULL));
}

static sl_image picture_of(sl_scene *scene)
{
    const sl_camera camera = camera_of((sl_camera_desc){80, 60, sl_vec(5, 5, 9), sl_vec(2, 1, 0), .fov = 60});
    const sl_image picture = draw(scene, &camera, NULL, NULL);
    sl_scene_destroy(scene);
    return picture;
}

static const char *refusal(const char *path)
{
    static sl_error error;
    assert_null(sl_level_load(path, &error));
    return error.message;
}

TEST(files_as_people_save_them_load_like_clean_ones)
{
    static const char *const spellings[] = {
        "sightline-level 1\nsky #6fa0d8\nfog 5 20.5\ntile a image=\"my art/tiles.png\" rect=1,0,2,2 color=#ffd040\n"
        "fill a 0,0,0 3,0,-1\nbox a min=0,1.5,0 max=1,2,1\nsprite a at=3,2,0.5 size=1,2 facing=camera\n",
        "\xEF\xBB\xBF# caf\xE9\r\n\r\nSightline-Level\t1 # why\r\n  SKY #6FA0D8# blue\r\nFog +5 2.05e1\r\n"
        "FILL a 3, 0, -1\t0 ,0 , 0\r\nbox a MAX = 1,2,1 min= 0, 1.50, 0\r\nsprite \"a\" Facing =CAMERA size=1.,2 "
        "at=3,2,.5\r\n"
        "tile\xC2\xA0"
        "a COLOR = #FFD040 image=\"my art\\tiles.png\" rect=1, 0, 2, 2 #no newline",
        "sightline-level 1\rsky #6fa0d8\rfog 5 20.5\rtile a image=\"./my art/tiles.png\" rect=1,0,2,2 "
        "color=#ffd040\rtile b\r"
        "block b 1,0,0\rfill a 0,0,0 3,0,-1\rbox a min=0,1.5,0 max=1,2,1\rsprite a at=3,2,0.5 size=1,2 "
        "facing=camera\r"};
    write_art();
    sl_image clean = picture_of(load_text(spellings[0]));
    assert_int_not_equal(sl_image_row(clean, 30)[33], clean.pixels[0]);
    for (int at = 1; at < COUNT(spellings); at++) {
        sl_image other = picture_of(load_text(spellings[at]));
        assert_same_image(clean, other);
        sl_image_free(&other);
    }
    sl_image_free(&clean);
}

TEST(a_bad_statement_is_refused_with_its_file_line_and_cause)
{
    static const char *const cases[][2] = {
        {"blok a 0,0,0", "unknown statement 'blok'"},
        {"tile b colour=#102030", "unknown key 'colour'"},
        {"sprite a at=0,0,0 sise=1,1", "needs size=; it has sise="},
        {"block b 0,0,0", "no tile is named 'b'"},
        {"tile a", "'a' is defined twice"},
        {"block a 0,0", "must be 3 numbers"},
        {"block a 0,0.5,0", "whole numbers"},
        {"block a 0,0,0 1,1,1", "unexpected '1,1,1'"},
        {"block a 32768,0,0", "-32768 to 32767"},
        {"block a 1e99,0,0", "out of range"},
        {"fill a -32768,-32768,-32768 32767,32767,32767", "the limit is 16777216 blocks"},
        {"fog 10,5 90", "decimal comma"},
        {"sprite a at=4,5,5,0,5 size=1,1", "decimal comma"},
        {"fog 9 9", "must end past its start"},
        {"fog nan 9", "must be 1 number"},
        {"fog 0x10 90", "must be 1 number"},
        {"sky blue", "#RRGGBB"},
        {"shading flat", "must be faces|none, not 'flat'"},
        {"box a min=0,2,0 max=1,1,1", "min is above its max in y"},
        {"box a min=0,0,0 max=1,1,1 max=2,2,2", "max= is given twice"},
        {"sprite a at=0,40000,0 size=1,1", "outside the world"},
        {"sprite a at=0,0,0 size=0,1", "must be above 0"},
        {"tile b image=\"my art/tiles.png", "quote is not closed"},
        {"tile b image=my art/tiles.png", "needs quotes"},
        {"tile b image=\"my art/tiles.png\" rect=2,0,2,2", "which is 3x2 pixels"},
        {"tile b rect=0,0,1,1", "needs an image="},
        {"tile b image=none.png", "none.png: No such file"},
        {"tile b image=\"my art\"", "my art: is a folder"},
        {"tile b image=bad.level", "bad.level: is not a PNG"},
        {"tile b opacity=2", "from 0 to 1"},
        {"tile b turn=45", "0|90|180|270"},
        {"tile b frames=a,c seconds=1", "no still tile is named 'c'"},
        {"tile b frames=a,a seconds=1,2,3", "one for each frame"},
        {"tile caf\xE9", "save the file as UTF-8"},
        {"sun 0,0,0", "cannot be 0,0,0"},
        {"mesh a file=none.obj", "none.obj: No such file"},
    };
    write_art();
    for (int at = 0; at < COUNT(cases); at++) {
        char text[256];
        snprintf(text, sizeof text, "sightline-level 1\r\ntile a\n\n%s\n", cases[at][0]);
        write_text("bad.level", text);
        assert_contains(refusal("bad.level"), "bad.level:4: ");
        assert_contains(refusal("bad.level"), cases[at][1]);
    }
}

TEST(a_file_that_is_no_level_is_refused_with_its_cause)
{
    static const char *const cases[][2] = {{"", "bad.level:1: the first statement must be 'sightline-level 1'"},
                                           {"tile a\n", "the first statement must be"},
                                           {"sightline-level 2\n", "from a newer Sightline"},
                                           {"\xFF\xFEs", "UTF-16"}};
    for (int at = 0; at < COUNT(cases); at++) {
        write_text("bad.level", cases[at][0]);
        assert_contains(refusal("bad.level"), cases[at][1]);
    }
    assert_int_equal(truncate("bad.level", 257L << 20), 0);
    assert_contains(refusal("bad.level"), "over the limit of 256 MB");
    assert_contains(refusal("/dev/zero"), "not an ordinary file");
    assert_contains(refusal("."), "is a folder");
}

TEST(damaged_images_and_levels_are_refused_or_loaded_but_never_crash)
{
    char png[256],
        level[] = "sightline-level 1\ntile a image=hurt.png rect=0,0,2,2 mipmap=yes\ntile b frames=a,a seconds=1\n"
                  "fill a 0,0,0 3,1,0 # floor\nsprite \"b\" at=1,2,3 size=1,1 turn=30\nbox a min=0,0,0 max=1,1,1\n";
    write_art();
    FILE *file = fopen("my art/tiles.png", "rb");
    const size_t size = fread(png, 1, sizeof png, file);
    fclose(file);
    int refused = 0;
    for (int trial = 0; trial < 400; trial++) {
        char *hurt = trial % 2 ? &png[random_below((int)size)] : &level[random_below(sizeof level - 1)], old = *hurt;
        *hurt = (char)(trial % 4 < 2 ? random_below(256) : "\"#=, \n-9"[random_below(8)]);
        file = fopen("hurt.png", "wb");
        fwrite(png, 1, trial % 10 == 1 ? (size_t)random_below((int)size) : size, file);
        fclose(file);
        write_text("hurt.level", level);
        *hurt = old;
        sl_error error;
        sl_scene *scene = sl_level_load("hurt.level", &error);
        if (!scene)
            assert_contains(error.message, "hurt.level:");
        refused += !scene;
        sl_scene_destroy(scene);
    }
    assert_in_range(refused, 100, 390);
}

void *stbi_load_from_memory(void);
void *stbi_load_from_memory(void)
{
    return NULL;
}

TEST(a_program_can_have_an_stb_image_of_its_own)
{
    sl_image image;
    write_art();
    assert_true(sl_image_load(&image, "my art/tiles.png", NULL));
    assert_int_equal(image.pixels[1], 0xFF00FF00);
    sl_image_free(&image);
}

TEST(numbers_round_trip)
{
    for (int trial = 0; trial < 20000; trial++) {
        char text[64];
        double parsed;
        snprintf(text, sizeof text, "%.*g", 1 + trial % 17, random_between(-1, 1) * pow(10, random_below(40) - 20));
        assert_true(sl_parse_numbers(text, 1, &parsed));
        assert_near(parsed, strtod(text, NULL), 0);
    }
}

TEST(other_statements_are_handed_to_the_caller)
{
    write_text("game.level", "sightline-level 1\nspawn \"say \"\"hi\"\"\" of=a\nwhatever 1 2\nblock a 0,0,0\ntile a\n");
    sl_scene *scene = sl_scene_create(NULL);
    sl_reader *reader = sl_level_open(scene, "game.level", NULL);
    assert_true(sl_level_next(scene, reader) && sl_reader_is(reader, "spawn"));
    assert_string_equal(sl_reader_text(reader, "a name"), "say \"hi\"");
    assert_int_equal(sl_level_tile(scene, reader, "of="), 1);
    assert_true(sl_level_next(scene, reader));
    assert_int_equal(sl_reader_line(reader), 3);
    sl_reader_skip(reader);
    assert_false(sl_level_next(scene, reader));
    assert_true(sl_reader_close(reader, NULL));
    assert_int_equal(sl_scene_count(scene).blocks, 1);
    sl_scene_destroy(scene);
}

TEST(a_save_follows_links_keeps_the_mode_and_reports_failure)
{
    struct stat status;
    sl_error error;
    write_text("real.txt", "old");
    assert_int_equal(chmod("real.txt", 0640) || symlink("real.txt", "link.txt"), 0);
    assert_true(sl_file_write("link.txt", "new", 3, NULL));
    assert_string_equal(read_text("real.txt"), "new");
    assert_true(stat("real.txt", &status) == 0 && (status.st_mode & 0777) == 0640);
    assert_false(sl_file_write("no/such/folder", "new", 3, &error));
    assert_contains(error.message, "no/such/folder: cannot write: No such file");
}

RUN_TESTS(T(files_as_people_save_them_load_like_clean_ones), T(a_bad_statement_is_refused_with_its_file_line_and_cause),
          T(a_file_that_is_no_level_is_refused_with_its_cause),
          T(damaged_images_and_levels_are_refused_or_loaded_but_never_crash),
          T(a_program_can_have_an_stb_image_of_its_own), T(numbers_round_trip),
          T(other_statements_are_handed_to_the_caller), T(a_save_follows_links_keeps_the_mode_and_reports_failure))
