// Sets of small numbers, kept as the bits of a mask. This loop visits a set's members from the lowest up:
//
//     for (uint64_t left = mask; left; left = sl_without_lowest_bit(left))
//         use(sl_lowest_bit(left));
#pragma once

#include <stdint.h>

// The position of the lowest bit that is set. There must be one.
static inline int sl_lowest_bit(uint64_t mask)
{
    return __builtin_ctzll(mask);
}

static inline uint64_t sl_without_lowest_bit(uint64_t mask)
{
    return mask & (mask - 1);
}
