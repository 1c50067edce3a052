#include "cli/camera_list.h"

#include "cli/lines.h"
#include "platform/files.h"

#include <sightline/reader.h>

#include <errno.h>

enum { MAX_CAMERAS = 100000 };

static char *past_spaces(char *at)
{
    return at + strspn(at, " ");
}

static char *word_end(char *at)
{
    return at + strcspn(at, " ");
}

static bool is_beside_comma(char *space)
{
    return space[-1] == ',' || *past_spaces(space) == ',';
}

// Cuts off the first value and returns it. A space ends it, unless that space is beside a comma.
static char *take_value(char **rest)
{
    char *start = past_spaces(*rest);
    char *end = word_end(start);
    while (*end == ' ' && is_beside_comma(end))
        end = word_end(past_spaces(end));
    *rest = *end == ' ' ? end + 1 : end;
    *end = '\0';
    return start;
}

static bool parse_camera(char *line, sl_camera_desc *desc)
{
    const char *eye = take_value(&line);
    const char *target = take_value(&line);
    const char *fov = line;
    if (!sl_parse_numbers(eye, 3, desc->eye.on) || !sl_parse_numbers(target, 3, desc->target.on))
        return false;
    return sl_parse_numbers(fov, 1, &desc->fov) && desc->fov > 0;
}

// On failure the message is the cause alone.
static bool add_camera(camera_list *cameras, char *line, sl_camera_desc desc, sl_error *error)
{
    if (cameras->count == MAX_CAMERAS)
        return sl_fail(error, "the limit is %d cameras", MAX_CAMERAS);
    if (!parse_camera(line, &desc))
        return sl_fail(error, "a camera is 'X,Y,Z X,Y,Z FOV': its eye, its target and its field of view");
    sl_camera checked;
    if (!sl_camera_make(&checked, &desc, error))
        return false;
    return SL_PUSH(*cameras, desc, error);
}

static bool read_stream(camera_list *cameras, FILE *stream, const char *path, sl_camera_desc base, sl_error *error)
{
    line_reader lines = {.stream = stream};
    while (lines_next(&lines)) {
        sl_error cause;
        if (!add_camera(cameras, lines.text, base, &cause))
            return sl_fail(error, "%s:%d: %s", path, lines.number, cause.message);
    }
    if (cameras->count > 0)
        return true;
    if (ferror(stream))
        return sl_fail(error, "%s: %s", path, strerror(errno));
    return sl_fail(error, "%s: has no cameras", path);
}

// It is read as a stream, not as a whole file, so that it can be a pipe.
bool camera_list_read(camera_list *cameras, const char *path, sl_camera_desc base, sl_error *error)
{
    FILE *stream = sl_file_open_stream(path, error);
    if (!stream)
        return false;
    const bool was_read = read_stream(cameras, stream, path, base, error);
    fclose(stream);
    return was_read;
}
