// Each kind of drawable, as flat faces. A new kind needs a function here and a place in the tree; it is then both
// drawn and picked.
#pragma once

#include "render/setup.h"

// The tie rule. A sprite beats a mesh, a mesh a box and a box a block; within a kind the higher index wins.
// Blocks never overlap in one plane, but they too need an order that does not depend on who is visited first.
enum {
    BLOCK_RANK_BITS = 9,
    FIRST_BLOCK_RANK = INT32_MIN,
    FIRST_BOX_RANK = FIRST_BLOCK_RANK + (8 << 3 * BLOCK_RANK_BITS),
    FIRST_MESH_RANK = FIRST_BOX_RANK + 8 * SL_MAX_OBJECTS,
    FIRST_SPRITE_RANK = FIRST_MESH_RANK + SL_MAX_PLACED_TRIANGLES,
};

static const sl_color WHITE = 0xFFFFFFFF;

// How a tile lies on each face: the axes along which it runs to the right and down, and for each axis the end of the
// box (0 for min, 1 for max) at its top left, top right, bottom right and bottom left corners.
static const struct layout {
    sl_axis across, down;
    sl_part part;
    sl_four ends[3];
} LAYOUTS[] = {
    [SL_FACE_PLUS_X] = {SL_AXIS_Z, SL_AXIS_Y, SL_PART_SIDE, {{1, 1, 1, 1}, {1, 1, 0, 0}, {1, 0, 0, 1}}},
    [SL_FACE_MINUS_X] = {SL_AXIS_Z, SL_AXIS_Y, SL_PART_SIDE, {{0, 0, 0, 0}, {1, 1, 0, 0}, {0, 1, 1, 0}}},
    [SL_FACE_PLUS_Y] = {SL_AXIS_X, SL_AXIS_Z, SL_PART_TOP, {{0, 1, 1, 0}, {1, 1, 1, 1}, {0, 0, 1, 1}}},
    [SL_FACE_MINUS_Y] = {SL_AXIS_X, SL_AXIS_Z, SL_PART_BOTTOM, {{0, 1, 1, 0}, {0, 0, 0, 0}, {1, 1, 0, 0}}},
    [SL_FACE_PLUS_Z] = {SL_AXIS_X, SL_AXIS_Y, SL_PART_SIDE, {{0, 1, 1, 0}, {1, 1, 0, 0}, {1, 1, 1, 1}}},
    [SL_FACE_MINUS_Z] = {SL_AXIS_X, SL_AXIS_Y, SL_PART_SIDE, {{1, 0, 0, 1}, {1, 1, 0, 0}, {0, 0, 0, 0}}},
};

// Starts a quad, unless the walk's pass has no use for it.
SL_INLINE bool begin(sl_walk *walk, sl_object object, bool unpickable, sl_quad *quad)
{
    const sl_tile_data *tile = quad->surface.tile = &walk->scene->tiles.items[object.tile];
    quad->surface.object = object;
    quad->surface.face = SL_FACE_NONE;
    quad->surface.triangle = 0;
    quad->surface.unpickable = unpickable;
    quad->surface.graded = quad->repeats = false;
    quad->surface.colors[0] = WHITE;
    if (walk->pass >= SL_PASS_PICKABLE)
        return walk->pass == SL_PASS_ALL || !unpickable;
    walk->met_translucent |= tile->appearance.translucent && tile->appearance.opacity > 0;
    return tile->appearance.translucent == (walk->pass == SL_PASS_TRANSLUCENT) && tile->appearance.opacity > 0;
}

// One side of a block or a box. Returns whether the eye sees it. Every corner is a world coordinate minus the eye's, so
// faces that share a corner give it the same bits.
SL_INLINE bool shape_side(const sl_view *view, sl_box box, sl_face side, sl_surface *surface)
{
    for (int axis = 0; axis < 3; axis++) {
        const sl_four high = LAYOUTS[side].ends[axis];
        surface->corners[axis] = ((1 - high) * box.min.on[axis] + high * box.max.on[axis]) - view->camera.eye.on[axis];
    }
    const sl_axis normal = sl_face_axis(side), across = LAYOUTS[side].across, down = LAYOUTS[side].down;
    surface->face = side;
    surface->normal = &view->world[normal];
    surface->offset = surface->corners[normal][0];
    surface->across = (sl_span){&view->world[across], surface->corners[across][0], surface->corners[across][2]};
    surface->down = (sl_span){&view->world[down], surface->corners[down][0], surface->corners[down][2]};
    return sl_face_is_plus(side) ? sl_facing_eye(view, surface) > 0 : sl_facing_eye(view, surface) < 0;
}

