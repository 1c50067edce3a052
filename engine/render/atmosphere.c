#include "render/atmosphere.h"

// The sky reaches the zenith's colour where a ray rises by a half for each unit of depth. All the rays of an
// orthographic camera go one way, so there the sky runs from the bottom of the frame to its top.
static sl_interpolant elevation_of(const sl_view *view)
{
    if (!view->orthographic)
        return SL_TO_FLOATS(view->world[SL_AXIS_Y].ray * (double)(2 * SL_WHOLE_SHARE));
    const float whole = SL_WHOLE_SHARE;
    return (sl_interpolant){0, -whole / (float)view->camera.height, whole};
}

static double fog_per_depth(const sl_atmosphere *atmosphere)
{
    const double steepest = 1e9; // so that the kernel's floats stay finite
    if (atmosphere->fog_end > atmosphere->fog_start)
        return fmin(SL_WHOLE_SHARE / (atmosphere->fog_end - atmosphere->fog_start), steepest);
    return 0;
}

sl_air sl_air_of(const sl_atmosphere *atmosphere, const sl_view *view)
{
    const double per_depth = fog_per_depth(atmosphere);
    return (sl_air){
        .sky = atmosphere->sky,
        .zenith = atmosphere->zenith,
        .elevation = elevation_of(view),
        .fog_at_eye = (float)(0.5 - atmosphere->fog_start * per_depth), // the half makes the kernel round
        .fog_per_depth = (float)per_depth,
    };
}

float sl_face_brightness(const sl_atmosphere *atmosphere, sl_face face)
{
    static const float WITHOUT_SUN[SL_SIDE_COUNT] = {
        [SL_SIDE_PLUS_X] = 0.7F,   [SL_SIDE_MINUS_X] = 0.7F, [SL_SIDE_PLUS_Y] = 1,
        [SL_SIDE_MINUS_Y] = 0.55F, [SL_SIDE_PLUS_Z] = 0.85F, [SL_SIDE_MINUS_Z] = 0.85F,
    };
    if (atmosphere->shading != SL_SHADING_FACES || face == SL_FACE_NONE)
        return 1;
    const sl_side side = sl_side_of_face(face);
    const bool has_sun = sl_length(atmosphere->sun) > 0;
    if (!has_sun)
        return WITHOUT_SUN[side];
    const double toward_sun = sl_unit(atmosphere->sun).on[sl_side_axis(side)] * sl_side_sign(side);
    return (float)sl_clamp(0.7 + 0.4 * toward_sun, 0.5, 1);
}
