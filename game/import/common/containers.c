#include "import/common/containers.h"

enum { STEPS_PER_LOOKUP = 2 };

void *job_grow(import_job *job, job_resource **resource, int32_t *capacity, int32_t needed, size_t item_size)
{
    if (!*resource)
        *resource = job_add_resource(job, free);
    job_resource *items = *resource;
    const int32_t old_capacity = *capacity;
    if (needed <= old_capacity)
        return items->thing;

    items->thing = sl_grow(items->thing, capacity, needed, item_size, NULL);
    if (*capacity < needed)
        job_fail_for_memory(job);
    job_count_memory(job, (size_t)(*capacity - old_capacity) * item_size);
    return items->thing;
}

static void release_table(void *table)
{
    sl_map_free(table);
}

sl_map *job_new_table(import_job *job)
{
    sl_map *table = job_allocate(job, sizeof *table);
    job_add_resource(job, release_table)->thing = table;
    return table;
}

int job_table_get(import_job *job, const sl_map *table, sl_map_key key)
{
    job_spend(job, STEPS_PER_LOOKUP + (double)key.size / 2);
    return sl_map_get(table, key);
}

void job_table_set(import_job *job, sl_map *table, sl_map_key key, int value)
{
    const uint32_t old_capacity = table->capacity;
    if (!sl_map_set(table, key, value, NULL))
        job_fail_for_memory(job);
    const size_t new_entries = table->capacity - old_capacity;
    job_count_memory(job, new_entries * sizeof(sl_map_entry) + key.size);
}

static void release_string(void *string)
{
    sl_string_free(string);
}

sl_string *job_new_string(import_job *job)
{
    sl_string *string = job_allocate(job, sizeof *string);
    job_add_resource(job, release_string)->thing = string;
    return string;
}

void job_string_add(import_job *job, sl_string *string, const char *bytes, size_t size)
{
    job_count_memory(job, size);
    sl_string_add_bytes(string, bytes, size);
    if (!sl_string_check(string, NULL))
        job_fail_for_memory(job);
}
