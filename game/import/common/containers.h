// The engine's array, hash table and string, in the care of a job. They count towards its limits, a failure to grow is
// a fault, and the job frees them.
#pragma once

#include "base/array.h"
#include "base/string.h"
#include "import/common/job.h"

// An SL_ARRAY, and the job's note of where its items are. All zero is an empty array.
#define JOB_ARRAY(type) \
    struct { \
        SL_ARRAY(type); \
        job_resource *resource; \
    }

// NOLINTBEGIN(bugprone-sizeof-expression): the items may well be pointers
#define JOB_PUSH(job, array, item) \
    do { \
        (array).items = job_grow(job, &(array).resource, &(array).capacity, (array).count + 1, sizeof *(array).items); \
        (array).items[(array).count++] = (item); \
    } while (0)
// NOLINTEND(bugprone-sizeof-expression)

// qsort may not be given the NULL of an empty array.
#define JOB_SORT(array, compare) \
    do { \
        if ((array).count > 0) \
            qsort((array).items, (size_t)(array).count, sizeof *(array).items, compare); \
    } while (0)

// What JOB_PUSH calls. It returns the items, which may have moved.
void *job_grow(import_job *job, job_resource **resource, int32_t *capacity, int32_t needed, size_t item_size)
    __attribute__((returns_nonnull));

// As in base/map.h, an absent key gives 0, and 0 cannot be stored. So a position in an array is stored plus 1.
sl_map *job_new_table(import_job *job);
int job_table_get(import_job *job, const sl_map *table, sl_map_key key);
void job_table_set(import_job *job, sl_map *table, sl_map_key key, int value);

sl_string *job_new_string(import_job *job);
void job_string_add(import_job *job, sl_string *string, const char *bytes, size_t size);
