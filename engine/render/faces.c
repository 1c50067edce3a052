#include "render/faces.h"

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

// Starts a surface and its quad, unless the walk's pass has no use for them.
static inline bool begin(sl_walk *walk, sl_object object, bool unpickable, sl_surface *surface, sl_quad *quad)
{
    const sl_look *look = &walk->scene->tiles.looks.items[object.tile];
    surface->object = object;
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

static inline void finish(sl_walk *walk, const sl_texture *texture, int32_t rank, sl_quad *quad)
{
    const sl_look *look = quad->surface->look;
    quad->texture = *texture;
    quad->rank = rank;
    quad->least_alpha = walk->pass == SL_PASS_TRANSLUCENT     ? 1
                        : texture->holes || look->translucent ? look->picked_alpha
                                                              : 0;
    sl_set_up(walk, quad);
}

// Every corner is a world coordinate minus the eye's, so faces that share a corner give it the same bits.
static inline bool shape_side(const sl_view *view, sl_box box, sl_face side, sl_surface *surface)
{
    const struct layout *layout = &LAYOUTS[side];
    const sl_axis normal = sl_face_axis(side), across = layout->across, down = layout->down;
    const sl_vec3 ends[2] = {sl_sub(box.min, view->camera.eye), sl_sub(box.max, view->camera.eye)};
    const double offset = ends[sl_face_is_plus(side)].on[normal], toward = facing(view, &view->world[normal], offset);
    surface->face = side;
    surface->normal = &view->world[normal];
    surface->offset = offset;
    surface->across = (sl_span){&view->world[across], ends[layout->left].on[across], ends[!layout->left].on[across]};
    surface->down = (sl_span){&view->world[down], ends[layout->top].on[down], ends[!layout->top].on[down]};
    for (int corner = 0; corner < 4; corner++) {
        surface->corners[normal][corner] = offset;
        surface->corners[across][corner] = corner == 1 || corner == 2 ? surface->across.to : surface->across.from;
        surface->corners[down][corner] = corner >= 2 ? surface->down.to : surface->down.from;
    }
    return sl_face_is_plus(side) ? toward > 0 : toward < 0;
}

static sl_cell stepped(sl_cell cell, sl_axis axis, bool up)
{
    cell.on[axis] += up ? 1 : -1;
    return cell;
}

// Ambient occlusion: each corner is darker for each of the three blocks that stand around it, in front of the face.
static void darken_corners(const sl_scene *scene, sl_cell front, sl_surface *surface)
{
    const struct layout *layout = &LAYOUTS[surface->face];
    for (int corner = 0; corner < 4; corner++) {
        const bool across_up = corner % 2 != layout->left, down_up = corner / 2 != layout->top;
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

void sl_offer_block_face(sl_walk *walk, const sl_chunk *chunk, int cell_number, sl_face face)
{
    const sl_cell cell = sl_chunk_cell(chunk, cell_number),
                  front = stepped(cell, sl_face_axis(face), sl_face_is_plus(face));
    const sl_object object = {.kind = SL_BLOCK, .tile = chunk->tiles[cell_number], .cell = cell};
    sl_surface surface;
    sl_quad quad;
    if (!begin(walk, object, chunk->unpickable[cell_number / 64] >> cell_number % 64 & 1, &surface, &quad) ||
        !shape_side(walk->view, sl_cell_box(cell), face, &surface))
        return;
    if (surface.look->translucent && sl_scene_block(walk->scene, front) == object.tile) // a pond has no inner walls
        return;
    if (walk->scene->atmosphere.occlusion > 0 && walk->pass < SL_PASS_PICKABLE)
        darken_corners(walk->scene, front, &surface);
    const int32_t low = (1 << BLOCK_RANK_BITS) - 1;
    const int32_t place = ((cell.x & low) << BLOCK_RANK_BITS | (cell.y & low)) << BLOCK_RANK_BITS | (cell.z & low);
    finish(walk, &surface.look->parts[LAYOUTS[face].part], FIRST_BLOCK_RANK + place * 8 + (int32_t)face, &quad);
}

void sl_offer_box(sl_walk *walk, int32_t index)
{
    const sl_solid *solid = &walk->scene->boxes.items[index];
    sl_surface surface;
    sl_quad quad;
    if (!begin(walk, (sl_object){.kind = SL_BOX, .tile = solid->tile, .index = index}, solid->unpickable, &surface,
               &quad))
        return;
    for (sl_face side = SL_FACE_PLUS_X; side <= SL_FACE_MINUS_Z; side++)
        if (shape_side(walk->view, solid->box, side, &surface))
            finish(walk, &surface.look->parts[LAYOUTS[side].part], FIRST_BOX_RANK + index * 8 + (int32_t)side, &quad);
}

static inline void set_corner(sl_surface *surface, int corner, sl_vec3 from_eye)
{
    for (int axis = 0; axis < 3; axis++)
        surface->corners[axis][corner] = from_eye.on[axis];
}

void sl_offer_sprite(sl_walk *walk, int32_t index)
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
    const double left = toward > 0 ? -half_width : half_width; // seen from behind, the corners swap sides
    for (int corner = 0; corner < 4; corner++) {
        const sl_vec3 from_centre = sl_add(sl_scale(right.vector, corner == 1 || corner == 2 ? -left : left),
                                           sl_scale(up.vector, corner >= 2 ? -half_height : half_height));
        set_corner(&surface, corner, sl_sub(sl_add(sprite->centre, from_centre), camera->eye));
    }
    if (toward != 0)
        finish(walk, &surface.look->parts[SL_PART_SIDE], FIRST_SPRITE_RANK + index, &quad);
}

// The span over which a quantity runs from 0 to 1, given its gradient and its value at one point.
static sl_span span_of(const sl_direction *gradient, sl_vec3 point, double value)
{
    const double from = sl_dot(gradient->vector, point) - value;
    return (sl_span){gradient, from, from + 1};
}

void sl_offer_triangle(sl_walk *walk, int32_t mesh_index, int32_t triangle)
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
    for (int corner = 0; corner < 4; corner++)
        set_corner(&surface, corner, p[corner == 0 ? 0 : (corner == 1) == (toward > 0) ? 2 : 1]);
    if (toward != 0)
        finish(walk,
               facet->image == SL_ABSENT ? &surface.look->parts[SL_PART_SIDE]
                                         : &scene->tiles.images.items[facet->image],
               FIRST_MESH_RANK + placed->triangles_before + triangle, &quad);
}
