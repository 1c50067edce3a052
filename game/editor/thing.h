// What a line puts in a place: a box, a sprite, a mesh, an actor or the start. Its geometry, read from its text and
// written back into it.
#pragma once

#include "editor/document.h"

#include <sightline/mesh.h>

// A mirror or a quarter turn in the XY plane, or neither, and then a shift.
typedef enum twist { TWIST_NONE, TWIST_FLIP_X, TWIST_FLIP_Y, TWIST_LEFT, TWIST_RIGHT } twist;
typedef struct motion {
    twist twist;
    sl_vec3 shift;
} motion;

sl_vec3 motion_apply(motion m, sl_vec3 point);
sl_box motion_apply_box(motion m, sl_box box);

static inline bool is_thing(line_kind kind)
{
    return kind >= LINE_BOX;
}

static inline sl_vec3 box_centre(sl_box box)
{
    return sl_scale(sl_add(box.min, box.max), 0.5);
}

sl_box box_union(sl_box a, sl_box b);

// All but the tile, and a mesh's shape.
sl_solid thing_box(const char *text);
sl_sprite thing_sprite(const char *text);
sl_mesh thing_mesh(const char *text);

// An actor's value as written, or else its default; "" if its kind has no such property.
const char *thing_actor_value(const char *text, const char *key, value_text *buffer);

// A mesh is known only by its origin, and counts as a block's size around that.
sl_box thing_bounds(const line *thing);
int thing_layer(const line *thing);

// The key that names its tile, or NULL.
const char *thing_tile_key(line_kind kind);

// As the functions of statement.h.
void thing_move(char **text, line_kind kind, motion m);
