// The kernel and the point picker are each compiled several times, once for each instruction set, and each build adds
// its number of lanes to its function's name. This is how one is chosen.
#pragma once

#include "sightline/render.h"

enum { SL_SIMD_COUNT = SL_SIMD_AVX512 + 1 };

// Declares every build of a function.
#define SL_DECLARE_BUILDS(type, name) type name##_1, name##_4, name##_8, name##_16

// The entries of a table by sl_simd, for the builds that engine/CMakeLists.txt makes.
#if defined(SL_ONE_KERNEL)
#define SL_BUILDS(name) [SL_SIMD_BASELINE] = name##_4
#elif defined(SL_X86_KERNELS)
#define SL_BUILDS(name) \
    [SL_SIMD_SCALAR] = name##_1, [SL_SIMD_BASELINE] = name##_4, [SL_SIMD_AVX2] = name##_8, [SL_SIMD_AVX512] = name##_16
#else
#define SL_BUILDS(name) [SL_SIMD_SCALAR] = name##_1, [SL_SIMD_BASELINE] = name##_4
#endif

// Whether this program has a build for the instruction set, and whether this processor can run it.
bool sl_simd_is_built(sl_simd simd);
bool sl_simd_can_run(sl_simd simd);

// The widest for which both hold.
sl_simd sl_simd_best(void);
