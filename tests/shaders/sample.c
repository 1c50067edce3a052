#include <sightline/shader.h>

SL_SHADER(unchanged, in)
{
    return in->color;
}

// Red and green tell where the surface is, and blue what else the shader was given.
SL_SHADER(revealing, in)
{
    return sl_pack(in->position[0] * in->parameters[0], in->position[1] * in->parameters[0],
                   sl_to_floats(in->tags) + in->time + in->depth + sl_blue(in->texel));
}
