// A beam is a ray made thick: by a sliver of a pixel to pick, and by a whole screen bin to draw.
// It only nominates. It may let through what is not seen, but never holds back what is, so it cannot change a picture.
#ifndef SL_BEAM_H
#define SL_BEAM_H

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

// For each child of a node, the view depth at which it begins; infinity if it misses the beam.
void sl_beam_meet_children(const sl_beam *beam, const sl_node *node, float depths[SL_TREE_WIDTH]);

// Keeps those of a chunk's cells (a mask for each z-slab) that meet the beam no deeper than `reach`.
void sl_beam_meet_cells(const sl_beam *beam, sl_cell origin, float reach, uint64_t slabs[8]);

#endif
