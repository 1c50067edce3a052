// Looking at text and at paths.
#include "support/support.h"

#include "base/text.h"
#include "platform/paths.h"

#include <sys/stat.h>
#include <unistd.h>

// Characters ---------------------------------------------------------------------------------------------------------

typedef struct encoded {
    char bytes[5];
} encoded;

// Spreads the code point over so many bytes, even if that is more than it needs.
static encoded encode_in(uint32_t code_point, int size)
{
    static const unsigned char FIRST_BYTE_MARKS[] = {[1] = 0, [2] = 0xC0, [3] = 0xE0, [4] = 0xF0};
    encoded character = {0};
    for (int at = size - 1; at > 0; at--) {
        character.bytes[at] = (char)(0x80 | (code_point & 0x3F));
        code_point >>= 6;
    }
    character.bytes[0] = (char)(FIRST_BYTE_MARKS[size] | code_point);
    return character;
}

static int shortest_size(uint32_t code_point)
{
    if (code_point < 0x80)
        return 1;
    if (code_point < 0x800)
        return 2;
    return code_point < 0x10000 ? 3 : 4;
}

static bool is_character(uint32_t code_point)
{
    const bool is_surrogate = code_point >= 0xD800 && code_point <= 0xDFFF;
    return code_point <= 0x10FFFF && !is_surrogate;
}

TEST(utf8_takes_every_character_in_its_shortest_form_and_nothing_else)
{
    for (uint32_t code_point = 0; code_point < 0x200000; code_point++) {
        const int size = shortest_size(code_point);
        uint32_t decoded = 0;
        const int decoded_size = sl_utf8_decode(encode_in(code_point, size).bytes, &decoded);
        assert_int_equal(decoded_size, is_character(code_point) ? size : 0);
        if (decoded_size > 0)
            assert_int_equal(decoded, code_point);
        for (int longer = size + 1; longer <= 4; longer++)
            assert_int_equal(sl_utf8_decode(encode_in(code_point, longer).bytes, &decoded), 0);
    }
}

TEST(utf8_refuses_stray_bytes_and_characters_that_are_cut_short)
{
    static const char *const bad[] = {
        "\x80", "\xBF", "\xC3", "\xC3(", "\xE2\x82", "\xF0\x9F\x98", "\xF8\x88\x80\x80\x80", "\xFF"};
    uint32_t decoded;
    for (int at = 0; at < SL_LENGTH(bad); at++)
        assert_int_equal(sl_utf8_decode(bad[at], &decoded), 0);
}

// Lines, words and choices -------------------------------------------------------------------------------------------

TEST(lines_end_with_any_of_the_three_endings_but_not_with_a_zero)
{
    static const char text[] = "a\nbc\r\n\rd\0e";
    static const struct {
        int size, ending_size;
    } lines[] = {
        {.size = 1, .ending_size = 1},
        {.size = 2, .ending_size = 2},
        {.size = 0, .ending_size = 1},
        {.size = 3, .ending_size = 0},
    };
    const char *start = text;
    for (int at = 0; at < SL_LENGTH(lines); at++) {
        const char *end = sl_line_end(start, text + sizeof text - 1);
        assert_int_equal(end - start, lines[at].size);
        assert_int_equal(sl_line_ending_size(end), lines[at].ending_size);
        start = end + lines[at].ending_size;
    }
}

TEST(spaces_and_byte_order_marks_are_passed_only_when_whole)
{
    assert_string_equal(sl_past_spaces(" \t\xC2\xA0 x "), "x ");
    assert_string_equal(sl_past_spaces(" \xC2\xA9"), "\xC2\xA9");
    assert_int_equal(sl_byte_order_mark_size("\xEF\xBB\xBFx"), 3);
    assert_int_equal(sl_byte_order_mark_size("\xEF\xBB"), 0);
}

TEST(words_match_in_any_case_of_a_to_z_alone)
{
    assert_true(sl_same_word("FILL", "fill"));
    assert_false(sl_same_word("fill", "filled"));
    assert_false(sl_same_word("[", "{"));
    assert_false(sl_same_word("\xC3\x89", "\xC3\xA9"));
    assert_true(sl_is_slice("AT", (sl_slice){.start = "at=1", .size = 2}));
    assert_false(sl_is_slice("a", (sl_slice){.start = "at=1", .size = 2}));
    assert_true(sl_ends_with("map.TMX", ".tmx"));
    assert_false(sl_ends_with("mx", ".tmx"));
}

