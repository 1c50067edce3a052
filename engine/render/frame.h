// One frame's work. The frame is cut into square bins, and one thread draws a whole bin from nothing but the scene and
// the camera, so the picture cannot depend on the number of threads and there is no serial stage.
#ifndef SL_FRAME_H
#define SL_FRAME_H

#include "base/jobs.h"
#include "render/quad.h"
#include "render/view.h"
#include "sightline/render.h"

// Until sl_draw_outline has run, the outlined object's pixels have this alpha; all others have 255.
enum { SL_MARKED_ALPHA = 254 };

typedef struct sl_frame {
    sl_job bins;
    const sl_scene *scene;
    sl_view view;
    sl_image target;
    sl_render_options options;
    sl_shading shading;
    sl_color sky;
    float fog_start, fog_per_depth;
    bool *marked_bins; // whether each may hold pixels of the outlined object
} sl_frame;

static inline int sl_bins_across(int pixels)
{
    return (pixels + SL_BIN_SIDE - 1) / SL_BIN_SIDE;
}

static inline sl_rect sl_bin_pixels(sl_image target, int number)
{
    const int across = sl_bins_across(target.width);
    const int x = number % across * SL_BIN_SIDE, y = number / across * SL_BIN_SIDE;
    return (sl_rect){x, y, sl_min(SL_BIN_SIDE, target.width - x), sl_min(SL_BIN_SIDE, target.height - y)};
}

// kernel.c, built for each number of lanes.
void sl_draw_bin_1(const sl_job *frame_job, int number);
void sl_draw_bin_4(const sl_job *frame_job, int number);
void sl_draw_bin_8(const sl_job *frame_job, int number);
void sl_draw_bin_16(const sl_job *frame_job, int number);

void sl_draw_outline(const sl_frame *frame);

#endif
