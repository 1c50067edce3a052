// Each kind of drawable, as flat faces. A new kind needs a function here and a place in the tree; it is then both
// drawn and picked.
#pragma once

#include "render/setup.h"
#include "scene/scene.h"

// The tie rule. A sprite beats a mesh, a mesh a box and a box a block; within a kind the higher index wins.
// Blocks never overlap in one plane, but they too need an order that does not depend on who is visited first.
enum {
    BLOCK_RANK_BITS = 9,
    FIRST_BLOCK_RANK = INT32_MIN,
    FIRST_BOX_RANK = FIRST_BLOCK_RANK + (8 << 3 * BLOCK_RANK_BITS),
    FIRST_MESH_RANK = FIRST_BOX_RANK + 8 * SL_MAX_THINGS,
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

// Positive if the eye sees the side of a plane that its normal points to.
static double facing(const sl_view *view, const sl_direction *normal, double offset)
{
    return view->orthographic ? -normal->per_depth : -offset;
}

// Starts a surface and its quad, unless the walk's pass has no use for them.
SL_INLINE bool begin(sl_walk *walk, sl_object object, bool unpickable, sl_surface *surface, sl_quad *quad)
{
    const sl_look *look = &walk->scene->tiles.looks.items[object.tile];
    surface->object.kind = object.kind; // field by field: a whole copy would wait for these to reach memory
    surface->object.tile = object.tile;
    surface->object.cell.x = object.cell.x;
    surface->object.cell.y = object.cell.y;
    surface->object.cell.z = object.cell.z;
    surface->object.index = object.index;
    surface->face = SL_FACE_NONE;
    surface->triangle = 0;
    surface->unpickable = unpickable;
    surface->look = look;
    surface->graded = false;
    surface->colors[0] = WHITE;
    quad->surface = surface;
    quad->repeats = false;
    if (walk->pass >= SL_PASS_PICKABLE)
        return walk->pass == SL_PASS_ALL || !unpickable;
    walk->met_translucent |= look->translucent && look->opacity > 0;
    return look->translucent == (walk->pass == SL_PASS_TRANSLUCENT) && look->opacity > 0;
}

SL_INLINE bool finish(sl_walk *walk, const sl_texture *texture, int32_t rank, sl_quad *quad)
{
    const sl_look *look = quad->surface->look;
    quad->texture = *texture;
    quad->rank = rank;
    quad->least_alpha = walk->pass == SL_PASS_TRANSLUCENT     ? 1
                        : texture->holes || look->translucent ? look->picked_alpha
                                                              : 0;
    return set_up(walk, quad);
}

static void offer(sl_walk *walk, const sl_texture *texture, int32_t rank, sl_quad *quad)
{
    if (finish(walk, texture, rank, quad))
        walk->visit(walk, quad);
}

// The rest of a block's or a box's side, from its corners. Returns whether the eye sees it.
SL_INLINE bool shape_side(const sl_view *view, sl_face side, sl_surface *surface)
{
    const sl_axis normal = sl_face_axis(side), across = LAYOUTS[side].across, down = LAYOUTS[side].down;
    surface->face = side;
    surface->normal = &view->world[normal];
    surface->offset = surface->corners[normal][0];
    surface->across = (sl_span){&view->world[across], surface->corners[across][0], surface->corners[across][2]};
    surface->down = (sl_span){&view->world[down], surface->corners[down][0], surface->corners[down][2]};
    const double toward = facing(view, surface->normal, surface->offset);
    return sl_face_is_plus(side) ? toward > 0 : toward < 0;
}

static sl_cell stepped(sl_cell cell, sl_axis axis, bool up)
{
    cell.on[axis] += up ? 1 : -1;
    return cell;
}

static sl_cell in_front(const sl_surface *surface)
{
    return stepped(surface->object.cell, sl_face_axis(surface->face), sl_face_is_plus(surface->face));
}

// Ambient occlusion: each corner is darker for each of the three blocks that stand around it, in front of the face.
static void darken_corners(const sl_scene *scene, sl_surface *surface)
{
    const sl_cell front = in_front(surface);
    const struct layout *layout = &LAYOUTS[surface->face];
    for (int corner = 0; corner < 4; corner++) {
        const bool across_up = (corner % 2 == 1) == (surface->across.to > surface->across.from),
                   down_up = (corner / 2 == 1) == (surface->down.to > surface->down.from);
        const sl_cell beside = stepped(front, layout->across, across_up);
        const int sides = sl_grid_get(&scene->grid, beside).opaque +
                          sl_grid_get(&scene->grid, stepped(front, layout->down, down_up)).opaque;
        const int around =
            sides == 2 ? 3 : sides + sl_grid_get(&scene->grid, stepped(beside, layout->down, down_up)).opaque;
        surface->colors[corner] =
            0x010101 * (sl_color)sl_clamp(255.5 - 85 * around * scene->atmosphere.occlusion, 0, 255);
        surface->graded |= around > 0;
    }
    surface->s = surface->across;
    surface->t = surface->down;
}

// Sets up one face, and returns whether it is to be visited. Every corner is a world coordinate minus the eye's, so
// faces that share a corner give it the same bits.
SL_INLINE bool set_up_block_face(sl_walk *walk, const sl_chunk *chunk, int cell_number, sl_face face,
                                 sl_surface *surface, sl_quad *quad)
{
    const sl_cell cell = sl_chunk_cell(chunk, cell_number);
    const sl_object object = {.kind = SL_BLOCK, .tile = chunk->tiles[cell_number], .cell = cell};
    const sl_vec3 *eye = &walk->view->camera.eye;
    surface->corners[SL_AXIS_X] = (LAYOUTS[face].ends[SL_AXIS_X] + (double)cell.x) - eye->x;
    surface->corners[SL_AXIS_Y] = (LAYOUTS[face].ends[SL_AXIS_Y] + (double)cell.y) - eye->y;
    surface->corners[SL_AXIS_Z] = (LAYOUTS[face].ends[SL_AXIS_Z] + (double)cell.z) - eye->z;
    if (!begin(walk, object, chunk->unpickable[cell_number >> 6] >> (cell_number & 63) & 1, surface, quad) ||
        !shape_side(walk->view, face, surface))
        return false;
    if (surface->look->translucent && sl_scene_block(walk->scene, in_front(surface)) == object.tile)
        return false; // a pond has no inner walls
    if (walk->scene->atmosphere.occlusion > 0 && walk->pass < SL_PASS_PICKABLE)
        darken_corners(walk->scene, surface);
    const int32_t low = (1 << BLOCK_RANK_BITS) - 1;
    const int32_t place = ((cell.x & low) << BLOCK_RANK_BITS | (cell.y & low)) << BLOCK_RANK_BITS | (cell.z & low);
    return finish(walk, &surface->look->parts[LAYOUTS[face].part], FIRST_BLOCK_RANK + place * 8 + (int32_t)face, quad);
}

static void offer_box(sl_walk *walk, int32_t index)
{
    const sl_solid *solid = &walk->scene->boxes.items[index];
    const sl_vec3 low = sl_sub(solid->box.min, walk->view->camera.eye),
                  high = sl_sub(solid->box.max, walk->view->camera.eye);
    sl_surface surface;
    sl_quad quad;
    if (!begin(walk, (sl_object){.kind = SL_BOX, .tile = solid->tile, .index = index}, solid->unpickable, &surface,
               &quad))
        return;
    for (sl_face side = SL_FACE_PLUS_X; side <= SL_FACE_MINUS_Z; side++) {
        for (int axis = 0; axis < 3; axis++)
            surface.corners[axis] =
                (1 - LAYOUTS[side].ends[axis]) * low.on[axis] + LAYOUTS[side].ends[axis] * high.on[axis];
        if (shape_side(walk->view, side, &surface))
            offer(walk, &surface.look->parts[LAYOUTS[side].part], FIRST_BOX_RANK + index * 8 + (int32_t)side, &quad);
    }
}

static void offer_sprite(sl_walk *walk, int32_t index)
{
    const sl_sprite *sprite = &walk->scene->sprites.items[index];
    const sl_camera *camera = &walk->view->camera;
    sl_surface surface;
    sl_quad quad;
    if (!begin(walk, (sl_object){.kind = SL_SPRITE, .tile = sprite->tile, .index = index}, sprite->unpickable, &surface,
               &quad))
        return;
    sl_vec3 axes[3];
    sl_sprite_axes(sprite, (sl_vec3[]){camera->right, camera->up, camera->back}, axes);
    const sl_direction right = sl_view_direction(walk->view, axes[0]), up = sl_view_direction(walk->view, axes[1]);
    const sl_direction normal = sl_view_direction(walk->view, axes[2]);
    const sl_vec3 centre = sl_sub(sprite->centre, camera->eye);
    const double x = sl_dot(centre, right.vector), half_width = sprite->width / 2;
    const double y = sl_dot(centre, up.vector), half_height = sprite->height / 2;
    const double first_column = sprite->mirrored ? half_width : -half_width;
    surface.normal = &normal;
    surface.offset = sl_dot(centre, normal.vector);
    surface.across = (sl_span){&right, x + first_column, x - first_column};
    surface.down = (sl_span){&up, y + half_height, y - half_height};
    const double toward = facing(walk->view, &normal, surface.offset);
    const sl_four across = (sl_four){-1, 1, 1, -1} * (toward > 0 ? half_width : -half_width); // from behind, reversed
    const sl_four rise = (sl_four){1, 1, -1, -1} * half_height;
    for (int axis = 0; axis < 3; axis++)
        surface.corners[axis] =
            (sprite->centre.on[axis] + (across * axes[0].on[axis] + rise * axes[1].on[axis])) - camera->eye.on[axis];
    if (toward != 0)
        offer(walk, &surface.look->parts[SL_PART_SIDE], FIRST_SPRITE_RANK + index, &quad);
}

// The span over which a quantity runs from 0 to 1, given its gradient and its value at one point.
static sl_span span_of(const sl_direction *gradient, sl_vec3 point, double value)
{
    const double from = sl_dot(gradient->vector, point) - value;
    return (sl_span){gradient, from, from + 1};
}

static void offer_triangle(sl_walk *walk, int32_t mesh_index, int32_t triangle)
{
    const sl_scene *scene = walk->scene;
    const sl_view *view = walk->view;
    const sl_placed_mesh *placed = &scene->meshes.placed.items[mesh_index];
    const sl_facet *facet = &scene->meshes.shapes.items[placed->mesh.shape - 1].facets.items[triangle];
    const sl_vertex *v = facet->triangle.corners;
    sl_surface surface;
    sl_quad quad;
    if (!begin(walk, (sl_object){.kind = SL_MESH, .tile = placed->mesh.tile, .index = mesh_index},
               placed->mesh.unpickable, &surface, &quad))
        return;
    sl_vec3 p[3];
    for (int corner = 0; corner < 3; corner++) {
        p[corner] = sl_sub(sl_mesh_point(&placed->mesh, &v[corner]), view->camera.eye);
        surface.colors[corner] = v[corner].color ? v[corner].color : WHITE;
        surface.graded |= surface.colors[corner] != surface.colors[0];
        quad.repeats |= v[corner].u < 0 || v[corner].u > 1 || v[corner].v < 0 || v[corner].v > 1;
    }
    const sl_vec3 to_1 = sl_sub(p[1], p[0]), to_2 = sl_sub(p[2], p[0]), area = sl_cross(to_1, to_2);
    if (!(sl_dot(area, area) > 1e-200))
        return;
    // The gradients of the shares that corners 1 and 2 have in a point, and from them those of the texture.
    const sl_vec3 per_area = sl_scale(area, 1 / sl_dot(area, area));
    const sl_direction s = sl_view_direction(view, sl_cross(to_2, per_area)),
                       t = sl_view_direction(view, sl_cross(per_area, to_1));
    const sl_direction right = sl_view_direction(
        view, sl_add(sl_scale(s.vector, (double)(v[1].u - v[0].u)), sl_scale(t.vector, (double)(v[2].u - v[0].u))));
    const sl_direction down = sl_view_direction(
        view, sl_add(sl_scale(s.vector, (double)(v[0].v - v[1].v)), sl_scale(t.vector, (double)(v[0].v - v[2].v))));
    const sl_direction normal = sl_view_direction(view, sl_unit(area));
    surface.triangle = triangle;
    surface.normal = &normal;
    surface.offset = sl_dot(p[0], normal.vector);
    surface.across = span_of(&right, p[0], (double)v[0].u);
    surface.down = span_of(&down, p[0], 1 - (double)v[0].v);
    surface.s = span_of(&s, p[0], 0);
    surface.t = span_of(&t, p[0], 0);
    const double toward = facing(view, &normal, surface.offset);
    const sl_vec3 second = p[toward > 0 ? 2 : 1], third = p[toward > 0 ? 1 : 2];
    for (int axis = 0; axis < 3; axis++)
        surface.corners[axis] = (sl_four){p[0].on[axis], second.on[axis], third.on[axis], third.on[axis]};
    if (toward != 0)
        offer(walk,
              facet->image == SL_ABSENT ? &surface.look->parts[SL_PART_SIDE] : &scene->tiles.images.items[facet->image],
              FIRST_MESH_RANK + placed->triangles_before + triangle, &quad);
}
