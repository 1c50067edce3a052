#include "screen/json.h"

#include <stdio.h>

const char *json_kind_name(sl_kind kind)
{
    static const char *const names[] = {"nothing", "block", "box", "sprite", "mesh"};
    return names[kind];
}

const char *json_face_name(sl_face face)
{
    static const char *const names[] = {"", "+x", "-x", "+y", "-y", "+z", "-z"};
    return names[face];
}

const char *json_verdict_name(sl_verdict verdict)
{
    static const char *const names[] = {"won", "edge", "hole", "depth", "tie", "unpickable"};
    return names[verdict];
}

static void print_string(const char *text)
{
    putchar('"');
    for (const unsigned char *at = (const unsigned char *)text; *at; at++)
        if (*at < ' ')
            printf("\\u%04x", *at);
        else
            printf(*at == '"' || *at == '\\' ? "\\%c" : "%c", *at);
    putchar('"');
}

// Adding zero turns -0 into 0.
void json_print_vector(sl_vec3 v)
{
    printf("[%.12g,%.12g,%.12g]", v.x + 0.0, v.y + 0.0, v.z + 0.0);
}

void json_print_hit(const sl_scene *scene, const sl_hit *hit)
{
    const sl_object *object = &hit->object;
    if (object->kind == SL_NOTHING) {
        fputs("null", stdout);
        return;
    }
    printf("{\"kind\":\"%s\",\"tile\":", json_kind_name(object->kind));
    print_string(sl_scene_tile_name(scene, object->tile));
    if (object->kind == SL_BLOCK)
        printf(",\"cell\":[%d,%d,%d]", object->cell.x, object->cell.y, object->cell.z);
    else
        printf(",\"index\":%d", object->index);
    if (hit->face != SL_FACE_NONE)
        printf(",\"face\":\"%s\"", json_face_name(hit->face));
    if (object->kind == SL_MESH)
        printf(",\"triangle\":%d,\"uv\":[%.7g,%.7g]", hit->triangle, hit->u + 0.0, hit->v + 0.0);
    fputs(",\"point\":", stdout);
    json_print_vector(hit->point);
    printf(",\"distance\":%.12g}", hit->distance);
}
