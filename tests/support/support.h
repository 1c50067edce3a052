// What every test starts from: cmocka, seeded random numbers, a scratch folder and a way to run the program.
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include <sightline/level.h>
#include <sightline/pick.h>
#include <sightline/render.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define COUNT(array) ((int)(sizeof(array) / sizeof *(array)))
#define TEST(name) static void name(void **state __attribute__((unused)))

// Runs the tests in a new folder, which is also the home folder, and removes it.
#define RUN_TESTS(...) \
    int main(void) \
    { \
        const struct CMUnitTest tests[] = {__VA_ARGS__}; \
        return cmocka_run_group_tests(tests, enter_scratch_folder, leave_scratch_folder); \
    }
#define T(name) cmocka_unit_test(name)

#define assert_near(a, b, tolerance) check_near(a, b, tolerance, __FILE__, __LINE__)
#define assert_contains(text, part) check_contains(text, part, __FILE__, __LINE__)

int enter_scratch_folder(void **state);
int leave_scratch_folder(void **state);
void check_near(double a, double b, double tolerance, const char *file, int line);
void check_contains(const char *text, const char *part, const char *file, int line);

void seed_random(uint64_t seed);
double random_between(double low, double high);
int random_below(int limit);
sl_vec3 random_point(sl_vec3 low, sl_vec3 high);

void write_text(const char *path, const char *text);

// Lasts until the next call.
const char *read_text(const char *path);

typedef struct outcome {
    int status;
    char out[1 << 14], err[1 << 12];
} outcome;

// Runs the program with these arguments, as the shell reads them. The result lasts until the next call.
const outcome *run_program(const char *format, ...) __attribute__((format(printf, 1, 2)));
