// A beam is a ray made thick: by a sliver of a pixel to pick, and by a whole screen bin to draw.
// It only nominates. It may let through what is not seen, but never holds back what is, so it cannot change a picture.
#pragma once

#include "render/four.h"
#include "scene/tree.h"
#include "sightline/camera.h"

enum { SL_BEAM_SIDES = 4 };

// A point p, measured from the beam's eye, is at `normal . p + offset` inside.
typedef struct sl_plane {
    float normal[3], offset;
} sl_plane;

typedef struct sl_beam {
    float eye[3];
    sl_plane sides[SL_BEAM_SIDES];
    sl_plane depth;    // gives view depth
    float depth_slack; // see sl_beam_reach
} sl_beam;

// The beam whose middle is `ray`, and which holds the centres of so many pixels across and down.
sl_beam sl_beam_around(const sl_camera *camera, sl_ray ray, int across, int down);
sl_beam sl_beam_over(const sl_camera *camera, sl_rect pixels);

// The same beam in the space of a mesh's shape, whose coordinates are within `bounds`.
sl_beam sl_beam_into(const sl_beam *beam, const sl_mat4 *transform, sl_box bounds);

// Nothing that begins deeper than this can be drawn at `depth` or nearer.
static inline float sl_beam_reach(const sl_beam *beam, float depth)
{
    return depth + (depth + 1) * beam->depth_slack;
}

// How far inside the plane a child's innermost corner is; or, with `end` 0, its outermost.
typedef struct sl_gauge {
    const float *x, *y, *z;
    sl_plane plane;
} sl_gauge;

SL_INLINE sl_gauge sl_gauge_of(const sl_plane *plane, int end, const sl_node *node)
{
    const float *n = plane->normal;
    return (sl_gauge){node->ends[(n[0] > 0) == end][0], node->ends[(n[1] > 0) == end][1],
                      node->ends[(n[2] > 0) == end][2], *plane};
}

SL_INLINE float sl_gauge_read(const sl_gauge *g, const float eye[3], int slot)
{
    const float *n = g->plane.normal;
    return n[0] * (g->x[slot] - eye[0]) + n[1] * (g->y[slot] - eye[1]) + n[2] * (g->z[slot] - eye[2]) + g->plane.offset;
}

// Gives the view depth at which each child begins, and a bit for each that meets the beam no deeper than `reach`.
SL_INLINE unsigned sl_beam_meet_children(const sl_beam *beam, const sl_node *node, float reach,
                                         float depths[restrict SL_TREE_WIDTH])
{
    static const unsigned bits[SL_TREE_WIDTH] = {1,   2,   4,    8,    16,   32,   64,    128,
                                                 256, 512, 1024, 2048, 4096, 8192, 16384, 32768};
    const sl_gauge begins = sl_gauge_of(&beam->depth, 0, node), ends = sl_gauge_of(&beam->depth, 1, node);
    sl_gauge sides[SL_BEAM_SIDES];
    for (int side = 0; side < SL_BEAM_SIDES; side++)
        sides[side] = sl_gauge_of(&beam->sides[side], 1, node);
    unsigned met = 0;
#pragma GCC unroll 1 // unrolled, the loop would not be vectorised
    for (int slot = 0; slot < SL_TREE_WIDTH; slot++) {
        depths[slot] = sl_gauge_read(&begins, beam->eye, slot);
        unsigned inside = (depths[slot] <= reach) & (sl_gauge_read(&ends, beam->eye, slot) >= 0);
        for (int side = 0; side < SL_BEAM_SIDES; side++)
            inside &= sl_gauge_read(&sides[side], beam->eye, slot) >= 0;
        met |= bits[slot] & -inside;
    }
    return met & ((1U << node->count) - 1);
}

// Keeps those of a chunk's cells (a mask for each z-slab) that meet the beam no deeper than `reach`.
SL_INLINE void sl_beam_meet_cells(const sl_beam *beam, sl_cell origin, float reach, uint64_t slabs[8])
{
    // The four sides are tested at once. `first` is for cell 0,0,0 and `steps` go from one cell to the next.
    const sl_plane *sides = beam->sides;
    const float *forward = beam->depth.normal;
    sl_four_floats first = {sides[0].offset, sides[1].offset, sides[2].offset, sides[3].offset}, steps[3], gains[3];
    float depth_left = reach - beam->depth.offset;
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
            near |= sl_any_negative((sl_four_ints)(slab + corner)) ? 0 : (uint64_t)0x0F0F0F0F << (8 * y + x);
        }
        uint64_t kept = 0;
        for (uint64_t left = slabs[z] & near; left; left &= left - 1) {
            const int bit = __builtin_ctzll(left);
            const float x = (float)(bit & 7), y = (float)(bit >> 3);
            const bool outside = sl_any_negative((sl_four_ints)(slab + steps[SL_AXIS_X] * x + steps[SL_AXIS_Y] * y));
            kept |= (uint64_t)(!outside & (forward[SL_AXIS_X] * x + forward[SL_AXIS_Y] * y <= slab_depth_left)) << bit;
        }
        slabs[z] = kept;
    }
}
