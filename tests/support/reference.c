// Turns each kind of drawable in a jumble into triangles, as the manual describes it. The table KINDS is at the end.
#include "support/reference.h"

#include "support/canvas.h"
#include "support/vectors.h"

// A rectangle in space, from its bottom left corner along `right` and `up`.
typedef struct rectangle {
    sl_vec3 corner, right, up;
} rectangle;

typedef enum side_name { PLUS_X, MINUS_X, PLUS_Y, MINUS_Y, PLUS_Z, MINUS_Z, SIDE_COUNT } side_name;

typedef struct cube_side {
    sl_cell normal;
    double light;
} cube_side;

static const cube_side SIDES[SIDE_COUNT] = {
    [PLUS_X] = {.normal.x = 1, .light = 0.7},    // right
    [MINUS_X] = {.normal.x = -1, .light = 0.7},  // left
    [PLUS_Y] = {.normal.y = 1, .light = 1},      // top
    [MINUS_Y] = {.normal.y = -1, .light = 0.55}, // bottom
    [PLUS_Z] = {.normal.z = 1, .light = 0.85},   // front
    [MINUS_Z] = {.normal.z = -1, .light = 0.85}, // back
};

// How a tile lies on each side of the unit cube. The numbers that are left out are 0.
static const rectangle CUBE_FACES[SIDE_COUNT] = {
    [PLUS_X] = {.corner.x = 1, .corner.z = 1, .right.z = -1, .up.y = 1},
    [MINUS_X] = {.right.z = 1, .up.y = 1},
    [PLUS_Y] = {.corner.y = 1, .corner.z = 1, .right.x = 1, .up.z = -1},
    [MINUS_Y] = {.right.x = 1, .up.z = 1},
    [PLUS_Z] = {.corner.z = 1, .right.x = 1, .up.y = 1},
    [MINUS_Z] = {.corner.x = 1, .right.x = -1, .up.y = 1},
};

static double light_on(const canvas *target, side_name side)
{
    return target->atmosphere.shading == SL_SHADING_FACES ? SIDES[side].light : 1;
}

// `across` and `rise` run from 0 to 1.
static canvas_vertex vertex_on(rectangle face, double across, double rise, double light)
{
    const sl_vec3 on_bottom_edge = plus(face.corner, times(face.right, across));
    return (canvas_vertex){
        .position = plus(on_bottom_edge, times(face.up, rise)),
        .u = across,
        .v = 1 - rise,
        .light = {light, light, light},
    };
}

static void draw_rectangle(canvas *target, rectangle face, double light, const canvas_surface *surface)
{
    const canvas_vertex bottom_left = vertex_on(face, 0, 0, light);
    const canvas_vertex bottom_right = vertex_on(face, 1, 0, light);
    const canvas_vertex top_right = vertex_on(face, 1, 1, light);
    const canvas_vertex top_left = vertex_on(face, 0, 1, light);
    const canvas_vertex lower_half[3] = {bottom_left, bottom_right, top_right};
    const canvas_vertex upper_half[3] = {top_right, top_left, bottom_left};
    canvas_draw_triangle(target, lower_half, surface);
    canvas_draw_triangle(target, upper_half, surface);
}

// Boxes

static sl_rect rect_for_side(const sl_tile_desc *tile, side_name side)
{
    if (side == PLUS_Y && tile->top.width > 0)
        return tile->top;
    if (side == MINUS_Y && tile->bottom.width > 0)
        return tile->bottom;
    return tile->rect;
}

static void draw_side(canvas *target, sl_box box, side_name side, const sl_tile_desc *tile)
{
    const rectangle *on_cube = &CUBE_FACES[side];
    const sl_vec3 size = minus(box.max, box.min);
    rectangle face = {.right = times_each(on_cube->right, size), .up = times_each(on_cube->up, size)};
    for (int axis = 0; axis < 3; axis++) {
        const sl_vec3 end = on_cube->corner.on[axis] == 0 ? box.min : box.max;
        face.corner.on[axis] = end.on[axis];
    }
    const canvas_surface surface = {.tile = tile, .rect = rect_for_side(tile, side)};
    draw_rectangle(target, face, light_on(target, side), &surface);
}

