#include "screen/json.h"

#include <stdio.h>

const char *json_kind_name(sl_kind kind)
{
    switch (kind) {
    case SL_BLOCK:
        return "block";
    case SL_BOX:
        return "box";
    case SL_SPRITE:
        return "sprite";
    case SL_MESH:
        return "mesh";
    case SL_NOTHING:
        break;
    }
    return "nothing";
}

const char *json_face_name(sl_face face)
{
    static const char *const NAMES[] = {
        [SL_FACE_NONE] = "",      [SL_FACE_PLUS_X] = "+x", [SL_FACE_MINUS_X] = "-x", [SL_FACE_PLUS_Y] = "+y",
        [SL_FACE_MINUS_Y] = "-y", [SL_FACE_PLUS_Z] = "+z", [SL_FACE_MINUS_Z] = "-z",
    };
    return NAMES[face];
}

const char *json_verdict_name(sl_verdict verdict)
{
    static const char *const NAMES[] = {
        [SL_WON] = "won",           [SL_LOST_BY_EDGE] = "edge",
        [SL_LOST_BY_HOLE] = "hole", [SL_LOST_BY_DEPTH] = "depth",
        [SL_LOST_BY_TIE] = "tie",   [SL_LOST_AS_UNPICKABLE] = "unpickable",
    };
    return NAMES[verdict];
}

const char *json_simd_name(sl_simd simd)
{
    static const char *const NAMES[] = {
        [SL_SIMD_AUTO] = "auto", [SL_SIMD_SCALAR] = "scalar", [SL_SIMD_BASELINE] = "baseline",
        [SL_SIMD_AVX2] = "avx2", [SL_SIMD_AVX512] = "avx512",
    };
    return NAMES[simd];
}

static void print_escaped(unsigned char byte)
{
    if (byte < ' ')
        printf("\\u%04x", byte);
    else if (byte == '"' || byte == '\\')
        printf("\\%c", byte);
    else
        putchar(byte);
}

static void print_string(const char *text)
{
    putchar('"');
    for (; *text; text++)
        print_escaped((unsigned char)*text);
    putchar('"');
}

static double without_minus_zero(double number)
{
    return number + 0.0;
}

void json_print_vector(sl_vec3 vector)
{
    printf("[%.12g,%.12g,%.12g]", without_minus_zero(vector.x), without_minus_zero(vector.y),
           without_minus_zero(vector.z));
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
    if (object->kind == SL_MESH) {
        printf(",\"triangle\":%d", hit->triangle);
        printf(",\"uv\":[%.7g,%.7g]", without_minus_zero(hit->u), without_minus_zero(hit->v));
    }
    fputs(",\"point\":", stdout);
    json_print_vector(hit->point);
    printf(",\"distance\":%.12g}", hit->distance);
}
