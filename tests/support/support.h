// What every test starts from: cmocka, seeded random numbers, a scratch folder and a way to run the program.
//
//     TEST(one_and_one_make_two)
//     {
//         assert_int_equal(1 + 1, 2);
//     }
//
//     RUN_TESTS(T(one_and_one_make_two))
#pragma once

// cmocka.h needs these before it.
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "base/array.h"

#include <sightline/level.h>
#include <sightline/pick.h>
#include <sightline/render.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define TEST(name) static void name(void **state __attribute__((unused)))
#define T(name) cmocka_unit_test(name)

// Runs the tests in a new folder, which is also the home folder, and removes it.
#define RUN_TESTS(...) \
    int main(void) \
    { \
        const struct CMUnitTest tests[] = {__VA_ARGS__}; \
        return cmocka_run_group_tests(tests, enter_scratch_folder, leave_scratch_folder); \
    }
int enter_scratch_folder(void **state);
int leave_scratch_folder(void **state);

// Two assertions that cmocka lacks. They are macros so that a failure names the test's own line.
#define assert_near(actual, expected, tolerance) check_near(actual, expected, tolerance, __FILE__, __LINE__)
#define assert_contains(text, part) check_contains(text, part, __FILE__, __LINE__)
void check_near(double actual, double expected, double tolerance, const char *file, int line);
void check_contains(const char *text, const char *part, const char *file, int line);

// The same seed gives the same numbers on every machine. C leaves the order of a call's arguments to the compiler, so
// make each draw in a statement of its own.
void seed_random(uint64_t seed);
double random_between(double low, double high);
int random_below(int limit);
sl_vec3 random_point(sl_vec3 low, sl_vec3 high);

void write_bytes(const char *path, const char *bytes, size_t size);
void write_text(const char *path, const char *text);

// The text lasts until the next call.
const char *read_text(const char *path);

// How a run of the program ended, and the start of what it wrote to stdout and to stderr.
typedef struct outcome {
    int status;
    char out[1 << 14];
    char err[1 << 12];
} outcome;

// Runs the program with these arguments, as the shell reads them. The result lasts until the next call. The whole of
// the output is left in out.txt and err.txt.
const outcome *run_program(const char *format, ...) __attribute__((format(printf, 1, 2)));
