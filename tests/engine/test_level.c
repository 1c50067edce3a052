// Reading levels: how they may be spelt, and how bad ones are refused.
#include "platform/files.h"
#include "support/jumble.h"
#include "support/pictures.h"

#include <sys/stat.h>
#include <unistd.h>

static void write_art(void)
{
    sl_color texels[] = {0xFFFF0000, 0xFF00FF00, 0x000000FF, 0xFFFFFFFF, 0xFF102030, 0x80405060};
    mkdir("my art", 0777);
    save_texels("my art/tiles.png", texels, 3, 2);
}

// The message lasts until the next call.
static const char *refusal(const char *path)
{
    static sl_error error;
    assert_null(sl_level_load(path, &error));
    return error.message;
}

// Spelling -----------------------------------------------------------------------------------------------------------

static sl_image picture_of(const char *level)
{
    const sl_camera_desc view = {
        .width = 80,
        .height = 60,
        .eye = sl_vec(5, 5, 9),
        .target = sl_vec(2, 1, 0),
        .fov = 60,
    };
    const sl_camera camera = camera_of(view);
    sl_scene *scene = load_text(level);
    const sl_image picture = draw(scene, &camera, NULL, NULL);
    sl_scene_destroy(scene);
    return picture;
}

static void assert_draws(const char *level, sl_image expected)
{
    sl_image picture = picture_of(level);
    assert_same_image(expected, picture);
    sl_image_free(&picture);
}

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"
#define NO_BREAK_SPACE "\xC2\xA0"

static const char CLEAN_LEVEL[] = "sightline-level 1\n"
                                  "sky #6fa0d8\n"
                                  "fog 5 20.5\n"
                                  "tile a image=\"my art/tiles.png\" rect=1,0,2,2 color=#ffd040\n"
                                  "fill a 0,0,0 3,0,-1\n"
                                  "box a min=0,1.5,0 max=1,2,1\n"
                                  "sprite a at=3,2,0.5 size=1,2 facing=camera\n";

static const char UNTIDY_LEVEL[] =
    BYTE_ORDER_MARK "# caf\xE9\r\n"
                    "\r\n"
                    "Sightline-Level\t1 # why\r\n"
                    "  SKY #6FA0D8# blue\r\n"
                    "Fog +5 2.05e1\r\n"
                    "FILL a 3, 0, -1\t0 ,0 , 0\r\n"
                    "box a MAX = 1,2,1 min= 0, 1.50, 0\r\n"
                    "sprite \"a\" Facing =CAMERA size=1.,2 at=3,2,.5\r\n"
                    "tile" NO_BREAK_SPACE "a COLOR = #FFD040 image=\"my art\\tiles.png\" rect=1, 0, 2, 2 #no newline";

static const char LEVEL_WITH_CARRIAGE_RETURNS[] = "sightline-level 1\r"
                                                  "sky #6fa0d8\r"
                                                  "fog 5 20.5\r"
                                                  "tile a image=\"./my art/tiles.png\" rect=1,0,2,2 color=#ffd040\r"
                                                  "tile b\r"
                                                  "block b 1,0,0\r"
                                                  "fill a 0,0,0 3,0,-1\r"
                                                  "box a min=0,1.5,0 max=1,2,1\r"
                                                  "sprite a at=3,2,0.5 size=1,2 facing=camera\r";

TEST(files_as_people_save_them_load_like_clean_ones)
{
    write_art();
    sl_image clean = picture_of(CLEAN_LEVEL);
    const sl_color sky = clean.pixels[0];
    assert_int_not_equal(sl_image_row(clean, 30)[33], sky);
    assert_draws(UNTIDY_LEVEL, clean);
    assert_draws(LEVEL_WITH_CARRIAGE_RETURNS, clean);
    sl_image_free(&clean);
}

TEST(numbers_round_trip)
{
    for (int trial = 0; trial < 20000; trial++) {
        const double mantissa = random_between(-1, 1);
        const int exponent = random_below(40) - 20;
        const int digits = 1 + trial % 17;
        char text[64];
        snprintf(text, sizeof text, "%.*g", digits, mantissa * pow(10, exponent));
        double parsed;
        assert_true(sl_parse_numbers(text, 1, &parsed));
        assert_near(parsed, strtod(text, NULL), 0);
    }
}

