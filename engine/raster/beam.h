// A beam is a ray made thick: by a sliver of a pixel to pick, and by a whole bin to draw. It is a narrow frustum.
//
// A beam only culls. It may let through what is not seen, but it never holds back what is, so it cannot change a
// picture.
#pragma once

#include "raster/bits.h"
#include "raster/four.h"
#include "scene/scene.h"
#include "sightline/camera.h"

enum { SL_BEAM_SIDES = 4 };

// A point, measured from the beam's eye, is dot(normal, point) + offset inside the plane.
typedef struct sl_plane {
    float normal[3];
    float offset;
} sl_plane;

typedef struct sl_beam {
    float eye[3];
    sl_plane sides[SL_BEAM_SIDES];
    sl_plane depth;    // how far a point is inside this one is its view depth
    float depth_slack; // what begins deeper than d + (d + 1) * depth_slack cannot be drawn at depth d
} sl_beam;

// The beam that holds the centres of the pixels. `first_ray` is the ray of the top left one.
sl_beam sl_beam_from_ray(const sl_camera *camera, sl_rect pixels, sl_ray first_ray);
sl_beam sl_beam_over(const sl_camera *camera, sl_rect pixels);

// The same beam in the space of a mesh's shape, whose coordinates are within `bounds`.
sl_beam sl_beam_in_shape(const sl_beam *beam, const sl_mat4 *transform, sl_box bounds);

// A node's children --------------------------------------------------------------------------------------------------

// As many of a node's slots as there are lanes, read or written wherever they lie.
typedef sl_floats sl_slots __attribute__((aligned(4), may_alias));

// Of a box's eight corners, the one that is farthest outside a plane or farthest inside it.
typedef enum sl_box_corner { SL_OUTERMOST_CORNER, SL_INNERMOST_CORNER } sl_box_corner;

// How far inside the plane that corner is, for the children from `slot` on.
SL_INLINE sl_floats sl_children_inside(const sl_beam *beam, const sl_plane *plane, sl_box_corner corner,
                                       const sl_bvh_node *node, int slot)
{
    sl_floats inside = sl_all_floats(plane->offset);
    for (int axis = 0; axis < 3; axis++) {
        const bool max_is_inner = plane->normal[axis] > 0;
        const int end = max_is_inner == (corner == SL_INNERMOST_CORNER) ? SL_BVH_MAX : SL_BVH_MIN;
        const sl_floats position = *(const sl_slots *)&node->bounds[end][axis][slot];
        inside += plane->normal[axis] * (position - beam->eye[axis]);
    }
    return inside;
}

typedef struct sl_children_met {
    uint64_t slots;             // a bit for each child that meets the beam
    float depths[SL_BVH_WIDTH]; // the view depth at which each child begins
} sl_children_met;

// A box is missed if all of it is outside a side of the beam, behind the eye, or deeper than `max_depth`.
SL_INLINE void sl_beam_meet_children(const sl_beam *beam, const sl_bvh_node *node, float max_depth,
                                     sl_children_met *restrict met)
{
    float margins[SL_BVH_WIDTH]; // the least by which each child passes a test; negative if it fails one
    for (int slot = 0; slot < SL_BVH_WIDTH; slot += SL_LANES) {
        const sl_floats begins = sl_children_inside(beam, &beam->depth, SL_OUTERMOST_CORNER, node, slot);
        sl_floats margin = max_depth - begins;
        for (int side = 0; side < SL_BEAM_SIDES; side++)
            margin = sl_least(margin, sl_children_inside(beam, &beam->sides[side], SL_INNERMOST_CORNER, node, slot));
        margin = sl_least(margin, sl_children_inside(beam, &beam->depth, SL_INNERMOST_CORNER, node, slot));
        *(sl_slots *)&met->depths[slot] = begins;
        *(sl_slots *)&margins[slot] = margin;
    }
    unsigned missed = 0;
    for (int slot = 0; slot < SL_BVH_WIDTH; slot += 4) {
        const sl_four_floats four_margins = *(const sl_four_floats *)&margins[slot];
        missed |= sl_sign_bits((sl_four_ints)four_margins) << slot;
    }
    const unsigned in_use = (1U << node->child_count) - 1;
    met->slots = in_use & ~missed;
}

// A chunk's cells ----------------------------------------------------------------------------------------------------