// Most cells that are asked about are in the chunk at hand.
SL_INLINE int is_opaque(const sl_scene *scene, const sl_chunk *near, sl_cell cell)
{
    const bool elsewhere = ((cell.x ^ near->origin.x) | (cell.y ^ near->origin.y) | (cell.z ^ near->origin.z)) & ~7;
    return (elsewhere ? sl_chunk_at(&scene->grid, cell) : near)->opaque[cell.z & 7] >> sl_cell_index(cell) % 64 & 1;
}

// Ambient occlusion: each corner is darker for each of the three blocks that stand around it, in front of the face.
static void darken_corners(const sl_scene *scene, const sl_chunk *chunk, sl_cell front, sl_surface *surface)
{
    const struct layout *layout = &LAYOUTS[surface->face];
    const int left = 2 * (int)layout->across + (surface->across.to > surface->across.from);
    const int top = 2 * (int)layout->down + (surface->down.to > surface->down.from);
    for (int corner = 0; corner < 4; corner++) { // the side opposite a side is that side ^ 1
        const sl_cell beside = sl_cell_beside(front, (sl_side)(left ^ corner % 2), 1),
                      above = sl_cell_beside(front, (sl_side)(top ^ corner / 2), 1);
        const int sides = is_opaque(scene, chunk, beside) + is_opaque(scene, chunk, above);
        const int around =
            sides == 2 ? 3 : sides + is_opaque(scene, chunk, sl_cell_beside(beside, (sl_side)(top ^ corner / 2), 1));
        const double brightness = 255.5 - 85 * around * scene->atmosphere.occlusion;
        surface->colors[corner] = 0x010101 * (sl_color)sl_clamp(brightness, 0, 255);
        surface->graded |= around > 0;
    }
    surface->s = surface->across;
    surface->t = surface->down;
}

SL_INLINE void offer_block_face(sl_walk *walk, const sl_chunk *chunk, int place, sl_face face)
{
    const sl_object block = {SL_BLOCK, chunk->tiles[place], sl_chunk_cell(chunk, place)};
    sl_quad quad;
    if (!begin(walk, block, chunk->unpickable[place >> 6] >> (place & 63) & 1, &quad) ||
        !shape_side(walk->view, sl_cell_box(block.cell), face, &quad.surface))
        return;
    const sl_cell front = sl_cell_beside(block.cell, (int)face - SL_FACE_PLUS_X, 1);
    if (quad.surface.tile->appearance.translucent && sl_scene_block(walk->scene, front) == block.tile)
        return; // a pond has no inner walls
    if (walk->scene->atmosphere.occlusion > 0 && walk->pass < SL_PASS_PICKABLE)
        darken_corners(walk->scene, chunk, front, &quad.surface);
    const int32_t low = (1 << BLOCK_RANK_BITS) - 1, *cell = block.cell.on;
    const int32_t order = ((cell[0] & low) << BLOCK_RANK_BITS | (cell[1] & low)) << BLOCK_RANK_BITS | (cell[2] & low);
    offer(walk, &quad.surface.tile->appearance.parts[LAYOUTS[face].part], FIRST_BLOCK_RANK + order * 8 + (int32_t)face,
          &quad);
}

static void offer_box(sl_walk *walk, int32_t index)
{
    const sl_solid *solid = &walk->scene->boxes.items[index];
    sl_quad quad;
    if (!begin(walk, (sl_object){SL_BOX, solid->tile, .index = index}, solid->unpickable, &quad))
        return;
    for (sl_face side = SL_FACE_PLUS_X; side <= SL_FACE_MINUS_Z; side++)
        if (shape_side(walk->view, solid->box, side, &quad.surface))
            offer(walk, &quad.surface.tile->appearance.parts[LAYOUTS[side].part],
                  FIRST_BOX_RANK + index * 8 + (int32_t)side, &quad);
}

