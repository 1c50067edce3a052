// Colour. This is the file to hack: it runs once for each pixel, after the winning surface is known, so nothing done
// here can make a pick wrong.
#ifndef SL_SHADE_H
#define SL_SHADE_H

#include "render/cover.h"
#include "render/frame.h"
#include "sightline/shader.h"

// Colours are worked on as two pairs of 16-bit channels.
SL_INLINE sl_halves red_and_blue(sl_colors color)
{
    return (sl_halves)color & 255;
}

SL_INLINE sl_halves alpha_and_green(sl_colors color)
{
    return (sl_halves)color >> 8;
}

// Each channel is a * b / 255, rounded: white changes nothing.
SL_INLINE sl_colors multiply(sl_colors a, sl_colors b)
{
    const sl_halves rb = red_and_blue(a) * red_and_blue(b) + 128, ag = alpha_and_green(a) * alpha_and_green(b) + 128;
    return (sl_colors)((rb + (rb >> 8)) >> 8 | ((ag + (ag >> 8)) & 0xFF00));
}

// From a at a share of 0 to b at 256.
SL_INLINE sl_colors mix(sl_colors a, sl_colors b, sl_ints share)
{
    const sl_halves of_b = (sl_halves)(share | share << 16), of_a = 256 - of_b;
    const sl_halves rb = red_and_blue(a) * of_a + red_and_blue(b) * of_b + 128;
    const sl_halves ag = alpha_and_green(a) * of_a + alpha_and_green(b) * of_b + 128;
    return (sl_colors)(rb >> 8 | (ag & 0xFF00));
}

SL_INLINE sl_ints share_of(sl_floats fraction)
{
    return sl_to_ints(between(fraction, 0, 1) * 256 + 0.5F);
}

SL_INLINE sl_colors all_colors(sl_color color)
{
    return color + (sl_colors){0};
}

SL_INLINE sl_colors sky_at(const sl_frame *frame, sl_floats x, sl_floats y)
{
    const sl_colors horizon = all_colors(frame->sky);
    return frame->zenith ? mix(horizon, all_colors(frame->zenith), share_of(ramp_at(frame->elevation, x, y))) : horizon;
}

static sl_colors run_shader(const sl_frame *frame, sl_pixels in)
{
    const sl_view *view = &frame->view;
    in.depth = between(in.depth, 0, 2 * (float)view->camera.frustum.far_depth);
    for (int axis = 0; axis < 3; axis++) {
        const sl_floats ray = ramp_at(frame->rays[axis], in.x, in.y);
        in.position[axis] = (float)view->camera.eye.on[axis] +
                            (view->orthographic ? ray + in.depth * (float)view->world[axis].per_depth : ray * in.depth);
    }
    in.time = frame->time;
    in.parameters = frame->options.parameters;
    return ((sl_shader_function *)frame->shader)(&in);
}

// `tint` is the tile's colour times the light, with the tile's tags for alpha. The result's alpha is not used.
SL_INLINE sl_colors shade(const sl_frame *frame, const sample *at, sl_colors tint, sl_floats x, sl_floats y)
{
    const sl_floats depth = frame->view.orthographic ? -at->nearness : 1 / at->nearness;
    const sl_colors texel = sl_gather(frame->texels, at->texel);
    sl_colors color = multiply(texel, tint);
    if (frame->shader)
        color = run_shader(frame, (sl_pixels){color, texel, (sl_ints)(tint >> 24), x, y, .depth = depth});
    return mix(color, sky_at(frame, x, y), share_of((depth - frame->fog_start) * frame->fog_per_depth));
}

// How a surface's tint varies: for red, green and blue, the terms of 1, s, t and s * t.
typedef struct paint {
    sl_color flat; // with the tags; all that there is to it unless the surface is graded
    float terms[3][4];
} paint;

// A triangle takes its light from the three faces of a block that it leans toward.
static inline float light_on(const sl_frame *frame, const sl_surface *surface)
{
    if (surface->object.kind != SL_MESH)
        return frame->light[surface->face];
    const bool front = frame->view.orthographic ? surface->normal->per_depth < 0 : surface->offset < 0;
    float light = 0;
    for (int axis = 0; axis < 3; axis++) {
        const float part = (float)surface->normal->vector.on[axis];
        light += part * part * frame->light[SL_FACE_PLUS_X + 2 * axis + ((part > 0) != front)];
    }
    return light;
}

// Once for each face.
SL_INLINE paint paint_of(const sl_frame *frame, const sl_surface *surface)
{
    const float light = light_on(frame, surface) / 255;
    paint made;
    made.flat = surface->look->tags << 24;
    for (int channel = 0; channel < 3; channel++) {
        const int shift = 16 - 8 * channel;
        const float lit = (float)(surface->look->color >> shift & 255) * light;
        float *term = made.terms[channel];
        term[0] = (float)(surface->colors[0] >> shift & 255) * lit;
        made.flat |= (sl_color)(term[0] + 0.5F) << shift;
        for (int corner = 1; corner < 4 && surface->graded; corner++)
            term[corner] = (float)(surface->colors[corner] >> shift & 255) * lit - term[0];
        if (surface->graded)
            term[3] = surface->object.kind == SL_MESH ? 0 : term[3] - term[1] - term[2];
    }
    return made;
}

SL_INLINE sl_colors tint_at(const paint *p, const sampler *from, const patch *at, sl_floats nearness)
{
    if (from->plain || !from->quad.surface->graded)
        return all_colors(p->flat);
    const sl_floats w = perspective(from, nearness);
    const sl_floats s = between(ramp_at(from->quad.s, at->x, at->y) * w, 0, 1);
    const sl_floats t = between(ramp_at(from->quad.t, at->x, at->y) * w, 0, 1);
    sl_floats channels[3];
    for (int channel = 0; channel < 3; channel++) {
        const float *term = p->terms[channel];
        channels[channel] = term[0] + term[1] * s + (term[2] + term[3] * s) * t;
    }
    return (p->flat & 0xFF000000) | sl_pack(channels[0], channels[1], channels[2]);
}

#endif