static void draw_boxes(canvas *target, const jumble *mix)
{
    for (int index = 0; index < JUMBLE_BOXES; index++) {
        const sl_solid *solid = &mix->boxes[index];
        for (side_name side = 0; side < SIDE_COUNT; side++)
            draw_side(target, solid->box, side, &mix->tiles[solid->tile]);
    }
}

// Blocks

static bool rect_has_holes(const jumble *mix, sl_rect rect)
{
    for (int y = rect.y; y < rect.y + rect.height; y++)
        for (int x = rect.x; x < rect.x + rect.width; x++)
            if (channel_of(mix->sheet[y * JUMBLE_SHEET + x], CHANNEL_ALPHA) < LEAST_SOLID_ALPHA)
                return true;
    return false;
}

static bool tile_has_holes(const jumble *mix, const sl_tile_desc *tile)
{
    return rect_has_holes(mix, tile->rect) || rect_has_holes(mix, tile->top) || rect_has_holes(mix, tile->bottom);
}

// In this and the next two, a cell is counted from the jumble's origin.
static sl_tile block_in(const jumble *mix, sl_cell cell)
{
    for (int axis = 0; axis < 3; axis++)
        if (cell.on[axis] < 0 || cell.on[axis] >= JUMBLE_SIDE)
            return 0;
    return mix->cells[cell.x][cell.y][cell.z];
}

// A block without holes hides the face that it touches. A translucent one does so only if they are of the same tile.
static bool is_side_hidden(const jumble *mix, sl_cell cell, side_name side)
{
    const sl_cell step = SIDES[side].normal;
    const sl_cell beside = {.x = cell.x + step.x, .y = cell.y + step.y, .z = cell.z + step.z};
    const sl_tile neighbour = block_in(mix, beside);
    if (!neighbour)
        return false;
    if (mix->tiles[neighbour].translucent)
        return neighbour == block_in(mix, cell);
    return !tile_has_holes(mix, &mix->tiles[neighbour]);
}

static void draw_block(canvas *target, const jumble *mix, sl_cell cell)
{
    const sl_tile tile = block_in(mix, cell);
    if (!tile)
        return;
    const sl_vec3 low = jumble_point(mix, cell.x, cell.y, cell.z);
    const sl_box box = {.min = low, .max = plus(low, vector(1, 1, 1))};
    for (side_name side = 0; side < SIDE_COUNT; side++)
        if (!is_side_hidden(mix, cell, side))
            draw_side(target, box, side, &mix->tiles[tile]);
}

static void draw_blocks(canvas *target, const jumble *mix)
{
    for (int z = 0; z < JUMBLE_SIDE; z++)
        for (int y = 0; y < JUMBLE_SIDE; y++)
            for (int x = 0; x < JUMBLE_SIDE; x++)
                draw_block(target, mix, (sl_cell){.x = x, .y = y, .z = z});
}

// Sprites

// The ways that a sprite's right and up point before it is turned.
static rectangle axes_of(const canvas *target, sl_facing facing)
{
    if (facing == SL_FACING_CAMERA)
        return (rectangle){.right = target->right, .up = target->up};
    if (facing == SL_FACING_UP)
        return CUBE_FACES[PLUS_Y];
    return CUBE_FACES[PLUS_Z];
}

static rectangle rectangle_of(const canvas *target, const sl_sprite *sprite)
{
    const rectangle axes = axes_of(target, sprite->facing);
    const double sine = sin(sprite->turn * M_PI / 180);
    const double cosine = cos(sprite->turn * M_PI / 180);
    const sl_vec3 turned_right = plus(times(axes.right, cosine), times(axes.up, sine));
    const sl_vec3 turned_up = minus(times(axes.up, cosine), times(axes.right, sine));

    rectangle face;
    face.right = times(turned_right, sprite->mirrored ? -sprite->width : sprite->width);
    face.up = times(turned_up, sprite->height);
    const sl_vec3 middle_of_left_edge = minus(sprite->centre, divided(face.right, 2));
    face.corner = minus(middle_of_left_edge, divided(face.up, 2));
    return face;
}

