// The parser and the writer of statements, each against the other.
#include "support/support.h"

#include "level/statement.h"
#include "level/writer.h"

// The statement lasts until the next call, and needs the line.
static const sl_statement *parsed(const char *line)
{
    static sl_statement statement;
    sl_error error;
    if (!sl_statement_parse(&statement, line, &error))
        fail_msg("[%s]: %s", line, error.message);
    return &statement;
}

typedef struct short_text {
    char text[32];
} short_text;

// Up to five pieces, most of which mean something to the parser.
static short_text random_text(void)
{
    static const char *const PIECES[] = {"a", "7", " ", "\t", ",", "=", "#", "\"", "\\", "\xC2\xA0", "\xC3\xA9", "sky"};
    short_text made = {0};
    const int count = random_below(6);
    for (int piece = 0; piece < count; piece++) {
        const size_t used = strlen(made.text);
        snprintf(made.text + used, sizeof made.text - used, "%s", PIECES[random_below(SL_LENGTH(PIECES))]);
    }
    return made;
}

// Parsing ------------------------------------------------------------------------------------------------------------

TEST(values_are_found_by_key_or_by_position_however_they_are_spaced)
{
    const sl_statement *statement = parsed("  sprite \"at\" = 7, 5 ,0.5 \"my \"\"coin\"\"\" COLOR=#ff0000  # note");
    assert_int_equal(statement->word_count, 4);
    assert_string_equal(sl_statement_keyword(statement), "sprite");
    assert_string_equal(sl_statement_value(statement, sl_bare(1)), "my \"coin\"");
    assert_string_equal(sl_statement_value(statement, sl_keyed("at")), "7,5,0.5");
    assert_string_equal(sl_statement_value(statement, sl_keyed("color")), "#ff0000");
    assert_null(sl_statement_find(statement, sl_bare(2)));
    assert_string_equal(sl_statement_end(statement), "  # note");
    assert_string_equal(sl_statement_comment(statement), "# note");

    double numbers[3] = {0};
    assert_false(sl_statement_numbers(statement, sl_keyed("at"), 2, numbers));
    assert_near(numbers[0], 0, 0);
    assert_true(sl_statement_numbers(statement, sl_keyed("at"), 3, numbers));
    assert_near(numbers[2], 0.5, 0);
}

TEST(a_hash_starts_a_comment_except_where_a_colour_is_expected)
{
    assert_int_equal(parsed("# all of it")->word_count, 0);
    assert_int_equal(parsed("fog #102030")->word_count, 1);
    assert_string_equal(sl_statement_value(parsed("SKY #102030#note"), sl_bare(1)), "#102030");
}

static void assert_refused(const char *line, const char *cause)
{
    static sl_statement statement;
    sl_error error;
    assert_false(sl_statement_parse(&statement, line, &error));
    assert_contains(error.message, cause);
}

TEST(a_line_that_cannot_be_a_statement_is_refused_with_its_cause)
{
    assert_refused("tile \"a", "a quote is not closed");
    assert_refused("tile caf\xE9", "byte 0xE9 is not UTF-8 text");
    assert_refused("tile \x01", "byte 0x01 is not UTF-8 text");

    sl_string line = {0};
    for (int word = 0; word < SL_MAX_WORDS; word++)
        sl_string_add(&line, " a");
    assert_int_equal(parsed(sl_string_text(&line))->word_count, SL_MAX_WORDS);
    sl_string_add(&line, " a");
    assert_refused(sl_string_text(&line), "more than 63 values");
    sl_string_free(&line);

    sl_string_format(&line, "%0*d", SL_MAX_STATEMENT_BYTES, 0);
    assert_refused(sl_string_text(&line), "over the limit of 8192 bytes");
    sl_string_free(&line);
}

// Writing ------------------------------------------------------------------------------------------------------------

TEST(whatever_text_is_written_parses_back_the_same)
{
    enum { VALUES = 4 };
    for (int trial = 0; trial < 20000; trial++) {
        sl_string line = {0};
        sl_string_add(&line, trial % 2 ? "sky" : "tile");
        short_text values[VALUES];
        const char *keys[VALUES];
        for (int at = 0; at < VALUES; at++) {
            values[at] = random_text();
            keys[at] = random_below(2) ? "key" : NULL;
            sl_write_text(&line, keys[at], values[at].text);
        }

        const sl_statement *statement = parsed(sl_string_text(&line));
        assert_int_equal(statement->word_count, 1 + VALUES);
        for (int at = 0; at < VALUES; at++) {
            const sl_word *word = &statement->words[1 + at];
            assert_string_equal(word->value, values[at].text);
            assert_int_equal(word->key != NULL, keys[at] != NULL);
        }
        sl_string_free(&line);
    }
}

