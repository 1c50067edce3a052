// Colour. This is the file to hack: it runs once for each pixel, after the winning surface is known, so nothing done
// here can make a pick wrong.
#ifndef SL_SHADE_H
#define SL_SHADE_H

#include "render/frame.h"
#include "render/lanes.h"

// Colours are worked on as two pairs of 16-bit channels.
static inline halves red_and_blue(colors color)
{
    return (halves)color & 255;
}

static inline halves alpha_and_green(colors color)
{
    return (halves)color >> 8;
}

// a * b / 255, rounded: white changes nothing.
static inline halves multiply(halves a, halves b)
{
    const halves product = a * b + 128;
    return (product + (product >> 8)) >> 8;
}

// From a at 0 to b at 256.
static inline halves blend(halves a, halves b, halves share)
{
    return (a * (256 - share) + b * share + 128) >> 8;
}

// `tint` is the tile's colour times the light on its face. Only red, green and blue of the result are used.
static inline colors shade(const sl_frame *frame, colors texel, colors tint, floats depth)
{
    const floats fog = clamp((depth - frame->fog_start) * frame->fog_per_depth, all_floats(0), all_floats(1));
    const ints fog_share = to_ints(fog * 256 + 0.5F);
    const halves share = (halves)(fog_share | fog_share << 16);
    const colors sky = (colors)all_ints((int32_t)frame->sky);
    const halves rb = blend(multiply(red_and_blue(texel), red_and_blue(tint)), red_and_blue(sky), share);
    const halves ag = blend(multiply(alpha_and_green(texel), alpha_and_green(tint)), alpha_and_green(sky), share);
    return (colors)(rb | ag << 8);
}

// Once for each face.
static inline sl_color light(const sl_frame *frame, sl_color color, sl_face face)
{
    // Of 256: sprites 1, X 0.7, +Y 1, -Y 0.55, Z 0.85.
    static const uint32_t by_face[] = {256, 179, 179, 256, 141, 218, 218};
    const uint32_t share = frame->shading == SL_SHADING_FACES ? by_face[face] : 256;
    return (((color & 0xFF00FF) * share + 0x800080) >> 8 & 0xFF00FF) |
           (((color & 0x00FF00) * share + 0x008000) >> 8 & 0x00FF00);
}

#endif
