// The growing array, the hash table and the string builder.
#include "support/faults.h"
#include "support/support.h"

#include "base/array.h"
#include "base/map.h"
#include "base/string.h"

// Arrays -------------------------------------------------------------------------------------------------------------

TEST(an_array_keeps_its_items_as_it_grows_and_can_be_used_again_once_freed)
{
    SL_ARRAY(int) numbers = {0};
    for (int round = 0; round < 2; round++) {
        for (int number = 0; number < 1000; number++)
            assert_true(SL_PUSH(numbers, number, NULL));
        assert_int_equal(numbers.count, 1000);
        for (int at = 0; at < numbers.count; at++)
            assert_int_equal(numbers.items[at], at);
        SL_ARRAY_FREE(numbers);
        assert_int_equal(numbers.count, 0);
    }
}

TEST(an_array_that_cannot_grow_stays_as_it_was)
{
    SL_ARRAY(int) numbers = {0};
    assert_true(SL_PUSH(numbers, 7, NULL));
    const int32_t capacity = numbers.capacity;

    sl_error error;
    assert_false(SL_RESERVE(numbers, INT32_MAX, &error));
    assert_string_equal(error.message, "out of memory");
    allocations_left = 1;
    assert_false(SL_RESERVE(numbers, capacity, NULL));

    assert_int_equal(numbers.capacity, capacity);
    assert_int_equal(numbers.count, 1);
    assert_int_equal(numbers.items[0], 7);
    SL_ARRAY_FREE(numbers);
}

// Maps ---------------------------------------------------------------------------------------------------------------

TEST(a_map_agrees_with_a_plain_array_after_any_changes)
{
    enum { NAMES = 300, NUMBERS = 5 };
    static int32_t plain[NAMES][NUMBERS];
    sl_map map = {0};
    for (int step = 1; step <= 20000; step++) {
        const int name = random_below(NAMES);
        const int number = random_below(NUMBERS);
        char text[16];
        snprintf(text, sizeof text, "%d", name);
        const sl_map_key key = sl_text_and_number_key(text, (uint64_t)number << 40);
        assert_int_equal(sl_map_get(&map, key), plain[name][number]);
        if (random_below(4) == 0) {
            assert_non_null(sl_map_set(&map, key, step, NULL));
            plain[name][number] = step;
        }
    }
    sl_map_free(&map);
    assert_int_equal(sl_map_get(&map, sl_text_key("1")), 0);
}

TEST(a_map_tells_keys_apart_by_every_byte_and_its_copies_of_them_never_move)
{
    sl_map map = {0};
    char name[] = "a";
    const char *copy = sl_map_set(&map, sl_text_key(name), 1, NULL)->bytes;
    name[0] = '?';
    assert_non_null(sl_map_set(&map, sl_bytes_key("a\0b", 3), 2, NULL));
    for (int number = 0; number < 1000; number++)
        assert_non_null(sl_map_set(&map, sl_number_key((uint64_t)number), -1, NULL));

    assert_string_equal(copy, "a");
    assert_int_equal(sl_map_get(&map, sl_text_key("a")), 1);
    assert_int_equal(sl_map_get(&map, sl_bytes_key("a\0b", 3)), 2);
    assert_int_equal(sl_map_get(&map, sl_bytes_key("a\0c", 3)), 0);
    assert_int_equal(sl_map_get(&map, sl_text_key("A")), 0);
    sl_map_free(&map);
}

TEST(a_map_that_runs_out_of_memory_does_not_take_the_key)
{
    // The table is allocated first, and then the copy of the key.
    for (int nth = 1; nth <= 2; nth++) {
        sl_map map = {0};
        allocations_left = nth;
        assert_null(sl_map_set(&map, sl_text_key("a"), 1, NULL));
        assert_int_equal(sl_map_get(&map, sl_text_key("a")), 0);
        assert_non_null(sl_map_set(&map, sl_text_key("a"), 1, NULL));
        sl_map_free(&map);
    }
}

// Strings ------------------------------------------------------------------------------------------------------------

TEST(a_string_takes_formatted_pieces_of_every_size)
{
    for (int size = 1; size < 600; size++) {
        sl_string string = {0};
        sl_string_add(&string, "<");
        sl_string_format(&string, "%0*d", size, 7);
        sl_string_add_bytes(&string, ">>>", 1);

        char expected[700];
        snprintf(expected, sizeof expected, "<%0*d>", size, 7);
        assert_string_equal(sl_string_text(&string), expected);
        assert_int_equal(sl_string_size(&string), size + 2);
        sl_string_free(&string);
    }
}

TEST(an_empty_string_has_text_to_read_and_to_take)
{
    sl_string string = {0};
    assert_string_equal(sl_string_text(&string), "");
    char *text = sl_string_take(&string, NULL);
    assert_string_equal(text, "");
    free(text);
}

TEST(a_string_remembers_that_a_piece_was_lost)
{
    sl_string string = {0};
    sl_string_add(&string, "kept");
    allocations_left = 1;
    sl_string_format(&string, "%999d", 1);
    sl_string_add(&string, "!");
    assert_string_equal(sl_string_text(&string), "kept");

    sl_error error;
    assert_false(sl_string_check(&string, &error));
    assert_string_equal(error.message, "out of memory");
    assert_null(sl_string_take(&string, NULL));
    assert_true(sl_string_check(&string, NULL));
}

RUN_TESTS(T(an_array_keeps_its_items_as_it_grows_and_can_be_used_again_once_freed),
          T(an_array_that_cannot_grow_stays_as_it_was), T(a_map_agrees_with_a_plain_array_after_any_changes),
          T(a_map_tells_keys_apart_by_every_byte_and_its_copies_of_them_never_move),
          T(a_map_that_runs_out_of_memory_does_not_take_the_key), T(a_string_takes_formatted_pieces_of_every_size),
          T(an_empty_string_has_text_to_read_and_to_take), T(a_string_remembers_that_a_piece_was_lost))
