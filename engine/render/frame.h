// One frame's work. The frame is cut into bins, and one thread draws a whole bin from nothing but the scene and
// the camera, so the picture cannot depend on the number of threads and there is no serial stage.
#pragma once

#include "render/kernels.h"
#include "render/quad.h"
#include "scene/scene.h"

#include <stdatomic.h>

// Until sl_draw_outline has run, the outlined object's pixels have this alpha; all others have 255.
enum { SL_MARKED_ALPHA = 254 };

typedef struct sl_bin_report {
    bool met_outlined;
    int64_t faces, face_pixels;
    double seconds[SL_STAGE_COUNT];
} sl_bin_report;

typedef struct sl_frame {
    sl_job bins;
    sl_rect area; // that the bins cover
    sl_bin_report *reports;
    bool keeps_accounts; // in them
    const sl_scene *scene;
    sl_view view;
    sl_image target;
    sl_render_options options;

    float light[SL_FACE_MINUS_Z + 1]; // by face
    sl_color sky, zenith;
    sl_ramp elevation;               // 0 at the horizon, 256 where the zenith's colour is reached
    float fog_at_eye, fog_per_depth; // the sky's share, of 256
    void (*shader)(void);            // for this kernel
    float time;

    atomic_uint *found; // for a rectangle pick, in place of a target: a bit for each object number
    sl_reach reach;
} sl_frame;

static inline int sl_bins_along(int pixels, int bin_size)
{
    return (pixels + bin_size - 1) / bin_size;
}

static inline sl_rect sl_bin_pixels(sl_rect area, int number)
{
    const int across = sl_bins_along(area.width, SL_BIN_WIDTH);
    const int x = number % across * SL_BIN_WIDTH, y = number / across * SL_BIN_HEIGHT;
    return (sl_rect){area.x + x, area.y + y, sl_min(SL_BIN_WIDTH, area.width - x),
                     sl_min(SL_BIN_HEIGHT, area.height - y)};
}

// Has every bin of the frame's area drawn.
void sl_run_bins(sl_renderer *renderer, sl_frame *frame);

void sl_draw_outline(const sl_frame *frame);
