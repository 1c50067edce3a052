// The kernel draws one bin. First every opaque surface that may show there is tested against its pixels, then each
// pixel is shaded once, and then what is translucent is blended over it. Start reading at draw_picture.
//
// This one source is built for 1, 4, 8 and 16 lanes. The stages are headers, so that they are built with it.

// clang-format off
#include "raster/walk.h"        // 1  finds the objects that may show in the bin, from near to far
#include "raster/surfaces.h"    // 2  makes flat surfaces of each object
#include "raster/setup.h"       // 3  turns each surface into a quad on the screen,
#include "raster/triangles.h"   //    and a mesh's triangles sixteen at a time
#include "raster/cover.h"       // 4  decides which pixels a quad takes. The picker shares these four.
#include "render/paint.h"       // 5  finds a quad's tint
#include "render/holes.h"       // 6  passes over a cut-out's wide holes,
#include "render/rasterize.h"   //    loops over a quad's pixels and keeps the winners,
#include "render/layers.h"      //    or keeps the quad for later if it is translucent
#include "render/shade.h"       // 7  colours each pixel: the formula,
#include "render/shadows.h"     //    what the lights see,
#include "render/light.h"       //    the lights,
#include "render/user_shader.h" //    a user's shader,
#include "render/shade_run.h"   //    and the loops that run them
#include "render/veil.h"        // 8  adds the translucent surfaces: the formula,
#include "render/sheet.h"       //    those that overlap no other,
#include "render/crossing.h"    //    those that cross,
#include "render/blend.h"       //    and all the others
#include "render/store.h"       // 9  copies the bin into the frame

#include "render/identify.h"    // The same stages, to tell objects apart
#include "render/debug.h"       // and for the debug views.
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

SL_INLINE bool is_same_object(const sl_object *a, const sl_object *b)
{
    if (a->kind != b->kind)
        return false;
    if (a->kind == SL_BLOCK)
        return memcmp(a->cell.on, b->cell.on, sizeof a->cell.on) == 0;
    return a->index == b->index;
}

static void visit_drawn(void *context, const sl_surface *surface, const sl_quad *quad)
{
    screen_bin *bin = context;
    if (!accept_quad(bin, surface, quad))
        return;
    if (is_same_object(&surface->object, &bin->frame->options.outlined))
        bin->report.met_outlined = true;
    if (surface->appearance->translucent) {
        keep_layer(bin, &bin->translucent, surface, quad);
        return;
    }
    end_stage(bin, SL_STAGE_WALK);
    rasterize(bin, surface, quad);
    end_stage(bin, SL_STAGE_COVER);
}

// A row is stored as soon as it is finished, so that its way to memory overlaps the work on the next. Storing the whole
// bin afterwards is slower. `translucent` is NULL if there is nothing to blend.
SL_NOINLINE void finish_rows(screen_bin *bin, translucency *translucent)
{
    const int rows = rows_in_frame(bin);
    for (int row = 0; row < rows; row++) {
        shade_row(bin, row);
        if (translucent) {
            end_stage(bin, SL_STAGE_SHADE);
            blend_row(bin, translucent, (size_t)row);
            end_stage(bin, SL_STAGE_BLEND);
        }
        store_row(bin, row);
    }
    sl_finish_streams();
    end_stage(bin, SL_STAGE_SHADE);
}

// Not inlined, so that only the bins with something translucent need the stack for it.
SL_NOINLINE void finish_with_layers(screen_bin *bin)
{
    translucency translucent;
    draw_translucent(bin, &translucent);
    end_stage(bin, SL_STAGE_BLEND);
    finish_rows(bin, &translucent);
}

static void draw_picture(screen_bin *bin)
{
    if (is_timed(bin))
        bin->stage_began = sl_clock_now();

    sl_walk_scene(&bin->walk, SL_PASS_DRAWN, visit_drawn);
    end_stage(bin, SL_STAGE_WALK);

    if (bin->frame->is_lit)
        find_bin_lamps(bin);
    if (bin->translucent.count > 0)
        finish_with_layers(bin);
    else
        finish_rows(bin, NULL);
    SL_ARRAY_FREE(bin->translucent);
    SL_ARRAY_FREE(bin->opaque);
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

// Each step after the first uses the bin up, so their order matters.
static void draw_bin(screen_bin *bin)
{
    const sl_render_options *options = &bin->frame->options;
    draw_view(bin);
    if (options->depth)
        store_depth(bin);
    if (options->objects)
        store_objects(bin);
    if (bin->report.met_outlined) {
        mark_outlined(bin);
        end_stage(bin, SL_STAGE_OUTLINE);
    }
}

void SL_WITH_LANES(sl_kernel, SL_LANES)(const void *context, int number)
{
    const sl_frame *frame = context;
    if (sl_effort_is_given_up(frame->effort))
        return;
    screen_bin bin;
    start_bin(&bin, frame, &frame->view, sl_bin_pixels(frame->area, number));
    if (!frame->found)
        draw_bin(&bin);
    else if (frame->reach == SL_REACH_THROUGH)
        find_objects_through(&bin);
    else
        find_visible_objects(&bin);
    report_work(&bin);
    frame->reports[number] = bin.report;
}
