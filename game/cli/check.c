#include "cli/commands.h"
#include "play/problems.h"

enum { MOST_WARNINGS = 50 };

static void warn(const char *path, level_file *loaded)
{
    problem problems[MOST_WARNINGS];
    const int count = plan_problems(&loaded->plan, loaded->scene, problems, MOST_WARNINGS);
    for (const problem *p = problems; p < problems + count && p < problems + MOST_WARNINGS; p++)
        if (p->line)
            fprintf(stderr, "%s:%d: warning: %s\n", path, p->line, p->message);
        else
            fprintf(stderr, "%s: warning: %s\n", path, p->message);
    if (count > MOST_WARNINGS)
        fprintf(stderr, "%s: warning: and %d more\n", path, count - MOST_WARNINGS);
}

static void print_counts(const char *path, const level_file *loaded, bool json)
{
    const sl_scene_counts n = sl_scene_count(loaded->scene);
    if (json)
        printf("{\"tiles\":%d,\"blocks\":%d,\"boxes\":%d,\"sprites\":%d}\n", n.tiles, n.blocks, n.boxes, n.sprites);
    else
        printf("%s: %d tiles, %d blocks, %d boxes, %d sprites\n", path, n.tiles, n.blocks, n.boxes, n.sprites);
}

status command_check(const options *o, sl_error *error)
{
    level_file loaded;
    const bool valid = import_load(&loaded, o->arguments[0], &o->import, error);
    if (valid) {
        warn(o->arguments[0], &loaded);
        print_counts(o->arguments[0], &loaded, o->json);
    }
    level_free(&loaded);
    return valid ? STATUS_OK : STATUS_BAD_INPUT;
}
