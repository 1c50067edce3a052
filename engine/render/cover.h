// The one test that decides what a pixel shows: edges, depth, ties, texel, holes.
// The kernel runs it on patches of pixels and the picker on one, so the two cannot disagree.
#pragma once

#include "render/walker.h"
#include "sightline/shader.h"

// The lanes are a patch of pixels, row by row: a squarish one wastes the fewest lanes on small faces.
enum { PATCH_WIDTH = SL_LANES == 1 ? 1 : 4, PATCH_HEIGHT = SL_LANES / PATCH_WIDTH };

typedef union each_lane {
    sl_ints ints;
    sl_floats floats;
    float value[SL_LANES];
} each_lane;

// A quad's four edge functions over a patch.
typedef struct edges {
    sl_ints at[4];
} edges;

// A quad at a patch.
typedef struct patch {
    sl_floats x, y;     // pixels of the frame
    sl_floats nearness; // outside its edges NaN, which beats nothing
} patch;

// A surface at each pixel of a patch.
typedef struct sample {
    sl_floats nearness; // minus infinity for the sky
    sl_ints rank;
    sl_ints texel; // in the pool
} sample;

// Each lane's place in its patch.
static const union {
    int32_t each[16];
    sl_ints lanes;
} ACROSS = {{0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3}},
  DOWN = {{0, 0, 0, 0, 1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3}};

// At the patch whose top left pixel is x,y from the walk's.
SL_INLINE edges edges_at(const sl_quad *quad, int x, int y)
{
    edges found;
    for (int edge = 0; edge < 4; edge++)
        found.at[edge] =
            quad->per_x[edge] * (ACROSS.lanes + x) + quad->per_y[edge] * (DOWN.lanes + y) + quad->base[edge];
    return found;
}

// Whole numbers, so stepping is exact.
SL_INLINE void step_edges(edges *e, sl_four_ints by)
{
    for (int edge = 0; edge < 4; edge++)
        e->at[edge] += by[edge];
}

// Worked out afresh at each pixel: a running sum would round differently for each width of patch.
SL_INLINE sl_floats ramp_at(sl_ramp ramp, sl_floats x, sl_floats y)
{
    return ramp[0] * x + (ramp[1] * y + ramp[2]);
}

SL_INLINE sl_floats between(sl_floats value, float low, float high)
{
    return sl_clamp_floats(value, sl_all_floats(low), sl_all_floats(high));
}

SL_INLINE sl_floats nearness_at(const sl_quad *quad, sl_floats x, sl_floats y)
{
    return between(ramp_at(quad->nearness, x, y), quad->farthest, quad->nearest);
}

// The first and cheaper half of the test: edges and depth.
SL_INLINE patch patch_of(const sl_quad *quad, const edges *e, sl_floats x, sl_floats y)
{
    each_lane nearness = {.floats = nearness_at(quad, x, y)};
    nearness.ints |= (e->at[0] | e->at[1] | e->at[2] | e->at[3]) >> 31;
    return (patch){x, y, nearness.floats};
}

SL_INLINE sl_mask is_inside(const patch *at)
{
    return sl_equal(at->nearness, at->nearness);
}

SL_INLINE sl_mask beats(const sample *a, const sample *b)
{
    return sl_above(a->nearness, b->nearness) | (sl_equal(a->nearness, b->nearness) & sl_ints_above(a->rank, b->rank));
}

SL_INLINE sample choose_sample(sl_mask where, const sample *then, const sample *otherwise)
{
    return (sample){sl_choose_floats(where, then->nearness, otherwise->nearness),
                    sl_choose(where, then->rank, otherwise->rank), sl_choose(where, then->texel, otherwise->texel)};
}

// A quad and what it takes to look into its texture.
typedef struct sampler {
    const sl_quad *quad;
    const sl_color *texels;
    bool orthographic;
    bool plain; // neither repeated nor mipmapped; a constant, so that the common case is compiled apart
} sampler;

SL_INLINE sampler sampler_of(const sl_walk *walk, const sl_quad *quad, bool plain)
{
    return (sampler){quad, walk->scene->textures.texels.items, walk->view->orthographic, plain};
}

// What undoes the "times nearness" in a quad's ramps.
SL_INLINE sl_floats perspective(const sampler *from, sl_floats nearness)
{
    return from->orthographic ? sl_all_floats(1) : 1 / nearness;
}

