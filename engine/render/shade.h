// Colour. This is the file to hack: it runs once for each pixel, after the winning surface is known, so nothing done
// here can make a pick wrong.
#pragma once

#include "render/cover.h"
#include "render/frame.h"

enum { COLUMNS = SL_BIN_SIDE / PATCH_WIDTH }; // of patches in a bin

// Colours are worked on as two pairs of 16-bit channels.
typedef struct channels {
    sl_halves red_and_blue, alpha_and_green;
} channels;

SL_INLINE channels unpacked(sl_colors color)
{
    return (channels){(sl_halves)color & 255, (sl_halves)color >> 8};
}

// Rounded, for a product of two channels.
SL_INLINE sl_halves over_255(sl_halves product)
{
    const sl_halves raised = product + 128;
#ifdef SL_X86
    typedef __typeof__(SL_X86(set1_epi16)(0)) native;
    return (sl_halves)SL_X86(mulhi_epu16)((native)raised, SL_X86(set1_epi16)(257));
#else
    return (raised + (raised >> 8)) >> 8;
#endif
}

// A texel times its tint. White changes nothing.
SL_INLINE channels lit(sl_colors texel, sl_colors tint)
{
    const channels a = unpacked(texel), b = unpacked(tint);
    return (channels){over_255(a.red_and_blue * b.red_and_blue), over_255(a.alpha_and_green * b.alpha_and_green)};
}

// From a at a share of 0 to b at 256. The differences wrap around, and the sums come out right.
SL_INLINE sl_colors mix(channels a, channels b, sl_ints share)
{
    const sl_halves of_a = 256 - (sl_halves)(share | share << 16);
    const sl_halves rb = (a.red_and_blue - b.red_and_blue) * of_a + ((b.red_and_blue << 8) + 128);
    const sl_halves ag = (a.alpha_and_green - b.alpha_and_green) * of_a + ((b.alpha_and_green << 8) + 128);
    return (sl_colors)(rb >> 8 | (ag & 0xFF00));
}

SL_INLINE sl_ints share_of(sl_floats share)
{
    return sl_to_ints(between(share, 0, 256));
}

SL_INLINE sl_colors all_colors(sl_color color)
{
    return color + (sl_colors){0};
}

SL_INLINE sl_colors sky_at(const sl_air *air, bool gradient, sl_floats x, sl_floats y)
{
    const sl_colors sky = all_colors(air->sky), zenith = all_colors(air->zenith);
    return gradient ? mix(unpacked(sky), unpacked(zenith), share_of(ramp_at(air->elevation, x, y))) : sky;
}

SL_INLINE sl_mask is_drawn(sl_floats nearness)
{
    return sl_above(nearness, sl_all_floats(-INFINITY));
}

// Patches that lie side by side.
typedef struct run {
    int count;
    const sl_floats *nearness, *xs;
    sl_floats y;
    const sl_ints *texels; // in the pool
    sl_colors *colors;     // each tile's colour times the light, with its tags for alpha; once shaded, the picture
} run;

// With AVX2, plain loads of indices that are in memory already beat the gather instruction.
SL_INLINE sl_colors fetch(const sl_color *pool, const sl_ints *at)
{
#if SL_LANES == 8
    const volatile uint32_t *index = (const uint32_t *)at;
    __m256i pairs[4];
    for (int n = 0; n < 4; n++)
        pairs[n] = _mm256_blend_epi32(_mm256_set1_epi32((int)pool[index[2 * n]]),
                                      _mm256_set1_epi32((int)pool[index[2 * n + 1]]), 0xAA);
    return (sl_colors)_mm256_blend_epi32(_mm256_blend_epi32(pairs[0], pairs[1], 0xCC),
                                         _mm256_blend_epi32(pairs[2], pairs[3], 0xCC), 0xF0);
#else
    return sl_gather(pool, *at);
#endif
}

// The user's shader comes between light and fog.
static void call_shader(const sl_frame *restrict frame, run r, const sl_colors *texels, sl_colors *restrict colors)
{
    const sl_view *view = &frame->view;
    sl_floats depths[COLUMNS];
    for (int n = 0; n < r.count; n++) {
        const channels color = lit(texels[n], r.colors[n]);
        colors[n] = (sl_colors)(color.red_and_blue | color.alpha_and_green << 8);
        depths[n] = between(SL_DEPTH(&frame->view, r.nearness[n]), 0, 2 * (float)view->camera.frustum.far_depth);
    }
    sl_shader_run given = {r.count, colors, texels, r.colors, r.xs, depths, r.y, view->orthographic};
    given.time = (float)frame->scene->time;
    given.parameters = frame->options.parameters;
    for (int axis = 0; axis < 3; axis++) {
        given.eye[axis] = (float)view->camera.eye.on[axis];
        given.forward[axis] = (float)view->world[axis].per_depth;
        for (int term = 0; term < 3; term++)
            given.rays[axis][term] = (float)view->world[axis].ray[term];
    }
    ((sl_shader_function *)frame->shader)(&given);
}

