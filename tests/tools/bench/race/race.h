// What every part of the race shares. The race times the engine beside its peer, llvmpipe, on the same frames.
#pragma once

#include <stdio.h>
#include <stdlib.h>

// Each scene is drawn from FRAMES cameras, and that is repeated for ROUNDS rounds.
enum { WIDTH = 1920, HEIGHT = 1080, FRAMES = 24, ROUNDS = 5 };

static inline _Noreturn void give_up(const char *why)
{
    fprintf(stderr, "bench_race: %s\n", why);
    exit(1);
}
