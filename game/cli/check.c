#include "cli/commands.h"
#include "play/world.h"

status command_check(const options *o, sl_error *error)
{
    const char *path = o->arguments[0];
    world *level = world_load(path, error);
    if (!level)
        return STATUS_BAD_INPUT;
    if (!level->has_start)
        fprintf(stderr, "%s: warning: there is no start, so the level cannot be played\n", path);
    const sl_scene_counts n = level->written;
    if (o->json)
        printf("{\"tiles\":%d,\"blocks\":%d,\"boxes\":%d,\"sprites\":%d}\n", n.tiles, n.blocks, n.boxes, n.sprites);
    else
        printf("%s: %d tiles, %d blocks, %d boxes, %d sprites\n", path, n.tiles, n.blocks, n.boxes, n.sprites);
    world_destroy(level);
    return STATUS_OK;
}