// Pixels that are not drawn come out as sky; `gradient` says whether it has one. The result's alpha is not used.
// Several short loops run faster than one long one, since the processor can overlap their turns.
SL_INLINE void shade(const sl_frame *restrict frame, bool gradient, run r)
{
    const sl_color *pool = frame->scene->textures.texels.items;
    const sl_air air = frame->air; // a copy, which the compiler can keep in registers
    for (; r.count > 0 && !sl_any(is_drawn(r.nearness[r.count - 1])); r.count--)
        r.colors[r.count - 1] = sky_at(&air, gradient, r.xs[r.count - 1], r.y);
    sl_colors texels[COLUMNS], shaded[COLUMNS];
    sl_ints fog[COLUMNS], shown[COLUMNS];
    for (int n = 0; n < r.count; n++) {
        const sl_mask drawn = is_drawn(r.nearness[n]);
        const sl_ints share = share_of(SL_DEPTH(&frame->view, r.nearness[n]) * air.fog_per_depth + air.fog_at_eye);
        fog[n] = sl_choose(drawn, share, sl_all_ints(256));
        shown[n] = sl_choose(drawn, r.texels[n], sl_all_ints(0));
    }
    for (int n = 0; n < r.count; n++)
        texels[n] = fetch(pool, &shown[n]);
    if (frame->shader)
        call_shader(frame, r, texels, shaded);
    for (int n = 0; n < r.count; n++)
        r.colors[n] = mix(frame->shader ? unpacked(shaded[n]) : lit(texels[n], r.colors[n]),
                          unpacked(sky_at(&air, gradient, r.xs[n], r.y)), fog[n]);
}

// How a surface's tint varies: for red, green and blue, the terms of 1, s, t and s * t.
typedef struct paint {
    sl_color flat; // with the tags; all that there is to it unless it is graded
    bool graded;
    float terms[3][4];
} paint;

// A triangle takes its light from the three faces of a block that it leans toward.
static inline float light_on(const sl_frame *frame, const sl_surface *surface)
{
    if (surface->object.kind != SL_MESH)
        return frame->light[surface->face];
    const bool front = sl_facing_eye(&frame->view, surface) > 0;
    float light = 0;
    for (int axis = 0; axis < 3; axis++) {
        const float part = (float)surface->normal->vector.on[axis];
        light += part * part * frame->light[SL_FACE_PLUS_X + 2 * axis + ((part > 0) != front)];
    }
    return light;
}

// Once for each face.
SL_INLINE sl_color flat_tint(const sl_frame *frame, const sl_surface *surface)
{
    const sl_color own = surface->tile->appearance.color, first = surface->colors[0];
    if ((own & first) == 0xFFFFFFFF && surface->object.kind != SL_MESH)
        return surface->tile->tags << 24 | 0x010101 * (sl_color)(frame->light[surface->face] * 255 + 0.5F);
    const sl_four_ints masks = {0xFF, 0xFF00, 0xFF0000, 0};
    const sl_four_floats places = {1, 0x1p-8F, 0x1p-16F, 0};
    const sl_four_floats lit = SL_CONVERT(sl_four_floats, (int32_t)own & masks) * places *
                               (SL_CONVERT(sl_four_floats, (int32_t)first & masks) * places);
    const sl_four_ints tint = SL_CONVERT(sl_four_ints, lit * (light_on(frame, surface) * (1.0F / 255)) + 0.5F);
    return surface->tile->tags << 24 | (sl_color)(tint[2] << 16 | tint[1] << 8 | tint[0]);
}

SL_INLINE paint paint_of(const sl_frame *frame, const sl_surface *surface)
{
    paint made = {flat_tint(frame, surface), surface->graded};
    const bool is_triangle = surface->object.kind == SL_MESH;
    for (int channel = 0; channel < 3 && surface->graded; channel++) {
        const int shift = 16 - 8 * channel;
        const float lit = (float)(surface->tile->appearance.color >> shift & 255) * light_on(frame, surface) / 255;
        float *term = made.terms[channel];
        for (int corner = 0; corner < (is_triangle ? 3 : 4); corner++)
            term[corner] = (float)(surface->colors[corner] >> shift & 255) * lit - term[0];
        term[3] -= is_triangle ? 0 : term[1] + term[2];
    }
    return made;
}

SL_INLINE sl_colors tint_at(const paint *p, const sampler *from, const patch *at)
{
    if (from->plain || !p->graded)
        return all_colors(p->flat);
    const sl_floats w = perspective(from, at->nearness);
    const sl_floats s = between(ramp_at(from->quad->s, at->x, at->y) * w, 0, 1);
    const sl_floats t = between(ramp_at(from->quad->t, at->x, at->y) * w, 0, 1);
    sl_floats rgb[3];
    for (int channel = 0; channel < 3; channel++) {
        const float *term = p->terms[channel];
        rgb[channel] = term[0] + term[1] * s + (term[2] + term[3] * s) * t;
    }
    return (p->flat & 0xFF000000) | sl_pack(rgb[0], rgb[1], rgb[2]);
}
