// The files that are built for each instruction set, and the choice between the builds.
#pragma once

#include "base/jobs.h"
#include "sightline/pick.h"

typedef void sl_draw_bin(const sl_job *frame_job, int number);
typedef sl_hit sl_pick_point(const sl_scene *scene, const sl_camera *camera, int x, int y, sl_ray ray);

sl_draw_bin sl_draw_bin_1, sl_draw_bin_4, sl_draw_bin_8, sl_draw_bin_16;
sl_pick_point sl_pick_point_1, sl_pick_point_4, sl_pick_point_8, sl_pick_point_16;

typedef struct sl_kernels {
    sl_simd simd;
    sl_draw_bin *draw_bin;
    sl_pick_point *pick_point;
} sl_kernels;

// The widest that this processor can run, and no wider than `most`.
// Each feature that SightlineShaders.cmake builds with is asked for.
static inline sl_kernels sl_kernels_for(sl_simd most)
{
#ifdef SL_X86_KERNELS
    const bool avx2 = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2");
    if ((most == SL_SIMD_AUTO || most == SL_SIMD_AVX512) && avx2 && __builtin_cpu_supports("avx512f") &&
        __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512vl"))
        return (sl_kernels){SL_SIMD_AVX512, sl_draw_bin_16, sl_pick_point_16};
    if ((most == SL_SIMD_AUTO || most >= SL_SIMD_AVX2) && avx2)
        return (sl_kernels){SL_SIMD_AVX2, sl_draw_bin_8, sl_pick_point_8};
#endif
    return most == SL_SIMD_SCALAR ? (sl_kernels){SL_SIMD_SCALAR, sl_draw_bin_1, sl_pick_point_1}
                                  : (sl_kernels){SL_SIMD_BASELINE, sl_draw_bin_4, sl_pick_point_4};
}