static void offer_sprite(sl_walk *walk, int32_t index)
{
    const sl_sprite *sprite = &walk->scene->sprites.items[index];
    const sl_camera *camera = &walk->view->camera;
    sl_quad quad;
    if (!begin(walk, (sl_object){SL_SPRITE, sprite->tile, .index = index}, sprite->unpickable, &quad))
        return;
    const sl_sprite_axes screen = {.right = camera->right, .up = camera->up, .normal = camera->back};
    const sl_sprite_axes axes = sl_axes_of_sprite(sprite, screen);
    const sl_direction right = sl_view_direction(walk->view, axes.right), up = sl_view_direction(walk->view, axes.up);
    const sl_direction normal = sl_view_direction(walk->view, axes.normal);
    const sl_vec3 centre = sl_sub(sprite->centre, camera->eye);
    const double x = sl_dot(centre, right.vector), half_width = sprite->width / 2;
    const double y = sl_dot(centre, up.vector), half_height = sprite->height / 2;
    const double first_column = sprite->mirrored ? half_width : -half_width;
    quad.surface.normal = &normal;
    quad.surface.offset = sl_dot(centre, normal.vector);
    quad.surface.across = (sl_span){&right, x + first_column, x - first_column};
    quad.surface.down = (sl_span){&up, y + half_height, y - half_height};
    const double toward = sl_facing_eye(walk->view, &quad.surface);
    const sl_four across = (sl_four){-1, 1, 1, -1} * (toward > 0 ? half_width : -half_width); // from behind, reversed
    const sl_four rise = (sl_four){1, 1, -1, -1} * half_height;
    for (int axis = 0; axis < 3; axis++)
        quad.surface.corners[axis] =
            (sprite->centre.on[axis] + (across * axes.right.on[axis] + rise * axes.up.on[axis])) - camera->eye.on[axis];
    if (toward != 0)
        offer(walk, &quad.surface.tile->appearance.parts[SL_PART_SIDE], FIRST_SPRITE_RANK + index, &quad);
}

// The span over which a quantity runs from 0 to 1, given its gradient and its value at one point.
static sl_span span_of(const sl_direction *gradient, sl_vec3 point, double value)
{
    const double from = sl_dot(gradient->vector, point) - value;
    return (sl_span){gradient, from, from + 1};
}

static void offer_triangle(sl_walk *walk, int32_t index, int32_t triangle)
{
    const sl_view *view = walk->view;
    const sl_placed_mesh *placed = &walk->scene->meshes.items[index];
    const sl_shape_triangle *facet = &walk->scene->shapes.items[placed->mesh.shape].triangles.items[triangle];
    const sl_vertex *v = facet->corners;
    sl_quad quad;
    sl_surface *surface = &quad.surface;
    if (!begin(walk, (sl_object){SL_MESH, placed->mesh.tile, .index = index}, placed->mesh.unpickable, &quad))
        return;
    sl_vec3 p[3];
    for (int corner = 0; corner < 3; corner++) {
        const sl_vec4 point = sl_mat4_apply(&placed->mesh.transform, sl_vertex_point(&v[corner]));
        p[corner] = sl_sub(sl_vec(point.x, point.y, point.z), view->camera.eye);
        surface->colors[corner] = v[corner].color ? v[corner].color : WHITE;
        surface->graded |= surface->colors[corner] != surface->colors[0];
        quad.repeats |= v[corner].u < 0 || v[corner].u > 1 || v[corner].v < 0 || v[corner].v > 1;
    }
    const sl_vec3 to_1 = sl_sub(p[1], p[0]), to_2 = sl_sub(p[2], p[0]), area = sl_cross(to_1, to_2);
    if (!(sl_dot(area, area) > 1e-200))
        return;
    // The gradients of the shares that corners 1 and 2 have in a point, and from them those of the texture.
    const sl_vec3 per_area = sl_scale(area, 1 / sl_dot(area, area));
    const sl_vec3 per_s = sl_cross(to_2, per_area), per_t = sl_cross(per_area, to_1);
    const sl_vec3 per_u =
        sl_add(sl_scale(per_s, (double)(v[1].u - v[0].u)), sl_scale(per_t, (double)(v[2].u - v[0].u)));
    const sl_vec3 per_v =
        sl_add(sl_scale(per_s, (double)(v[0].v - v[1].v)), sl_scale(per_t, (double)(v[0].v - v[2].v)));
    const sl_direction right = sl_view_direction(view, per_u), down = sl_view_direction(view, per_v);
    const sl_direction s = sl_view_direction(view, per_s), t = sl_view_direction(view, per_t);
    const sl_direction normal = sl_view_direction(view, sl_unit(area));
    surface->triangle = triangle;
    surface->normal = &normal;
    surface->offset = sl_dot(p[0], normal.vector);
    surface->across = span_of(&right, p[0], (double)v[0].u);
    surface->down = span_of(&down, p[0], 1 - (double)v[0].v);
    surface->s = span_of(&s, p[0], 0);
    surface->t = span_of(&t, p[0], 0);
    const double toward = sl_facing_eye(view, surface);
    const sl_vec3 second = p[toward > 0 ? 2 : 1], third = p[toward > 0 ? 1 : 2];
    for (int axis = 0; axis < 3; axis++)
        surface->corners[axis] = (sl_four){p[0].on[axis], second.on[axis], third.on[axis], third.on[axis]};
    if (toward != 0)
        offer(walk,
              facet->image ? &walk->scene->textures.images.items[facet->image]
                           : &surface->tile->appearance.parts[SL_PART_SIDE],
              FIRST_MESH_RANK + placed->triangles_before + triangle, &quad);
}