SL_INLINE sl_ints whole_texels(const sampler *from, sl_floats texels, int32_t size)
{
    if (!from->plain && from->quad->repeats) {
        const sl_floats turns = between(texels / (float)size, -1e6F, 1e6F), whole = sl_to_floats(sl_to_ints(turns));
        texels -= sl_choose_floats(sl_above(whole, turns), whole - 1, whole) * (float)size;
    }
    return sl_to_ints(between(texels, 0, (float)(size - 1)));
}

// How many texels a pixel spans, squared. It comes from the derivatives, as no lane may look at another.
SL_INLINE sl_floats footprint(const sampler *from, sl_floats u, sl_floats v, sl_floats w)
{
    const sl_quad *q = from->quad;
    const sl_ramp n = from->orthographic ? (sl_ramp){0} : q->nearness;
    const sl_floats u_x = q->u[0] - u * n[0], v_x = q->v[0] - v * n[0];
    const sl_floats u_y = q->u[1] - u * n[1], v_y = q->v[1] - v * n[1];
    return sl_most(u_x * u_x + v_x * v_x, u_y * u_y + v_y * v_y) * w * w;
}

// Goes down a level wherever a pixel would skip more than a quarter of the texels.
SL_INLINE sl_ints mip_texel(const sl_texture *texture, sl_ints texel, sl_ints column, sl_ints row, sl_floats spanned)
{
    for (int level = 1; level <= texture->last_level; level++) {
        const sl_mask coarser = sl_above(spanned, sl_all_floats((float)(4 << 2 * level) / 9));
        if (!sl_any(coarser))
            break;
        const sl_ints mip_row = (sl_mip_row(texture, level) + (row >> level)) * sl_mip_stride(texture);
        texel = sl_choose(coarser, texture->first_mip + mip_row + (column >> level), texel);
    }
    return texel;
}

// A full-size texel, from which holes always come.
typedef struct spot {
    sl_ints column, row, texel;
} spot;

// Also gives the sample the texel that is to be shown.
SL_INLINE spot find_texel(const sampler *from, const patch *at, sample *found)
{
    const sl_quad *quad = from->quad;
    const sl_texture *texture = &quad->texture;
    const sl_floats w = perspective(from, found->nearness);
    const sl_floats u = ramp_at(quad->u, at->x, at->y) * w, v = ramp_at(quad->v, at->x, at->y) * w;
    const sl_ints column = whole_texels(from, u, texture->width), row = whole_texels(from, v, texture->height);
    const sl_ints texel = texture->first + row * texture->stride + column;
    found->texel =
        from->plain || !texture->last_level ? texel : mip_texel(texture, texel, column, row, footprint(from, u, v, w));
    return (spot){column, row, texel};
}

SL_INLINE sl_ints alpha_of(const sampler *from, spot at)
{
    return (sl_ints)(sl_gather(from->texels, at.texel) >> 24);
}

SL_INLINE sl_mask is_solid(const sampler *from, spot at)
{
#if SL_LANES == 16
    if (from->quad->texture.first_mask) {
        const sl_color *rows = from->texels + from->quad->texture.first_mask;
        const __m512i row =
            _mm512_permutex2var_epi32(_mm512_loadu_si512(rows), (__m512i)at.row, _mm512_loadu_si512(rows + 16));
        return _mm512_movepi32_mask(_mm512_sllv_epi32(row, (__m512i)at.column));
    }
#elif SL_LANES == 8
    if (from->quad->texture.first_mask) {
        const __m256i *rows = (const __m256i *)(from->texels + from->quad->texture.first_mask);
        sl_ints eighths[4];
        for (int n = 0; n < 4; n++)
            eighths[n] = (sl_ints)_mm256_permutevar8x32_epi32(_mm256_loadu_si256(rows + n), (__m256i)at.row);
        const sl_ints odd = at.row << 28; // choosing looks only at the top bit
        const sl_ints row =
            sl_choose(at.row << 27, sl_choose(odd, eighths[3], eighths[2]), sl_choose(odd, eighths[1], eighths[0]));
        return (sl_ints)((sl_colors)row << (sl_colors)at.column) >> 31;
    }
#endif
    return sl_ints_above(alpha_of(from, at), sl_all_ints(from->quad->least_alpha - 1));
}

// The second half: ties, texel and holes. Returns the pixels that the quad takes from `best`.
SL_INLINE sl_mask contest(const sampler *from, const patch *at, sample *best)
{
    sample rival = {.nearness = at->nearness, .rank = sl_all_ints(from->quad->rank)};
    sl_mask wins = beats(&rival, best);
    const spot shown = find_texel(from, at, &rival);
    if (from->quad->least_alpha)
        wins &= is_solid(from, shown);
    *best = choose_sample(wins, &rival, best);
    return wins;
}
