// Draws one screen bin: first every face contests its pixels, then each pixel is shaded once.
// This one source is built for 1, 4, 8 and 16 lanes.
#include "render/blend.h"
#include "render/debug.h"
#include "render/identify.h"
#include "render/store.h"
#include "sightline/window.h"

SL_INLINE void take_pixels(bin *b, const brush *with, const patch *at, size_t index)
{
    const sl_mask taken = contest_patch(b, with, at, index);
    b->colors[index] = choose_colors(taken, tint_at(&with->paint, &with->from, at, at->nearness), b->colors[index]);
}

__attribute__((noinline)) static void cover_any_texture(bin *b, const sl_quad *quad)
{
    sweep(b, quad, paint_of(b->frame, quad->surface), ANY_TEXTURE, take_pixels);
}

static void cover(sl_walk *walk, const sl_quad *quad)
{
    bin *b = (bin *)walk;
    if (!admit(b, quad))
        return;
    if (quad->repeats || quad->texture.last_level || quad->surface->graded)
        cover_any_texture(b, quad);
    else
        sweep(b, quad, (paint){.flat = flat_tint(b->frame, quad->surface)}, PLAIN, take_pixels);
}

static void cover_timed(sl_walk *walk, const sl_quad *quad)
{
    const double start = sl_clock_now();
    cover(walk, quad);
    ((bin *)walk)->report->seconds[SL_STAGE_COVER] += sl_clock_now() - start;
}

// A row that is finished is stored at once, so that its way to memory overlaps the work on the next.
__attribute__((noinline)) static void shade_bin(bin *restrict b, const sl_frame *restrict frame)
{
    const int columns = (b->walk.pixels.width + SL_LANES - 1) / SL_LANES * PATCH_HEIGHT; // as many as are stored
    for (int row = 0; row * PATCH_HEIGHT < b->walk.pixels.height; row++) {
        const int first = row * COLUMNS;
        const run patches = {columns, &b->nearness[first], b->xs, b->ys[row], &b->texels[first], &b->colors[first]};
        if (frame->zenith)
            shade(frame, true, patches);
        else
            shade(frame, false, patches);
        if (!b->walk.met_translucent)
            store_row(b, row);
    }
}

// Adds the time since the last lap to a stage.
static void lap(bin *b, sl_stage stage, double *since)
{
    const double now = b->frame->options.stage_seconds ? sl_clock_now() : 0;
    b->report->seconds[stage] += now - *since;
    *since = now;
}

static void draw_picture(bin *b)
{
    const bool timed = b->frame->options.stage_seconds;
    double since = timed ? sl_clock_now() : 0;
    walk_bin(b, SL_PASS_OPAQUE, timed ? cover_timed : cover);
    lap(b, SL_STAGE_WALK, &since);
    b->report->seconds[SL_STAGE_WALK] -= b->report->seconds[SL_STAGE_COVER];
    shade_bin(b, b->frame);
    lap(b, SL_STAGE_SHADE, &since);
    if (b->walk.met_translucent) {
        blend_translucent(b);
        store(b);
    }
    finish_stores();
    lap(b, SL_STAGE_BLEND, &since);
    if (b->report->met_outlined)
        mark_outlined(b);
    lap(b, SL_STAGE_OUTLINE, &since);
}

void SL_WITH_LANES(sl_draw_bin, SL_LANES)(const sl_job *frame_job, int number)
{
    const sl_frame *frame = (const sl_frame *)frame_job;
    const sl_rect pixels = sl_bin_pixels(frame->area, number);
    const sl_show show = frame->options.show;
    bin b;
    b.walk =
        (sl_walk){frame->scene, &frame->view, pixels, sl_beam_over(&frame->view.camera, pixels), .farthest = farthest};
    b.frame = frame;
    b.report = &frame->reports[number];
    *b.report = (sl_bin_report){0};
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
}
