// A beam is a ray made thick: by a sliver of a pixel to pick, and by a whole screen bin to draw.
// It only nominates. It may let through what is not seen, but never holds back what is, so it cannot change a picture.
#pragma once

#include "render/four.h"
#include "scene/scene.h"
#include "sightline/camera.h"
#include "sightline/lanes.h"

enum { SL_BEAM_SIDES = 4, SL_BEAM_DEPTH = SL_BEAM_SIDES };

// A point p, measured from the beam's eye, is at `normal . p + offset` inside.
typedef struct sl_plane {
    float normal[3], offset;
} sl_plane;

typedef struct sl_beam {
    float eye[3];
    sl_plane planes[SL_BEAM_SIDES + 1]; // the last gives view depth
    float depth_slack;                  // what begins deeper than d + (d + 1) times this cannot be drawn at depth d
} sl_beam;

// The beam that holds the centres of the pixels. `first` is the ray of the top left one, or NULL to work it out.
sl_beam sl_beam_over(const sl_camera *camera, sl_rect pixels, const sl_ray *first);

// The same beam in the space of a mesh's shape, whose coordinates are within `bounds`.
sl_beam sl_beam_into(const sl_beam *beam, const sl_mat4 *transform, sl_box bounds);

// As many of a node's slots as there are lanes.
typedef sl_floats sl_slots __attribute__((aligned(4), may_alias));

// How far inside a plane the children's innermost corners are; or, with `end` 0, their outermost.
SL_INLINE sl_floats sl_beam_gauge(const sl_beam *beam, int plane, int end, const sl_bvh_node *node, int slot)
{
    const float *n = beam->planes[plane].normal;
    sl_floats inside = sl_all_floats(beam->planes[plane].offset);
    for (int axis = 0; axis < 3; axis++)
        inside += n[axis] * (*(const sl_slots *)&node->bounds[(n[axis] > 0) == end][axis][slot] - beam->eye[axis]);
    return inside;
}

// Gives the view depth at which each child begins, and a bit for each that meets the beam no deeper than `reach`.
SL_INLINE unsigned sl_beam_meet_children(const sl_beam *beam, const sl_bvh_node *node, float reach,
                                         float *restrict depths)
{
    float margins[SL_BVH_WIDTH];
    for (int slot = 0; slot < SL_BVH_WIDTH; slot += SL_LANES) {
        sl_floats margin = reach - (*(sl_slots *)&depths[slot] = sl_beam_gauge(beam, SL_BEAM_DEPTH, 0, node, slot));
        for (int plane = 0; plane <= SL_BEAM_DEPTH; plane++)
            margin = sl_least(margin, sl_beam_gauge(beam, plane, 1, node, slot));
        *(sl_slots *)&margins[slot] = margin;
    }
    unsigned met = (1U << node->child_count) - 1;
    for (int slot = 0; slot < SL_BVH_WIDTH; slot += 4)
        met &= ~(sl_signs((sl_four_ints) * (const sl_four_floats *)&margins[slot]) << slot);
    return met;
}

// Keeps those of a chunk's cells (a mask for each z-slab) that meet the beam no deeper than `reach`.
SL_INLINE void sl_beam_meet_cells(const sl_beam *beam, sl_cell origin, float reach, uint64_t slabs[8])
{
    // The four sides are tested at once. `first` is for cell 0,0,0 and `steps` go from one cell to the next.
    const sl_plane *sides = beam->planes;
    const float *forward = beam->planes[SL_BEAM_DEPTH].normal;
    sl_four_floats first = {sides[0].offset, sides[1].offset, sides[2].offset, sides[3].offset}, steps[3], gains[3];
    float depth_left = reach - beam->planes[SL_BEAM_DEPTH].offset;
    for (int axis = 0; axis < 3; axis++) {
        const float from_eye = (float)origin.on[axis] - beam->eye[axis];
        steps[axis] = (sl_four_floats){sides[0].normal[axis], sides[1].normal[axis], sides[2].normal[axis],
                                       sides[3].normal[axis]};
        gains[axis] = (sl_four_floats)((sl_four_ints)steps[axis] & (steps[axis] > 0));
        first += steps[axis] * from_eye + gains[axis];
        depth_left -= forward[axis] * (from_eye + (forward[axis] < 0 ? 1.0F : 0.0F));
    }
    for (int z = 0; z < 8; z++) {
        const sl_four_floats slab = first + steps[SL_AXIS_Z] * (float)z;
        const float slab_depth_left = depth_left - forward[SL_AXIS_Z] * (float)z;
        uint64_t near = 0; // quarters of the slab first, since a beam misses most
        for (int quarter = 0; quarter < 4; quarter++) {
            const int x = quarter % 2 * 4, y = quarter / 2 * 4;
            const sl_four_floats corner =
                steps[SL_AXIS_X] * (float)x + steps[SL_AXIS_Y] * (float)y + (gains[SL_AXIS_X] + gains[SL_AXIS_Y]) * 3;
            near |= sl_signs((sl_four_ints)(slab + corner)) ? 0 : (uint64_t)0x0F0F0F0F << (8 * y + x);
        }
        uint64_t kept = 0;
        for (uint64_t left = slabs[z] & near; left; left &= left - 1) {
            const int bit = __builtin_ctzll(left);
            const float x = (float)(bit & 7), y = (float)(bit >> 3);
            const bool outside = sl_signs((sl_four_ints)(slab + steps[SL_AXIS_X] * x + steps[SL_AXIS_Y] * y));
            kept |= (uint64_t)(!outside & (forward[SL_AXIS_X] * x + forward[SL_AXIS_Y] * y <= slab_depth_left)) << bit;
        }
        slabs[z] = kept;
    }
}
