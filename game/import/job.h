// One import's memory, budgets and messages. All that it allocates is released together at its end, so a fault
// anywhere can jump straight there and no caller checks for one.
#pragma once

#include "base/string.h"

#include <sightline/image.h>

#include <setjmp.h>
#include <stddef.h>
#include <stdio.h>
#include <time.h>

#define LIST(type) \
    struct { \
        type *items; /* NOLINT(bugprone-macro-parentheses) */ \
        int count, capacity; \
    }

// A pointer to a new item, all zero. It lasts until the list next grows.
// NOLINTBEGIN(bugprone-sizeof-expression): the items may well be pointers
#define APPEND(j, list) \
    ((list).items = job_grow(j, (list).items, (list).count, &(list).capacity, sizeof *(list).items), \
     &(list).items[(list).count++])
// NOLINTEND(bugprone-sizeof-expression)

#define EACH(type, item, list) \
    for (type *item = (list).items; item && item < (list).items + (list).count; item++) // NOLINT(*-macro-parentheses)

// From keys of any bytes to ints. All zero is an empty table.
typedef struct table {
    struct table_entry *entries;
    size_t count, capacity;
} table;

typedef struct omission {
    const char *text;
    int times;
} omission;

typedef struct job {
    const char *map_path, *level_path;
    sl_string *text; // where the level goes, or NULL for the file
    FILE *warnings;
    sl_error *error;
    jmp_buf end;

    struct slab *slabs;
    size_t bytes;
    long long steps, next_look_at_clock;
    clock_t began;

    LIST(omission) omissions;
    table omission_numbers;

    // Held from libraries, and released by import_write after a fault as after success.
    struct cJSON *json;
    LIST(sl_image) images;
    FILE *level;
    char *level_text;
    size_t level_size;
} job;

_Noreturn void job_fail(job *j, const char *format, ...) __attribute__((format(printf, 2, 3)));
void job_warn(job *j, const char *format, ...) __attribute__((format(printf, 2, 3)));

// Adds to the summary's list of what had no equivalent. Equal lines are counted.
void job_omit(job *j, const char *format, ...) __attribute__((format(printf, 2, 3)));

// Pays for work whose amount a map chooses. A step is a few nanoseconds; where it is far more, as a
// file made for the purpose can arrange, the processor's clock ends the job.
void job_spend(job *j, double steps);

// The memory is all zero.
void *job_alloc(job *j, size_t size) __attribute__((returns_nonnull));
void *job_grow(job *j, void *items, int count, int *capacity, size_t item_size) __attribute__((returns_nonnull));
char *job_format(job *j, const char *format, ...) __attribute__((format(printf, 2, 3)));
void job_free_memory(job *j);

// The key's int, which starts as 0. The pointer lasts until the table next gets a new key.
int *table_at(job *j, table *t, const void *key, size_t size);

// Puts '?' for whatever is a control character or not UTF-8, and says whether there was none.
bool make_printable(char *text);