static void assert_parses_as_strtod(double digits, int exponent)
{
    char text[64];
    snprintf(text, sizeof text, "%.0fe%d", digits, exponent);
    const double expected = strtod(text, NULL);
    double parsed;
    assert_int_equal(sl_parse_numbers(text, 1, &parsed), fabs(expected) < HUGE_VAL);
    if (fabs(expected) < HUGE_VAL)
        assert_memory_equal(&parsed, &expected, sizeof expected);
}

// 1e23 and its doubles lie exactly halfway between two doubles.
TEST(numbers_with_any_exponent_are_exact_to_the_bit)
{
    for (int exponent = -350; exponent <= 320; exponent++) {
        for (int digits = -1; digits < 20; digits++)
            assert_parses_as_strtod(digits, exponent);
        for (int trial = 0; trial < 60; trial++)
            assert_parses_as_strtod(random_between(-1, 1) * pow(10, trial % 16), exponent);
    }
}

// Refusals -----------------------------------------------------------------------------------------------------------

typedef struct bad_text {
    const char *text;
    const char *cause;
} bad_text;

static const bad_text BAD_STATEMENTS[] = {
    {.text = "blok a 0,0,0", .cause = "unknown statement 'blok'"},
    {.text = "tile b colour=#102030", .cause = "unknown key 'colour'"},
    {.text = "sprite a at=0,0,0 sise=1,1", .cause = "needs size=; it has sise="},
    {.text = "block b 0,0,0", .cause = "no tile is named 'b'"},
    {.text = "tile a", .cause = "'a' is defined twice"},
    {.text = "block a 0,0", .cause = "must be 3 numbers"},
    {.text = "block a 0,0.5,0", .cause = "whole numbers"},
    {.text = "block a 0,0,0 1,1,1", .cause = "unexpected '1,1,1'"},
    {.text = "block a 32768,0,0", .cause = "-32768 to 32767"},
    {.text = "block a 1e99,0,0", .cause = "out of range"},
    {.text = "fill a -32768,-32768,-32768 32767,32767,32767", .cause = "the limit is 16777216 blocks"},
    {.text = "fog 10,5 90", .cause = "decimal comma"},
    {.text = "sprite a at=4,5,5,0,5 size=1,1", .cause = "decimal comma"},
    {.text = "fog 9 9", .cause = "must end past its start"},
    {.text = "fog nan 9", .cause = "must be 1 number"},
    {.text = "fog 0x10 90", .cause = "must be 1 number"},
    {.text = "sky blue", .cause = "#RRGGBB"},
    {.text = "shading flat", .cause = "must be faces|none, not 'flat'"},
    {.text = "box a min=0,2,0 max=1,1,1", .cause = "min is above its max in y"},
    {.text = "box a min=0,0,0 max=1,1,1 max=2,2,2", .cause = "max= is given twice"},
    {.text = "sprite a at=0,40000,0 size=1,1", .cause = "outside the world"},
    {.text = "sprite a at=0,0,0 size=0,1", .cause = "must be above 0"},
    {.text = "tile b image=\"my art/tiles.png", .cause = "quote is not closed"},
    {.text = "tile b image=my art/tiles.png", .cause = "needs quotes"},
    {.text = "tile b image=\"my art/tiles.png\" rect=2,0,2,2", .cause = "which is 3x2 pixels"},
    {.text = "tile b rect=0,0,1,1", .cause = "needs an image="},
    {.text = "tile b image=none.png", .cause = "none.png: No such file"},
    {.text = "tile b image=\"my art\"", .cause = "my art: is a folder"},
    {.text = "tile b image=bad.level", .cause = "bad.level: is not a PNG"},
    {.text = "tile b opacity=2", .cause = "from 0 to 1"},
    {.text = "tile b turn=45", .cause = "0|90|180|270"},
    {.text = "tile b frames=a,c seconds=1", .cause = "no still tile is named 'c'"},
    {.text = "tile b frames=a,a seconds=1,2,3", .cause = "one for each frame"},
    {.text = "tile caf\xE9", .cause = "save the file as UTF-8"},
    {.text = "sun 0,0,0", .cause = "cannot be 0,0,0"},
    {.text = "mesh a file=none.obj", .cause = "none.obj: No such file"},
};

