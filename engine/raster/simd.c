#include "raster/simd.h"

bool sl_simd_is_built(sl_simd simd)
{
#if defined(SL_ONE_KERNEL)
    return simd == SL_SIMD_BASELINE;
#elif defined(SL_X86_KERNELS)
    return simd != SL_SIMD_AUTO;
#else
    return simd == SL_SIMD_SCALAR || simd == SL_SIMD_BASELINE;
#endif
}

// Every feature that SightlineShaders.cmake compiles with is asked for. SDL_HasAVX512F would cover only one of them.
bool sl_simd_can_run(sl_simd simd)
{
#ifdef __x86_64__
    const bool has_avx2 = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2");
    if (simd == SL_SIMD_AVX2)
        return has_avx2;
    if (simd == SL_SIMD_AVX512)
        return has_avx2 && __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512bw") &&
               __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512vl");
#endif
    return simd == SL_SIMD_SCALAR || simd == SL_SIMD_BASELINE;
}

static bool is_usable(sl_simd simd)
{
    return sl_simd_is_built(simd) && sl_simd_can_run(simd);
}

sl_simd sl_simd_best(void)
{
    if (is_usable(SL_SIMD_AVX512))
        return SL_SIMD_AVX512;
    if (is_usable(SL_SIMD_AVX2))
        return SL_SIMD_AVX2;
    return SL_SIMD_BASELINE;
}
