#include "render/faces.h"

#include "render/setup.h"
#include "scene/scene.h"

// The tie rule. A sprite beats a box and a box beats a block; among sprites or boxes the higher index wins.
// Blocks never overlap in one plane, but they too need an order that does not depend on who is visited first.
enum { BLOCK_RANK_BITS = 9, FIRST_BOX_RANK = 1 << 30, FIRST_SPRITE_RANK = FIRST_BOX_RANK + SL_MAX_THINGS * 8 };

_Static_assert(3 * BLOCK_RANK_BITS + 3 <= 30, "a cell and a face must rank below every box");

// How a tile lies on each face: the axis along which it runs to the right and the one along which it runs down,
// each with the end of the box (0 for min, 1 for max) at which it starts.
static const struct layout {
    sl_axis across;
    int left;
    sl_axis down;
    int top;
    sl_part part;
} LAYOUTS[] = {
    [SL_FACE_PLUS_X] = {SL_AXIS_Z, 1, SL_AXIS_Y, 1, SL_PART_SIDE},
    [SL_FACE_MINUS_X] = {SL_AXIS_Z, 0, SL_AXIS_Y, 1, SL_PART_SIDE},
    [SL_FACE_PLUS_Y] = {SL_AXIS_X, 0, SL_AXIS_Z, 0, SL_PART_TOP},
    [SL_FACE_MINUS_Y] = {SL_AXIS_X, 0, SL_AXIS_Z, 1, SL_PART_BOTTOM},
    [SL_FACE_PLUS_Z] = {SL_AXIS_X, 0, SL_AXIS_Y, 1, SL_PART_SIDE},
    [SL_FACE_MINUS_Z] = {SL_AXIS_X, 1, SL_AXIS_Y, 1, SL_PART_SIDE},
};

// Positive if the eye sees the side of a plane that its normal points to.
static double facing(const sl_view *view, const sl_direction *normal, double offset)
{
    return view->orthographic ? -normal->per_depth : -offset;
}

// Every corner is a world coordinate minus the eye's, so faces that share a corner give it the same bits.
static inline void offer_side(sl_walk *walk, sl_box box, sl_object object, sl_face side, int32_t rank)
{
    const sl_view *view = walk->view;
    const struct layout *layout = &LAYOUTS[side];
    const sl_axis normal = sl_face_axis(side), across = layout->across, down = layout->down;
    const sl_vec3 ends[2] = {sl_sub(box.min, view->camera.eye), sl_sub(box.max, view->camera.eye)};
    const double offset = ends[sl_face_is_plus(side)].on[normal], toward = facing(view, &view->world[normal], offset);
    if (sl_face_is_plus(side) ? toward <= 0 : toward >= 0)
        return;
    sl_surface surface;
    surface.normal = &view->world[normal];
    surface.offset = offset;
    surface.across = (sl_span){&view->world[across], ends[layout->left].on[across], ends[!layout->left].on[across]};
    surface.down = (sl_span){&view->world[down], ends[layout->top].on[down], ends[!layout->top].on[down]};
    for (int corner = 0; corner < 4; corner++) {
        surface.corners[normal][corner] = offset;
        surface.corners[across][corner] = corner == 1 || corner == 2 ? surface.across.to : surface.across.from;
        surface.corners[down][corner] = corner >= 2 ? surface.down.to : surface.down.from;
    }
    sl_quad quad;
    quad.object = object;
    quad.face = side;
    quad.rank = rank * 8 + (int32_t)side;
    quad.texture = walk->scene->tiles.looks.items[object.tile].parts[layout->part];
    sl_set_up(walk, &surface, &quad);
}

void sl_offer_block_face(sl_walk *walk, sl_cell cell, sl_tile tile, sl_face face)
{
    const int32_t low = (1 << BLOCK_RANK_BITS) - 1;
    const int32_t rank = ((cell.x & low) << BLOCK_RANK_BITS | (cell.y & low)) << BLOCK_RANK_BITS | (cell.z & low);
    offer_side(walk, sl_cell_box(cell), (sl_object){.kind = SL_BLOCK, .tile = tile, .cell = cell}, face, rank);
}

void sl_offer_box(sl_walk *walk, int32_t index)
{
    const sl_solid *solid = &walk->scene->boxes.items[index];
    const sl_object object = {.kind = SL_BOX, .tile = solid->tile, .index = index};
    for (sl_face side = SL_FACE_PLUS_X; side <= SL_FACE_MINUS_Z; side++)
        offer_side(walk, solid->box, object, side, FIRST_BOX_RANK / 8 + index);
}

void sl_offer_sprite(sl_walk *walk, int32_t index)
{
    const sl_sprite *sprite = &walk->scene->sprites.items[index];
    const sl_camera *camera = &walk->view->camera;
    const bool turns = sprite->facing == SL_FACING_CAMERA;
    const sl_direction *axes = turns ? walk->view->screen : walk->view->world;
    const sl_vec3 right = turns ? camera->right : sl_vec(1, 0, 0), up = turns ? camera->up : sl_vec(0, 1, 0);
    const sl_vec3 centre = sl_sub(sprite->centre, camera->eye);
    const double x = sl_dot(centre, right), half_width = sprite->width / 2;
    const double y = sl_dot(centre, up), half_height = sprite->height / 2;
    const double first_column = sprite->mirrored ? half_width : -half_width;

    sl_surface surface = {.normal = &axes[SL_AXIS_Z],
                          .offset = turns ? sl_dot(centre, camera->back) : centre.z,
                          .across = {&axes[SL_AXIS_X], x + first_column, x - first_column},
                          .down = {&axes[SL_AXIS_Y], y + half_height, y - half_height}};
    const double toward = facing(walk->view, surface.normal, surface.offset);
    if (toward == 0)
        return;
    const double left = toward > 0 ? -half_width : half_width; // seen from behind, the corners swap sides
    for (int corner = 0; corner < 4; corner++) {
        const double across = corner == 1 || corner == 2 ? -left : left;
        const double rise = corner >= 2 ? -half_height : half_height;
        for (int axis = 0; axis < 3; axis++)
            surface.corners[axis][corner] =
                sprite->centre.on[axis] + (right.on[axis] * across + up.on[axis] * rise) - camera->eye.on[axis];
    }
    sl_quad quad = {.object = {.kind = SL_SPRITE, .tile = sprite->tile, .index = index},
                    .rank = FIRST_SPRITE_RANK + index,
                    .texture = walk->scene->tiles.looks.items[sprite->tile].parts[SL_PART_SIDE]};
    sl_set_up(walk, &surface, &quad);
}
