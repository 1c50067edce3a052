// The one test that decides what a pixel shows: edges, depth, ties, texel, holes.
// The kernel runs it on patches of pixels and the picker on one, so the two cannot disagree.
#ifndef SL_COVER_H
#define SL_COVER_H

#include "render/lanes.h"
#include "render/quad.h"

// Where a patch is, for one quad.
typedef struct patch {
    floats x, y;   // pixels of the frame
    ints edges[4]; // the quad's edge functions there
} patch;

// The surface that is winning at each pixel of a patch.
typedef struct winner {
    floats nearness; // minus infinity for the sky
    ints rank;
    ints texel; // in the pool
} winner;

// The patch whose top left pixel is x,y from that of `pixels`.
static inline patch patch_at(const sl_quad *quad, sl_rect pixels, int x, int y)
{
    const ints across = lane_numbers() % PATCH_WIDTH + x, down = lane_numbers() / PATCH_WIDTH + y;
    patch at = {.x = to_floats(across + pixels.x), .y = to_floats(down + pixels.y)};
    for (int edge = 0; edge < 4; edge++)
        at.edges[edge] = quad->edges[edge].per_x * across + quad->edges[edge].per_y * down + quad->edges[edge].base;
    return at;
}

// Whole numbers, so stepping is exact.
static inline void step_patch(patch *at, const sl_quad *quad, int x, int y)
{
    at->x += (float)x;
    at->y += (float)y;
    for (int edge = 0; edge < 4; edge++)
        at->edges[edge] += quad->edges[edge].per_x * x + quad->edges[edge].per_y * y;
}

// Worked out afresh at each pixel: a running sum would round differently for each width of patch.
static inline floats ramp_at(sl_ramp ramp, const patch *at)
{
    return ramp.per_x * at->x + (ramp.per_y * at->y + ramp.base);
}

static inline ints texel_at(const sl_quad *quad, bool orthographic, const patch *at, floats nearness)
{
    const sl_texture *texture = &quad->texture;
    const floats depth = orthographic ? all_floats(1) : 1 / nearness, zero = all_floats(0);
    const floats u = clamp(ramp_at(quad->u, at) * depth, zero, all_floats((float)(texture->width - 1)));
    const floats v = clamp(ramp_at(quad->v, at) * depth, zero, all_floats((float)(texture->height - 1)));
    return texture->first + to_ints(v) * texture->stride + to_ints(u);
}

// Lets the quad contest a patch. False if it takes no pixel; otherwise `taken` says which.
static inline bool contest(const sl_quad *quad, bool orthographic, const sl_color *texels, const patch *at,
                           winner *best, mask *taken)
{
    const mask inside = ints_above(at->edges[0] | at->edges[1] | at->edges[2] | at->edges[3], all_ints(-1));
    const floats nearness = clamp(ramp_at(quad->nearness, at), all_floats(quad->farthest), all_floats(quad->nearest));
    const ints rank = all_ints(quad->rank);
    mask wins =
        inside & (above(nearness, best->nearness) | (equal(nearness, best->nearness) & ints_above(rank, best->rank)));
    if (!any(wins))
        return false;
    const ints texel = texel_at(quad, orthographic, at, nearness);
    if (quad->texture.holes) // an alpha of 128 or more sets the sign bit
        wins &= ints_above(all_ints(0), (ints)gather(texels, texel));
    best->nearness = choose_floats(wins, nearness, best->nearness);
    best->rank = choose(wins, rank, best->rank);
    best->texel = choose(wins, texel, best->texel);
    *taken = wins;
    return true;
}

#endif
