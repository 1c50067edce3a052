// How the player looks.
#pragma once

#include "play/painter.h"

// The frames of hero.png. An animation is named by its first.
typedef enum hero_frame {
    HERO_IDLE = 0,
    HERO_BLINK = 2,
    HERO_IDLE_SHOOT = 3,
    HERO_RISE = 4,
    HERO_FALL = 5,
    HERO_AIR_SHOOT = 6,
    HERO_HURT = 7,
    HERO_RUN = 8,
    HERO_SLIDE = 14,
    HERO_VICTORY = 15,
    HERO_RUN_SHOOT = 16,
    HERO_CLIMB = 22,
} hero_frame;

enum { HERO_IDLE_FRAMES = 2, HERO_RUN_FRAMES = 6, HERO_CLIMB_FRAMES = 2 };
enum { HERO_PIXELS = 24, HERO_SHEET_COLUMNS = 8 };

bool hero_load_art(world *game, sl_error *error);

// Both paint nothing if there is no player, or a defeated one.
void hero_paint(painter *canvas);
void hero_paint_shadow(painter *canvas);
