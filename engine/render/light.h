// Stage 5, light. It finds a surface's tint, which is what its texels are multiplied by:
//
//     tint = the tile's colour * the surface's own colour * brightness
//
// The surface's own colour is a mesh's vertex colours or a block's ambient occlusion, and otherwise white.
//
// This runs for each quad while it is rasterized, and not with the shading, because by then a pixel no longer knows its
// surface. It keeps only a texel's index and the tint.
#pragma once

#include "raster/sampler.h"
#include "render/frame.h"
#include "sightline/shader.h"

// One channel of a tint over a surface: constant + per_s * s + per_t * t + per_s_t * s * t.
typedef struct channel_gradient {
    float constant, per_s, per_t, per_s_t;
} channel_gradient;

typedef struct surface_tint {
    sl_color flat; // with the tile's tags in place of alpha; unless the tint is graded, this is all there is to it
    bool graded;
    channel_gradient red, green, blue;
} surface_tint;

// A triangle may lean any way, so it takes its brightness from the three sides of a block that it leans toward. The
// squares of a unit normal's parts add up to 1.
static inline float triangle_brightness(const sl_frame *frame, const sl_surface *surface)
{
    const bool sees_front = sl_facing_eye(&frame->view, surface) > 0;
    float brightness = 0;
    for (sl_axis axis = SL_AXIS_X; axis <= SL_AXIS_Z; axis++) {
        const float part = (float)surface->normal->vector.on[axis];
        const sl_side side = sl_side_toward(axis, (part > 0) == sees_front);
        brightness += part * part * frame->brightness[sl_face_of_side(side)];
    }
    return brightness;
}

SL_INLINE float brightness_of(const sl_frame *frame, const sl_surface *surface)
{
    return surface->is_triangle ? triangle_brightness(frame, surface) : frame->brightness[surface->face];
}

enum { BLUE, GREEN, RED };

// A colour's channels from 0 to 255, in that order. Each is masked where it lies, and scaled down in place of a shift.
SL_INLINE sl_four_floats channels_of(sl_color color)
{
    const sl_four_ints masks = {0xFF, 0xFF00, 0xFF0000, 0};
    const sl_four_floats scales = {1, 1.0F / 0x100, 1.0F / 0x10000, 0};
    return SL_TO_FLOATS((int32_t)color & masks) * scales;
}

// The tint at a surface's first corner.
SL_INLINE sl_color flat_tint_color(const sl_frame *frame, const sl_surface *surface)
{
    const sl_color tags = surface->tile->tags << 24;
    const sl_color tile_color = surface->tile->appearance.color;
    const bool both_white = (tile_color & surface->colors[0]) == 0xFFFFFFFF;
    if (both_white && !surface->is_triangle) { // the usual case, and much the quicker
        const sl_color grey = (sl_color)(brightness_of(frame, surface) * 255 + 0.5F);
        return tags | 0x010101 * grey;
    }
    const sl_four_floats product = channels_of(tile_color) * channels_of(surface->colors[0]);
    const float scale = brightness_of(frame, surface) * (1.0F / 255);
    const sl_four_ints tint = SL_TO_INTS(product * scale + 0.5F);
    return tags | (sl_color)(tint[RED] << 16 | tint[GREEN] << 8 | tint[BLUE]);
}

// As with plain_sampler, code that is given one of these is compiled without gradients.
SL_INLINE surface_tint flat_tint(sl_color color)
{
    return (surface_tint){.flat = color};
}

SL_INLINE float channel_of(sl_color color, int channel)
{
    return (float)(color >> 8 * channel & 255);
}

SL_INLINE channel_gradient channel_gradient_of(const sl_surface *surface, float brightness, int channel)
{
    const float scale = channel_of(surface->tile->appearance.color, channel) * brightness / 255;
    channel_gradient gradient = {.constant = channel_of(surface->colors[0], channel) * scale};
    gradient.per_s = channel_of(surface->colors[1], channel) * scale - gradient.constant;
    gradient.per_t = channel_of(surface->colors[2], channel) * scale - gradient.constant;
    if (!surface->is_triangle) {
        const float to_fourth_corner = channel_of(surface->colors[3], channel) * scale - gradient.constant;
        gradient.per_s_t = to_fourth_corner - (gradient.per_s + gradient.per_t);
    }
    return gradient;
}

SL_INLINE surface_tint tint_of(const sl_frame *frame, const sl_surface *surface)
{
    surface_tint tint = flat_tint(flat_tint_color(frame, surface));
    if (surface->graded) {
        const float brightness = brightness_of(frame, surface);
        tint.graded = true;
        tint.red = channel_gradient_of(surface, brightness, RED);
        tint.green = channel_gradient_of(surface, brightness, GREEN);
        tint.blue = channel_gradient_of(surface, brightness, BLUE);
    }
    return tint;
}

SL_INLINE sl_floats channel_at(const channel_gradient *gradient, sl_floats s, sl_floats t)
{
    return gradient->constant + gradient->per_s * s + (gradient->per_t + gradient->per_s_t * s) * t;
}

// The tint at each pixel of a patch.
SL_INLINE sl_colors tint_at(const surface_tint *tint, const sampler *from, const patch *at)
{
    if (!tint->graded)
        return all_colors(tint->flat);
    const sl_floats perspective = perspective_factor(from, at);
    const sl_floats s = clamp_lanes(interpolate(from->quad->s, at->x, at->y) * perspective, 0, 1);
    const sl_floats t = clamp_lanes(interpolate(from->quad->t, at->x, at->y) * perspective, 0, 1);
    const sl_floats red = channel_at(&tint->red, s, t);
    const sl_floats green = channel_at(&tint->green, s, t);
    const sl_floats blue = channel_at(&tint->blue, s, t);
    const sl_color tags = tint->flat & 0xFF000000;
    return tags | sl_pack(red, green, blue);
}
