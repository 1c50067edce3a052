// An import from start to end; map.h is the model that its stages share.
#include "import/map.h"

#include <sightline/file.h>

#include <cjson/cJSON.h>
#include <stdlib.h>

enum { MAX_LEVEL_BYTES = 256 << 20 };

static void save(tiled_map *m)
{
    job *j = m->job;
    j->level = open_memstream(&j->level_text, &j->level_size);
    if (j->level)
        write_level(m, j->level);
    if (!j->level || fflush(j->level) != 0 || ferror(j->level))
        job_fail(j, "%s: out of memory", j->map_path);
    if (j->level_size > MAX_LEVEL_BYTES)
        job_fail(j, "%s: the level would be over the limit of %d MB", j->map_path, MAX_LEVEL_BYTES >> 20);
    sl_error cause;
    if (j->text) {
        sl_string_add_bytes(j->text, j->level_text, j->level_size);
        if (j->text->failed)
            job_fail(j, "%s: out of memory", j->map_path);
    } else if (!sl_file_write(j->level_path, j->level_text, j->level_size, &cause))
        job_fail(j, "%s", cause.message);
}

static void convert(job *j, const import_choices *choices, FILE *summary)
{
    if (!j->text && import_is_map(j->level_path))
        job_fail(j, "%s: is the name of a map; end the level's name in .level", j->level_path);
    sl_error cause;
    tiled_map m = {.job = j, .choices = choices, .root = node_read(j, j->map_path, "map", &cause)};
    if (!m.root)
        job_fail(j, "%s", cause.message);
    read_layers(&m);
    decide_roles(&m);
    build_bodies(&m);
    choose_start(&m);
    arrange_depths(&m);
    save(&m);
    write_summary(&m, summary);
}

// Apart from the job's owner, because a jump back may undo changes to the variables of the function that it lands in.
static bool attempt(job *j, const import_choices *choices, FILE *summary)
{
    if (setjmp(j->end))
        return false;
    convert(j, choices, summary);
    return true;
}

bool import_write(const char *map, const char *level, const import_choices *choices, FILE *summary, FILE *warnings,
                  sl_error *error)
{
    return import_text(map, level, choices, NULL, summary, warnings, error);
}

bool import_text(const char *map, const char *level, const import_choices *choices, sl_string *text, FILE *summary,
                 FILE *warnings, sl_error *error)
{
    job j = {
        .map_path = map, .level_path = level, .text = text, .warnings = warnings, .error = error, .began = clock()};
    const bool written = attempt(&j, choices, summary);
    cJSON_Delete(j.json);
    EACH (sl_image, image, j.images)
        sl_image_free(image);
    if (j.level)
        fclose(j.level);
    free(j.level_text);
    job_free_memory(&j);
    if (text && !written)
        sl_string_free(text);
    return written;
}
