// The parts of a colour, which is 0xAARRGGBB.
#pragma once

#include <sightline/image.h>

#include <stdbool.h>
#include <stdlib.h>

#define FULL_ALPHA 0xFF000000U
#define RGB_MASK 0x00FFFFFFU

// A channel is numbered by its byte.
typedef enum color_channel { CHANNEL_BLUE, CHANNEL_GREEN, CHANNEL_RED, CHANNEL_ALPHA } color_channel;
enum { RGB_CHANNELS = 3 };

// A texel with less alpha than this is a hole.
enum { LEAST_SOLID_ALPHA = 128 };

static inline int channel_of(sl_color color, color_channel channel)
{
    return (int)(color >> (8 * channel) & 255);
}

// A colour that has this value in one channel, and 0 in the others.
static inline sl_color in_channel(int value, color_channel channel)
{
    return (sl_color)value << (8 * channel);
}

// Whether red, green and blue are each within 3 of 255, which is what two rasterizers' rounding may come to.
static inline bool is_alike_in_rgb(sl_color a, sl_color b)
{
    for (int channel = 0; channel < RGB_CHANNELS; channel++)
        if (abs(channel_of(a, channel) - channel_of(b, channel)) > 3)
            return false;
    return true;
}