static void draw_sprites(canvas *target, const jumble *mix)
{
    const double full_light = 1;
    for (int index = 0; index < JUMBLE_SPRITES; index++) {
        const sl_sprite *sprite = &mix->sprites[index];
        const sl_tile_desc *tile = &mix->tiles[sprite->tile];
        const canvas_surface surface = {.tile = tile, .rect = tile->rect, .two_sided = true};
        draw_rectangle(target, rectangle_of(target, sprite), full_light, &surface);
    }
}

// Meshes

static sl_vec3 transformed(const sl_mat4 *transform, const float position[3])
{
    sl_vec3 result = vector(0, 0, 0);
    for (int row = 0; row < 3; row++) {
        for (int column = 0; column < 3; column++)
            result.on[row] += transform->m[column][row] * position[column];
        result.on[row] += transform->m[3][row];
    }
    return result;
}

// The normal of the triangle's side that is seen.
static sl_vec3 normal_toward_eye(const canvas *target, const canvas_vertex corners[3])
{
    const sl_vec3 first = corners[0].position;
    const sl_vec3 to_second = minus(corners[1].position, first);
    const sl_vec3 to_third = minus(corners[2].position, first);
    const sl_vec3 normal = unit(cross(to_second, to_third));
    const sl_vec3 to_eye = target->frustum.orthographic ? target->back : minus(target->camera->eye, first);
    return dot(normal, to_eye) < 0 ? times(normal, -1) : normal;
}

// A slope takes the light of each side of a cube that it leans toward, by the square of how far it leans.
static double light_on_slope(const canvas *target, sl_vec3 normal)
{
    double light = 0;
    for (side_name side = 0; side < SIDE_COUNT; side++) {
        const sl_cell outward = SIDES[side].normal;
        const double lean = dot(normal, vector(outward.x, outward.y, outward.z));
        if (lean > 0)
            light += lean * lean * light_on(target, side);
    }
    return light;
}

static void draw_mesh_triangle(canvas *target, const sl_mesh *mesh, const sl_triangle *triangle,
                               const canvas_surface *surface)
{
    canvas_vertex corners[3];
    for (int corner = 0; corner < 3; corner++) {
        const sl_vertex *vertex = &triangle->corners[corner];
        corners[corner].position = transformed(&mesh->transform, vertex->position);
        corners[corner].u = vertex->u;
        corners[corner].v = 1 - vertex->v;
    }
    const double light = light_on_slope(target, normal_toward_eye(target, corners));
    for (int corner = 0; corner < 3; corner++) {
        const sl_color given = triangle->corners[corner].color;
        const sl_color color = given != 0 ? given : 0xFFFFFFFF;
        for (int channel = 0; channel < RGB_CHANNELS; channel++)
            corners[corner].light[channel] = light * (channel_of(color, channel) / 255.0);
    }
    canvas_draw_triangle(target, corners, surface);
}

static void draw_meshes(canvas *target, const jumble *mix)
{
    if (!(mix->extras & WITH_MESHES))
        return;
    for (int index = 0; index < JUMBLE_MESHES; index++) {
        const sl_mesh *mesh = &mix->meshes[index];
        const sl_tile_desc *tile = &mix->tiles[mesh->tile];
        const canvas_surface surface = {.tile = tile, .rect = tile->rect, .two_sided = true};
        for (int triangle = 0; triangle < JUMBLE_TRIANGLES; triangle++)
            draw_mesh_triangle(target, mesh, &mix->triangles[triangle], &surface);
    }
}

// The whole picture

typedef void kind_drawer(canvas *target, const jumble *mix);

// These are in the order of the tie rule: in one plane, each kind beats those above it.
static kind_drawer *const KINDS[] = {
    draw_blocks,
    draw_boxes,
    draw_meshes,
    draw_sprites,
};

void reference_draw(const jumble *mix, const sl_camera_desc *camera, sample_offset offset, sl_color *pixels)
{
    canvas target = canvas_begin(camera, mix->atmosphere, offset);
    for (int kind = 0; kind < SL_LENGTH(KINDS); kind++)
        KINDS[kind](&target, mix);
    canvas_finish(&target, pixels);
}
