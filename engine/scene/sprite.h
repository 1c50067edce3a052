// Which way a sprite lies. The scene needs this for its bounds, and the renderer for its corners.
#pragma once

#include "sightline/scene.h"

// Three unit vectors. The normal points out of the sprite's front.
typedef struct sl_sprite_axes {
    sl_vec3 right, up, normal;
} sl_sprite_axes;

// `screen` is the camera's right, up and back. Only a sprite that faces the camera uses it.
static inline sl_sprite_axes sl_axes_of_sprite(const sl_sprite *sprite, sl_sprite_axes screen)
{
    static const sl_sprite_axes STANDING = {.right.x = 1, .up.y = 1, .normal.z = 1};
    static const sl_sprite_axes LYING = {.right.x = 1, .up.z = -1, .normal.y = 1};
    sl_sprite_axes axes = screen;
    if (sprite->facing == SL_FACING_UP)
        axes = LYING;
    else if (sprite->facing != SL_FACING_CAMERA)
        axes = STANDING;
    if (sprite->turn == 0)
        return axes;

    const double sine = sl_sin(sprite->turn);
    const double cosine = sl_cos(sprite->turn);
    return (sl_sprite_axes){
        .right = sl_add(sl_scale(axes.right, cosine), sl_scale(axes.up, sine)),
        .up = sl_sub(sl_scale(axes.up, cosine), sl_scale(axes.right, sine)),
        .normal = axes.normal,
    };
}
