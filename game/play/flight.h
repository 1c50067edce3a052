// How shots and particles fly.
#pragma once

#include "play/state.h"

static inline bool flight_is_over(const flight *flying)
{
    return flying->age >= flying->life;
}

static inline void flight_step(flight *flying)
{
    flying->was = flying->at;
    flying->at = sl_add(flying->at, sl_scale(flying->velocity, TICK_SECONDS));
    flying->age++;
}