TEST(a_bad_statement_is_refused_with_its_file_line_and_cause)
{
    write_art();
    for (int at = 0; at < SL_LENGTH(BAD_STATEMENTS); at++) {
        char level[256];
        snprintf(level, sizeof level,
                 "sightline-level 1\r\n"
                 "tile a\n"
                 "\n"
                 "%s\n",
                 BAD_STATEMENTS[at].text);
        write_text("bad.level", level);
        const char *message = refusal("bad.level");
        assert_contains(message, "bad.level:4: ");
        assert_contains(message, BAD_STATEMENTS[at].cause);
    }
}

TEST(a_file_that_is_no_level_is_refused_with_its_cause)
{
    static const bad_text files[] = {
        {.text = "", .cause = "bad.level:1: the first statement must be 'sightline-level 1'"},
        {.text = "tile a\n", .cause = "the first statement must be"},
        {.text = "sightline-level 2\n", .cause = "from a newer Sightline"},
        {.text = "\xFF\xFEs", .cause = "UTF-16"},
    };
    for (int at = 0; at < SL_LENGTH(files); at++) {
        write_text("bad.level", files[at].text);
        assert_contains(refusal("bad.level"), files[at].cause);
    }
    assert_int_equal(truncate("bad.level", 257L << 20), 0);
    assert_contains(refusal("bad.level"), "over the limit of 256 MB");
    assert_contains(refusal("/dev/zero"), "not an ordinary file");
    assert_contains(refusal("."), "is a folder");
}

// Damage -------------------------------------------------------------------------------------------------------------

typedef struct small_file {
    char bytes[256];
    int size;
} small_file;

static small_file read_small_file(const char *path)
{
    small_file contents = {0};
    size_t size;
    char *bytes = sl_file_read(path, sizeof contents.bytes, &size, NULL);
    assert_non_null(bytes);
    memcpy(contents.bytes, bytes, size);
    contents.size = (int)size;
    free(bytes);
    return contents;
}

// For half of the trials the new byte is any at all, and for the others it is one that means something in a level.
static void change_one_byte(small_file *contents, int trial)
{
    static const char MEANINGFUL[] = "\"#=, \n-9";
    char *byte = &contents->bytes[random_below(contents->size)];
    if (trial % 4 < 2)
        *byte = (char)random_below(256);
    else
        *byte = MEANINGFUL[random_below((int)strlen(MEANINGFUL))];
}

TEST(damaged_images_and_levels_are_refused_or_loaded_but_never_crash)
{
    write_art();
    write_text("whole.level", "sightline-level 1\n"
                              "tile a image=hurt.png rect=0,0,2,2 mipmap=yes\n"
                              "tile b frames=a,a seconds=1\n"
                              "fill a 0,0,0 3,1,0 # floor\n"
                              "sprite \"b\" at=1,2,3 size=1,1 turn=30\n"
                              "box a min=0,0,0 max=1,1,1\n");
    int refused = 0;
    for (int trial = 0; trial < 400; trial++) {
        small_file png = read_small_file("my art/tiles.png");
        small_file level = read_small_file("whole.level");
        change_one_byte(trial % 2 ? &png : &level, trial);
        if (trial % 10 == 1)
            png.size = random_below(png.size);
        write_bytes("hurt.png", png.bytes, (size_t)png.size);
        write_bytes("hurt.level", level.bytes, (size_t)level.size);

        sl_error error;
        sl_scene *scene = sl_level_load("hurt.level", &error);
        if (!scene) {
            assert_contains(error.message, "hurt.level:");
            refused++;
        }
        sl_scene_destroy(scene);
    }
    assert_in_range(refused, 100, 390);
}

// Programs that use the loader ---------------------------------------------------------------------------------------