// The beam as one chunk sees it. The four numbers of each value are for the beam's four sides, which are tested at
// once.
typedef struct sl_cell_test {
    sl_four_floats inside;      // how far inside them the innermost corner of cell 0,0,0 is
    sl_four_floats per_cell[3]; // what a step of one cell along each axis adds to that
    float depth_left;           // between where cell 0,0,0 begins and the deepest that counts
} sl_cell_test;

SL_INLINE sl_cell_test sl_cell_test_for(const sl_beam *beam, sl_cell origin, float max_depth)
{
    const sl_plane *sides = beam->sides;
    sl_cell_test test;
    test.inside = (sl_four_floats){sides[0].offset, sides[1].offset, sides[2].offset, sides[3].offset};
    test.depth_left = max_depth - beam->depth.offset;
    for (int axis = 0; axis < 3; axis++) {
        const float from_eye = (float)origin.on[axis] - beam->eye[axis];
        const sl_four_floats step = {sides[0].normal[axis], sides[1].normal[axis], sides[2].normal[axis],
                                     sides[3].normal[axis]};
        test.per_cell[axis] = step;
        test.inside += step * from_eye + sl_positive_part(step); // the far corner is the inner one if a step goes in

        const float forward = beam->depth.normal[axis];
        const float nearer_corner = forward < 0 ? 1.0F : 0.0F;
        test.depth_left -= forward * (from_eye + nearer_corner);
    }
    return test;
}

// A beam misses most of a slab, so its four quarters are tried first. Returns the cells of those that it may meet.
SL_INLINE uint64_t sl_quarters_met(const sl_cell_test *test, sl_four_floats slab_inside)
{
    enum { QUARTER_SIDE = SL_CHUNK_SIDE / 2 };
    const uint64_t first_quarter = 0x0F0F0F0F;
    const sl_four_floats per_x = test->per_cell[SL_AXIS_X];
    const sl_four_floats per_y = test->per_cell[SL_AXIS_Y];
    const sl_four_floats to_innermost_cell = (sl_positive_part(per_x) + sl_positive_part(per_y)) * (QUARTER_SIDE - 1);
    uint64_t cells = 0;
    for (int y = 0; y < SL_CHUNK_SIDE; y += QUARTER_SIDE)
        for (int x = 0; x < SL_CHUNK_SIDE; x += QUARTER_SIDE) {
            const sl_four_floats within_slab = per_x * (float)x + per_y * (float)y + to_innermost_cell;
            const uint64_t quarter = first_quarter << (y * SL_CHUNK_SIDE + x);
            cells |= sl_any_negative_float(slab_inside + within_slab) ? 0 : quarter;
        }
    return cells;
}

// Of a chunk's cells, given as a mask for each slab, keeps those that meet the beam no deeper than `max_depth`.
SL_INLINE void sl_beam_meet_cells(const sl_beam *beam, sl_cell origin, float max_depth, uint64_t slabs[SL_CHUNK_SIDE])
{
    const sl_cell_test test = sl_cell_test_for(beam, origin, max_depth);
    const float *forward = beam->depth.normal;
    for (int z = 0; z < SL_CHUNK_SIDE; z++) {
        const sl_four_floats slab_inside = test.inside + test.per_cell[SL_AXIS_Z] * (float)z;
        const float slab_depth_left = test.depth_left - forward[SL_AXIS_Z] * (float)z;
        const uint64_t candidates = slabs[z] & sl_quarters_met(&test, slab_inside);
        uint64_t kept = 0;
        for (uint64_t left = candidates; left; left = sl_without_lowest_bit(left)) {
            const unsigned bit = (unsigned)sl_lowest_bit(left);
            const unsigned column = bit % SL_CHUNK_SIDE;
            const unsigned row = bit / SL_CHUNK_SIDE;
            const float x = (float)(int)column;
            const float y = (float)(int)row;
            const sl_four_floats inside = slab_inside + test.per_cell[SL_AXIS_X] * x + test.per_cell[SL_AXIS_Y] * y;
            const bool within_sides = !sl_any_negative_float(inside);
            const bool near_enough = forward[SL_AXIS_X] * x + forward[SL_AXIS_Y] * y <= slab_depth_left;
            kept |= (uint64_t)(within_sides & near_enough) << bit; // no branch, because none could be predicted
        }
        slabs[z] = kept;
    }
}
