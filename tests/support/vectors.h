// The reference's own vector arithmetic. It repeats some of sightline/math.h on purpose: a mistake there must not be
// shared by the rasterizer that the engine is checked against.
#pragma once

#include <sightline/math.h>

static inline sl_vec3 vector(double x, double y, double z)
{
    return (sl_vec3){.x = x, .y = y, .z = z};
}

static inline sl_vec3 plus(sl_vec3 a, sl_vec3 b)
{
    return vector(a.x + b.x, a.y + b.y, a.z + b.z);
}

static inline sl_vec3 minus(sl_vec3 a, sl_vec3 b)
{
    return vector(a.x - b.x, a.y - b.y, a.z - b.z);
}

static inline sl_vec3 times(sl_vec3 a, double factor)
{
    return vector(a.x * factor, a.y * factor, a.z * factor);
}

static inline sl_vec3 times_each(sl_vec3 a, sl_vec3 factors)
{
    return vector(a.x * factors.x, a.y * factors.y, a.z * factors.z);
}

static inline sl_vec3 divided(sl_vec3 a, double divisor)
{
    return vector(a.x / divisor, a.y / divisor, a.z / divisor);
}

static inline double dot(sl_vec3 a, sl_vec3 b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline sl_vec3 cross(sl_vec3 a, sl_vec3 b)
{
    const double x = a.y * b.z - a.z * b.y;
    const double y = a.z * b.x - a.x * b.z;
    const double z = a.x * b.y - a.y * b.x;
    return vector(x, y, z);
}

static inline sl_vec3 unit(sl_vec3 a)
{
    return divided(a, sqrt(dot(a, a)));
}
