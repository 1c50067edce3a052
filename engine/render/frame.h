// One frame's work. The frame is cut into bins, and one thread draws a whole bin from nothing but the scene and
// the camera, so the picture cannot depend on the number of threads and there is no serial stage.
#pragma once

#include "platform/jobs.h"
#include "render/walker.h"

#include <stdatomic.h>

// Until sl_draw_outline has run, the outlined object's pixels have this alpha; all others have 255.
enum { SL_MARKED_ALPHA = 254 };

typedef struct sl_bin_report {
    bool met_outlined;
    int64_t faces, face_pixels;
    double seconds[SL_STAGE_COUNT];
} sl_bin_report;

typedef struct sl_air {
    sl_color sky, zenith;
    sl_ramp elevation;               // 0 at the horizon, 256 where the zenith's colour is reached
    float fog_at_eye, fog_per_depth; // the sky's share, of 256
} sl_air;

typedef struct sl_frame {
    sl_job bins;
    sl_bin_report *reports;
    sl_rect area; // that the bins cover
    const sl_scene *scene;
    sl_view view;
    sl_image target;
    sl_render_options options;
    sl_air air;
    float light[SL_FACE_MINUS_Z + 1]; // by face
    void (*shader)(void);             // for this kernel

    atomic_uint *found; // for a rectangle pick, in place of a target: a bit for each object number
    sl_reach reach;
} sl_frame;

static inline int sl_bins_along(int pixels)
{
    return (pixels + SL_BIN_SIDE - 1) / SL_BIN_SIDE;
}

static inline sl_rect sl_bin_pixels(sl_rect area, int number)
{
    const int across = sl_bins_along(area.width);
    const int x = number % across * SL_BIN_SIDE, y = number / across * SL_BIN_SIDE;
    return (sl_rect){area.x + x, area.y + y, sl_min(SL_BIN_SIDE, area.width - x), sl_min(SL_BIN_SIDE, area.height - y)};
}

static inline void sl_set_found(const sl_frame *frame, uint32_t number)
{
    atomic_uint *word = &frame->found[number / 32];
    if (!(atomic_load_explicit(word, memory_order_relaxed) >> number % 32 & 1)) // looking is much cheaper than setting
        atomic_fetch_or_explicit(word, 1U << number % 32, memory_order_relaxed);
}

// Has every bin of the frame's area drawn.
void sl_run_bins(sl_renderer *renderer, sl_frame *frame);

void sl_draw_outline(const sl_frame *frame);

// render/kernel.c and pick/point.c are built for each instruction set.
typedef void sl_draw_bin(const void *frame_job, int number);
typedef sl_hit sl_pick_point(const sl_scene *scene, const sl_camera *camera, int x, int y, sl_ray ray);

sl_draw_bin sl_draw_bin_1, sl_draw_bin_4, sl_draw_bin_8, sl_draw_bin_16;
sl_pick_point sl_pick_point_1, sl_pick_point_4, sl_pick_point_8, sl_pick_point_16;

typedef struct sl_kernels {
    sl_simd simd;
    sl_draw_bin *draw_bin;
    sl_pick_point *pick_point;
} sl_kernels;

// The widest builds that this processor can run, and no wider than `most`.
sl_kernels sl_kernels_for(sl_simd most);
