#include "import/job.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

enum { SLAB_BYTES = 1 << 20, MAX_BYTES = 768 << 20, MAX_STEPS = 800000000, MAX_OMISSIONS = 200, NOTE_BYTES = 400 };

enum { MAX_SECONDS = 9, STEPS_BETWEEN_LOOKS = 4000 };

typedef struct slab {
    struct slab *next;
    size_t used, size;
    max_align_t bytes[];
} slab;

typedef struct table_entry {
    const void *key;
    uint32_t size, hash;
    int value;
} table_entry;

#define FORMAT_INTO(buffer, format) \
    do { \
        va_list arguments; \
        va_start(arguments, format); \
        vsnprintf(buffer, sizeof(buffer), format, arguments); \
        va_end(arguments); \
    } while (0)

// 0 unless it is well-formed.
static int printable_length(const unsigned char *at)
{
    if (*at < 0x80)
        return *at >= ' ' && *at != 0x7F;
    const int length = *at < 0xC2 ? 0 : *at < 0xE0 ? 2 : *at < 0xF0 ? 3 : *at < 0xF5 ? 4 : 0;
    const int least = *at == 0xC2 || *at == 0xE0 ? 0xA0 : *at == 0xF0 ? 0x90 : 0x80;
    const int most = *at == 0xED ? 0x9F : *at == 0xF4 ? 0x8F : 0xBF;
    for (int next = 1; next < length; next++)
        if (at[next] < (next == 1 ? least : 0x80) || at[next] > (next == 1 ? most : 0xBF))
            return 0;
    return length;
}

bool make_printable(char *text)
{
    bool was_printable = true;
    for (int length; *text; text += length) {
        length = printable_length((const unsigned char *)text);
        if (length == 0) {
            *text = '?';
            was_printable = false;
        }
    }
    return was_printable;
}

void job_fail(job *j, const char *format, ...)
{
    sl_error cause;
    FORMAT_INTO(cause.message, format);
    make_printable(cause.message);
    sl_fail(j->error, "%s", cause.message);
    longjmp(j->end, 1);
}

void job_warn(job *j, const char *format, ...)
{
    sl_error warning;
    FORMAT_INTO(warning.message, format);
    make_printable(warning.message);
    fprintf(j->warnings, "%s\n", warning.message);
}

void job_omit(job *j, const char *format, ...)
{
    char text[NOTE_BYTES];
    FORMAT_INTO(text, format);
    make_printable(text);
    job_spend(j, 50);
    int *number = table_at(j, &j->omission_numbers, text, strlen(text));
    if (!*number) {
        if (j->omissions.count <= MAX_OMISSIONS) {
            const char *line = j->omissions.count < MAX_OMISSIONS ? job_format(j, "%s", text) : "other things";
            APPEND(j, j->omissions)->text = line;
        }
        *number = j->omissions.count;
    }
    j->omissions.items[*number - 1].times++;
}

void job_spend(job *j, double steps)
{
    if (!(steps <= (double)(MAX_STEPS - j->steps)))
        job_fail(j, "%s: the map is too large or intricate: it is over the limit of work for one import", j->map_path);
    j->steps += (long long)steps;
    if (j->steps < j->next_look_at_clock)
        return;
    j->next_look_at_clock = j->steps + STEPS_BETWEEN_LOOKS;
    if (clock() - j->began > MAX_SECONDS * CLOCKS_PER_SEC)
        job_fail(j, "%s: the map is too large or intricate: it is over the limit of %d seconds", j->map_path,
                 MAX_SECONDS);
}

static slab *add_slab(job *j, size_t size, slab **link)
{
    if (size > MAX_BYTES - j->bytes)
        job_fail(j, "%s: the map needs more than the limit of %d MB of memory", j->map_path, MAX_BYTES >> 20);
    slab *added = calloc(1, sizeof *added + size);
    if (!added)
        job_fail(j, "%s: out of memory", j->map_path);
    j->bytes += size;
    added->next = *link;
    added->size = size;
    return *link = added;
}

void *job_alloc(job *j, size_t size)
{
    size = (size + sizeof(double) - 1) / sizeof(double) * sizeof(double);
    slab *from = j->slabs;
    if (from && size > SLAB_BYTES / 8)
        from = add_slab(j, size, &from->next);
    else if (!from || size > from->size - from->used)
        from = add_slab(j, size > SLAB_BYTES ? size : SLAB_BYTES, &j->slabs);
    from->used += size;
    return (char *)from->bytes + from->used - size;
}

void *job_grow(job *j, void *items, int count, int *capacity, size_t item_size)
{
    if (count < *capacity)
        return items;
    const int more = count ? 2 * count : 2;
    void *grown = job_alloc(j, (size_t)more * item_size);
    *capacity = more;
    return count ? memcpy(grown, items, (size_t)count * item_size) : grown;
}

char *job_format(job *j, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const size_t size = (size_t)vsnprintf(NULL, 0, format, arguments) + 1;
    va_end(arguments);
    char *text = job_alloc(j, size);
    va_start(arguments, format);
    vsnprintf(text, size, format, arguments);
    va_end(arguments);
    return text;
}

void job_free_memory(job *j)
{
    for (slab *next; j->slabs; j->slabs = next) {
        next = j->slabs->next;
        free(j->slabs);
    }
}

// The entry with this key, or the empty one where it belongs. Probes are paid for, since a map could choose its keys.
static table_entry *find_entry(job *j, const table *t, table_entry wanted)
{
    for (size_t at = wanted.hash;; at++) {
        table_entry *entry = &t->entries[at & (t->capacity - 1)];
        job_spend(j, 2);
        if (!entry->key ||
            (entry->hash == wanted.hash && entry->size == wanted.size && !memcmp(entry->key, wanted.key, wanted.size)))
            return entry;
    }
}

static void grow_table(job *j, table *t)
{
    table grown = {.count = t->count, .capacity = t->capacity ? 2 * t->capacity : 16};
    grown.entries = job_alloc(j, grown.capacity * sizeof *grown.entries);
    for (size_t at = 0; at < t->capacity; at++)
        if (t->entries[at].key)
            *find_entry(j, &grown, t->entries[at]) = t->entries[at];
    *t = grown;
}

int *table_at(job *j, table *t, const void *key, size_t size)
{
    uint32_t hash = 2166136261U;
    for (size_t at = 0; at < size; at++)
        hash = (hash ^ ((const unsigned char *)key)[at]) * 16777619U;
    job_spend(j, (double)size / 2);
    if (2 * t->count >= t->capacity)
        grow_table(j, t);
    const table_entry wanted = {key, (uint32_t)size, hash ^ hash >> 15, 0};
    table_entry *entry = find_entry(j, t, wanted);
    if (!entry->key) {
        *entry = wanted;
        entry->key = memcpy(job_alloc(j, size + 1), key, size);
        t->count++;
    }
    return &entry->value;
}
