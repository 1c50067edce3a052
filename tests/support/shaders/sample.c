// The shaders that the tests and the benchmark draw with.
#include <sightline/shader.h>

SL_SHADER(unchanged, in)
{
    return in->color;
}

// Red and green tell where the surface is, and blue what else the shader was given.
SL_SHADER(revealing, in)
{
    const sl_floats red = in->position[0] * in->parameters[0];
    const sl_floats green = in->position[1] * in->parameters[0];
    const sl_floats blue = sl_to_floats(in->tags) + in->time + in->depth + sl_blue(in->texel);
    return sl_pack(red, green, blue);
}

// The manual's example.
SL_SHADER(night, in)
{
    const sl_floats glow = 8 / (8 + in->depth);
    return sl_pack(sl_red(in->color) * glow, sl_green(in->color) * glow, sl_blue(in->color));
}