TEST(whatever_number_is_written_parses_back_the_same)
{
    for (int trial = 0; trial < 5000; trial++) {
        const double magnitude = pow(10, random_below(600) - 300);
        const double numbers[2] = {random_between(-1, 1) * magnitude, round(magnitude) / 8};
        sl_string line = {0};
        sl_write_numbers(&line, "at", 2, numbers);
        double read_back[2];
        assert_true(sl_statement_numbers(parsed(sl_string_text(&line)), sl_keyed("at"), 2, read_back));
        assert_memory_equal(read_back, numbers, sizeof numbers);
        sl_string_free(&line);
    }
}

TEST(values_are_written_as_plainly_as_they_can_be)
{
    sl_string line = {0};
    sl_write_text(&line, NULL, "coin");
    sl_write_text(&line, "image", "my art/a.png");
    sl_write_numbers(&line, "at", 3, (const double[]){0.1, -0.0, 12});
    sl_write_integers(&line, NULL, 2, (const int[]){-3, 4});
    sl_write_color(&line, "color", 0xFF00A0FF);
    assert_string_equal(sl_string_text(&line), " coin image=\"my art/a.png\" at=0.1,0,12 -3,4 color=#00a0ff");
    sl_string_free(&line);
}

// Changing -----------------------------------------------------------------------------------------------------------

// The result lasts until the next call.
static const char *changed(const char *line, sl_field field, const char *value)
{
    static char text[256];
    sl_string out = {0};
    sl_write_changed(&out, parsed(line), field, value);
    snprintf(text, sizeof text, "%s", sl_string_text(&out));
    sl_string_free(&out);
    return text;
}

static const char UNTIDY[] = "\tSprite  coin AT = 1, 2 ,3  size=1,1   # mine";

TEST(a_changed_value_keeps_the_rest_of_the_line)
{
    assert_string_equal(changed(UNTIDY, sl_keyed("at"), "4,5,6"), "\tSprite  coin AT = 4,5,6  size=1,1   # mine");
    assert_string_equal(changed(UNTIDY, sl_bare(1), "a b"), "\tSprite  \"a b\" AT = 1, 2 ,3  size=1,1   # mine");
    assert_string_equal(changed(UNTIDY, sl_keyed("at"), ""), "\tSprite  coin  size=1,1   # mine");
    assert_string_equal(changed(UNTIDY, sl_keyed("turn"), ""), UNTIDY);
    assert_string_equal(changed(UNTIDY, sl_keyed("turn"), "9"),
                        "\tSprite  coin AT = 1, 2 ,3  size=1,1 turn=9   # mine");
}

TEST(a_changed_colour_has_quotes_only_where_it_would_be_a_comment)
{
    assert_string_equal(changed("sky #000000 # night", sl_bare(1), "#ffffff"), "sky #ffffff # night");
    assert_string_equal(changed("tile a", sl_keyed("color"), "#ffffff"), "tile a color=#ffffff");
    assert_string_equal(changed("tile a", sl_bare(1), "#ffffff"), "tile \"#ffffff\"");
}

TEST(whatever_a_value_is_changed_to_the_others_stay)
{
    const sl_field fields[] = {sl_bare(1), sl_keyed("at"), sl_keyed("size"), sl_keyed("turn")};
    static const char *const OLD_VALUES[] = {"coin", "1,2,3", "1,1", ""};
    for (int trial = 0; trial < 5000; trial++) {
        const int chosen = random_below(SL_LENGTH(fields));
        const short_text value = random_text();
        const sl_statement *statement = parsed(changed(UNTIDY, fields[chosen], value.text));
        for (int at = 0; at < SL_LENGTH(fields); at++) {
            const char *expected = at == chosen ? value.text : OLD_VALUES[at];
            assert_string_equal(sl_statement_value(statement, fields[at]), expected);
        }
        assert_string_equal(sl_statement_comment(statement), "# mine");
    }
}

RUN_TESTS(T(values_are_found_by_key_or_by_position_however_they_are_spaced),
          T(a_hash_starts_a_comment_except_where_a_colour_is_expected),
          T(a_line_that_cannot_be_a_statement_is_refused_with_its_cause),
          T(whatever_text_is_written_parses_back_the_same), T(whatever_number_is_written_parses_back_the_same),
          T(values_are_written_as_plainly_as_they_can_be), T(a_changed_value_keeps_the_rest_of_the_line),
          T(a_changed_colour_has_quotes_only_where_it_would_be_a_comment),
          T(whatever_a_value_is_changed_to_the_others_stay))