TEST(a_choice_is_found_by_its_whole_name_or_by_its_position)
{
    static const char choices[] = "front|camera|up";
    assert_int_equal(sl_choice_position(choices, "front"), 0);
    assert_int_equal(sl_choice_position(choices, "UP"), 2);
    static const char *const absent[] = {"", "cam", "upper", "front|camera", "|"};
    for (int at = 0; at < SL_LENGTH(absent); at++)
        assert_int_equal(sl_choice_position(choices, absent[at]), SL_NO_CHOICE);

    assert_true(sl_is_slice("camera", sl_choice_at(choices, 1)));
    assert_int_equal(sl_choice_at(choices, 3).size, 0);
}

// Paths --------------------------------------------------------------------------------------------------------------

static sl_path resolved(const char *referrer, const char *written)
{
    sl_path path;
    assert_true(sl_path_resolve(referrer, written, &path));
    return path;
}

static void assert_path(sl_path path, const char *expected)
{
    assert_string_equal(path.text, expected);
}

TEST(a_written_path_starts_from_the_referrers_folder_unless_it_starts_from_the_root)
{
    assert_path(resolved("levels/a.level", "art\\b.png"), "levels/art/b.png");
    assert_path(resolved("a.level", "../b.png"), "../b.png");
    assert_path(resolved("levels/", "b.png"), "levels/b.png");
    assert_path(resolved("levels/a.level", "/art/b.png"), "/art/b.png");
    assert_path(resolved("levels/a.level", "\\art\\b.png"), "/art/b.png");
    assert_path(resolved("odd\\folder/a.level", "b.png"), "odd\\folder/b.png");
}

TEST(a_path_that_is_too_long_comes_out_empty)
{
    const sl_path longest = sl_path_format("%0*d", SL_PATH_BYTES - 1, 0);
    assert_int_equal(strlen(longest.text), SL_PATH_BYTES - 1);
    assert_path(sl_path_format("%s0", longest.text), "");
    assert_path(resolved("a.level", longest.text), longest.text);

    sl_path path;
    assert_false(sl_path_resolve("a/a.level", longest.text, &path));
    assert_path(path, "");
}

TEST(a_relative_path_climbs_only_as_far_as_it_must)
{
    assert_path(sl_path_relative("/game/levels/", "/game/levels/a.png"), "a.png");
    assert_path(sl_path_relative("/game/levels/one/", "/game/art/a.png"), "../../art/a.png");
    assert_path(sl_path_relative("/game/art/", "/game/arts/a.png"), "../arts/a.png");
    assert_path(sl_path_relative("/game/", "/usr/a.png"), "/usr/a.png");
}

TEST(a_files_folder_is_from_the_root_and_without_links)
{
    assert_int_equal(mkdir("real", 0777), 0);
    assert_int_equal(symlink("real", "link"), 0);
    char here[SL_PATH_BYTES];
    assert_non_null(getcwd(here, sizeof here));

    assert_path(sl_path_folder("a.png"), sl_path_format("%s/", here).text);
    assert_path(sl_path_folder("unmade/a.png"), sl_path_format("%s/unmade/", here).text);
    assert_path(sl_path_absolute("link/a.png"), sl_path_format("%s/real/a.png", here).text);
    assert_path(sl_path_folder("/a.png"), "/");
    assert_string_equal(sl_path_name("link/a.png"), "a.png");
}

RUN_TESTS(T(utf8_takes_every_character_in_its_shortest_form_and_nothing_else),
          T(utf8_refuses_stray_bytes_and_characters_that_are_cut_short),
          T(lines_end_with_any_of_the_three_endings_but_not_with_a_zero),
          T(spaces_and_byte_order_marks_are_passed_only_when_whole), T(words_match_in_any_case_of_a_to_z_alone),
          T(a_choice_is_found_by_its_whole_name_or_by_its_position),
          T(a_written_path_starts_from_the_referrers_folder_unless_it_starts_from_the_root),
          T(a_path_that_is_too_long_comes_out_empty), T(a_relative_path_climbs_only_as_far_as_it_must),
          T(a_files_folder_is_from_the_root_and_without_links))