// The engine would call this, and fail, if its own copy of stb were not private.
void *stbi_load_from_memory(void);
void *stbi_load_from_memory(void)
{
    return NULL;
}

TEST(a_program_can_have_an_stb_image_of_its_own)
{
    write_art();
    sl_image image;
    assert_true(sl_image_load(&image, "my art/tiles.png", NULL));
    assert_int_equal(image.pixels[1], 0xFF00FF00);
    sl_image_free(&image);
}

TEST(other_statements_are_handed_to_the_caller)
{
    write_text("game.level", "sightline-level 1\n"
                             "spawn \"say \"\"hi\"\"\" of=a\n"
                             "whatever 1 2\n"
                             "block a 0,0,0\n"
                             "tile a\n");
    sl_scene *scene = sl_scene_create(NULL);
    sl_reader *reader = sl_level_open(scene, "game.level", NULL);
    assert_true(sl_level_next(scene, reader));
    assert_true(sl_reader_is(reader, "spawn"));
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

// Levels in memory ---------------------------------------------------------------------------------------------------

// Gives the message, or "" if the text loads. It lasts until the next call.
static const char *fault_in_text(const char *path, const char *text, size_t size)
{
    static sl_error error;
    error.message[0] = '\0';
    sl_scene *scene = sl_scene_create(NULL);
    sl_reader *reader = sl_level_open_text(scene, path, text, size, &error);
    if (reader) {
        sl_level_next(scene, reader);
        sl_reader_close(reader, &error);
    }
    sl_scene_destroy(scene);
    return error.message;
}

TEST(text_in_memory_is_copied_and_read_only_up_to_its_size)
{
    char text[] = "sightline-level 1\n"
                  "tile a\n"
                  "fill a 0,0,0 2,0,0999";
    sl_scene *scene = sl_scene_create(NULL);
    sl_reader *reader = sl_level_open_text(scene, NULL, text, strlen(text) - strlen("999"), NULL);
    assert_int_equal(sl_scene_find_tile(scene, "a"), 1);
    memset(text, '?', sizeof text);
    assert_false(sl_level_next(scene, reader));
    assert_true(sl_reader_close(reader, NULL));
    assert_int_equal(sl_scene_count(scene).blocks, 3);
    sl_scene_destroy(scene);
}

TEST(text_in_memory_is_read_as_if_it_were_the_file_that_it_is_named_for)
{
    static const char level[] = "sightline-level 1\n"
                                "tile a image=tiles.png\n";
    write_art();
    assert_string_equal(fault_in_text("my art/unsaved.level", level, strlen(level)), "");
    assert_string_equal(fault_in_text("unsaved.level", level, strlen(level)),
                        "unsaved.level:2: tiles.png: No such file or directory");
    assert_string_equal(fault_in_text(NULL, level, strlen(level)), "tiles.png: No such file or directory");
    assert_string_equal(fault_in_text(NULL, UNTIDY_LEVEL, strlen(UNTIDY_LEVEL)), "");
}

TEST(text_in_memory_is_refused_for_what_a_file_would_be)
{
    assert_string_equal(fault_in_text("a.level", "", 0), "a.level:1: the first statement must be 'sightline-level 1'");
    assert_contains(fault_in_text("a.level", "s\0i\0", 4), "UTF-16");
    assert_string_equal(fault_in_text(NULL, "never read", 257 << 20), "the text: is over the limit of 256 MB");
}

RUN_TESTS(T(numbers_with_any_exponent_are_exact_to_the_bit), T(files_as_people_save_them_load_like_clean_ones),
          T(numbers_round_trip), T(a_bad_statement_is_refused_with_its_file_line_and_cause),
          T(a_file_that_is_no_level_is_refused_with_its_cause),
          T(damaged_images_and_levels_are_refused_or_loaded_but_never_crash),
          T(a_program_can_have_an_stb_image_of_its_own), T(other_statements_are_handed_to_the_caller),
          T(text_in_memory_is_copied_and_read_only_up_to_its_size),
          T(text_in_memory_is_read_as_if_it_were_the_file_that_it_is_named_for),
          T(text_in_memory_is_refused_for_what_a_file_would_be))
