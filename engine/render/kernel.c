// The kernel draws one bin. First every opaque surface that may show there is tested against its pixels, then each
// pixel is shaded once, and then what is translucent is blended over it. Start reading at draw_picture.
//
// This one source is built for 1, 4, 8 and 16 lanes. The stages are headers, so that they are built with it.

// clang-format off
#include "raster/walk.h"      // 1  finds the objects that may show in the bin, from near to far
#include "raster/surfaces.h"  // 2  makes flat surfaces of each object
#include "raster/setup.h"     // 3  turns each surface into a quad on the screen
#include "raster/cover.h"     // 4  decides which pixels a quad takes. The picker shares these four.
#include "render/light.h"     // 5  finds a quad's tint
#include "render/rasterize.h" // 6  loops over a quad's pixels, and keeps the winners
#include "render/shade.h"     // 7  colours each pixel: the formula,
#include "render/shade_run.h" //    and its loops
#include "render/blend.h"     // 8  adds the translucent surfaces
#include "render/store.h"     // 9  copies the bin into the frame

#include "render/identify.h"  // The same stages, to tell objects apart
#include "render/debug.h"     // and for the debug views.
// clang-format on

#include "platform/clock.h"

SL_INLINE bool is_timed(const screen_bin *bin)
{
    return bin->frame->options.stage_seconds != NULL;
}

// Adds the time since the last call to a stage.
SL_INLINE void end_stage(screen_bin *bin, sl_stage stage)
{
    if (!is_timed(bin))
        return;
    const double now = sl_clock_now();
    bin->report.seconds[stage] += now - bin->stage_began;
    bin->stage_began = now;
}

static void visit_opaque(void *context, const sl_quad *quad)
{
    screen_bin *bin = context;
    if (is_hidden(bin, quad))
        return;
    add_to_report(bin, quad);
    end_stage(bin, SL_STAGE_WALK);
    if (is_plain(quad))
        rasterize_plain(bin, quad, flat_tint_color(bin->frame, &quad->surface));
    else
        rasterize_full(bin, quad, tint_of(bin->frame, &quad->surface));
    end_stage(bin, SL_STAGE_COVER);
}

// With nothing to blend over it, a row is stored at once, so that its way to memory overlaps the work on the next.
// Storing the whole bin afterwards is slower.
SL_NOINLINE void shade_bin(screen_bin *restrict bin, const sl_frame *restrict frame)
{
    const int rows = rows_in_frame(bin);
    for (int row = 0; row < rows; row++) {
        shade_row(bin, frame, row);
        if (!bin->walk.met_translucent)
            store_row(bin, row);
    }
    sl_finish_streams();
}

static void draw_picture(screen_bin *bin)
{
    if (is_timed(bin))
        bin->stage_began = sl_clock_now();

    sl_walk_scene(&bin->walk, SL_PASS_OPAQUE, visit_opaque);
    end_stage(bin, SL_STAGE_WALK);

    shade_bin(bin, bin->frame);
    end_stage(bin, SL_STAGE_SHADE);

    if (bin->walk.met_translucent) {
        blend_translucent(bin);
        store_bin(bin);
    }
    end_stage(bin, SL_STAGE_BLEND);

    if (bin->report.met_outlined)
        mark_outlined(bin);
    end_stage(bin, SL_STAGE_OUTLINE);
}

static void draw_view(screen_bin *bin)
{
    switch (bin->frame->options.show) {
    case SL_SHOW_PICTURE:
    case SL_SHOW_BINS: // frame.c draws the bins' reports over the picture
        draw_picture(bin);
        return;
    case SL_SHOW_OBJECTS:
        draw_objects_view(bin);
        break;
    case SL_SHOW_WIREFRAME:
        draw_wireframe_view(bin);
        break;
    case SL_SHOW_DEPTH:
        draw_depth_view(bin);
        break;
    case SL_SHOW_OVERDRAW:
        draw_overdraw_view(bin);
        break;
    }
    store_bin(bin);
}

static void start_bin(screen_bin *bin, const sl_frame *frame, int number)
{
    const sl_rect pixels = sl_bin_pixels(frame->area, number);
    bin->frame = frame;
    bin->report = (sl_bin_report){0};
    bin->walk = (sl_walk){
        .scene = frame->scene,
        .view = &frame->view,
        .pixels = pixels,
        .beam = sl_beam_over(&frame->view.camera, pixels),
        .farthest = farthest_in_bin,
        .context = bin,
    };
    clear_bin(bin);
}

void SL_WITH_LANES(sl_kernel, SL_LANES)(const void *context, int number)
{
    const sl_frame *frame = context;
    screen_bin bin;
    start_bin(&bin, frame, number);
    if (!frame->found)
        draw_view(&bin);
    else if (frame->reach == SL_REACH_THROUGH)
        find_objects_through(&bin);
    else
        find_visible_objects(&bin);
    frame->reports[number] = bin.report;
}
