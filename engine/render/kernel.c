// Draws one screen bin: first every face contests its pixels, then each pixel is shaded once.
// This one source is built for 1, 4, 8 and 16 lanes.
#include "render/blend.h"
#include "render/debug.h"
#include "render/identify.h"
#include "render/store.h"
#include "sightline/window.h"

// Adds the time since the last lap to a stage.
SL_INLINE void lap(bin *b, sl_stage stage)
{
    if (!b->frame->options.stage_seconds)
        return;
    const double now = sl_clock_now();
    b->report.seconds[stage] += now - b->lapped;
    b->lapped = now;
}

static void cover(sl_walk *walk, const sl_quad *quad)
{
    bin *b = (bin *)walk;
    if (!admit(b, quad))
        return;
    lap(b, SL_STAGE_WALK);
    if (quad->repeats || quad->texture.last_level || quad->surface.graded)
        cover_any_texture(b, quad, paint_of(b->frame, &quad->surface));
    else
        sweep(b, quad, (paint){flat_tint(b->frame, &quad->surface)}, PLAIN, take_pixels);
    lap(b, SL_STAGE_COVER);
}

// A row that is finished is stored at once, so that its way to memory overlaps the work on the next.
__attribute__((noinline)) static void shade_bin(bin *restrict b, const sl_frame *restrict frame)
{
    const int columns = (b->walk.pixels.width + PATCH_WIDTH - 1) / PATCH_WIDTH;
    for (int row = 0, first = 0; row * PATCH_HEIGHT < b->walk.pixels.height; row++, first += COLUMNS) {
        const run patches = {columns, &b->nearness[first], b->xs, b->ys[row], &b->texels[first], &b->colors[first]};
        if (frame->air.zenith)
            shade(frame, true, patches);
        else
            shade(frame, false, patches);
        if (!b->walk.met_translucent)
            store_row(b, row);
    }
}

static void draw_picture(bin *b)
{
    b->lapped = b->frame->options.stage_seconds ? sl_clock_now() : 0;
    sl_walk_scene(&b->walk, SL_PASS_OPAQUE, cover);
    lap(b, SL_STAGE_WALK);
    shade_bin(b, b->frame);
    lap(b, SL_STAGE_SHADE);
    if (b->walk.met_translucent) {
        blend_translucent(b);
        store(b);
    }
    finish_stores();
    lap(b, SL_STAGE_BLEND);
    if (b->report.met_outlined)
        mark_outlined(b);
    lap(b, SL_STAGE_OUTLINE);
}

void SL_WITH_LANES(sl_draw_bin, SL_LANES)(const void *frame_job, int number)
{
    const sl_frame *frame = (const sl_frame *)frame_job;
    const sl_rect pixels = sl_bin_pixels(frame->area, number);
    const sl_show show = frame->options.show;
    bin b;
    b.walk = (sl_walk){frame->scene, &frame->view, pixels, sl_beam_over(&frame->view.camera, pixels, NULL), farthest};
    b.frame = frame;
    b.report = (sl_bin_report){0};
    clear(&b);
    if (frame->found) {
        list_objects(&b);
    } else if (show == SL_SHOW_PICTURE || show == SL_SHOW_BINS) {
        draw_picture(&b);
    } else {
        (show == SL_SHOW_OBJECTS ? identify : draw_debug)(&b);
        store(&b);
        finish_stores();
    }
    frame->reports[number] = b.report;
}
