// Draws one screen bin: first every face contests its pixels, then each pixel is shaded once.
// This one source is built for 1, 4, 8 and 16 lanes.
#include "render/blend.h"
#include "render/debug.h"
#include "render/identify.h"
#include "sightline/window.h"

#include <string.h>

SL_INLINE void take_pixels(bin *b, const brush *with, const patch *at, int index)
{
    sl_mask taken;
    if (contest(&with->from, at, &b->winners[index], &taken))
        b->colors[index] =
            choose_colors(taken, tint_at(&with->paint, &with->from, at, b->winners[index].nearness), b->colors[index]);
}

static void cover(sl_walk *walk, const sl_quad *quad)
{
    bin *b = (bin *)walk;
    if (!admit(b, quad))
        return;
    const paint with = paint_of(b->frame, quad->surface);
    if (quad->repeats || quad->texture.last_level || quad->surface->graded)
        sweep(b, quad, with, false, take_pixels);
    else
        sweep(b, quad, with, true, take_pixels);
}

static void cover_timed(sl_walk *walk, const sl_quad *quad)
{
    const double start = sl_clock_now();
    cover(walk, quad);
    ((bin *)walk)->report->seconds[SL_STAGE_COVER] += sl_clock_now() - start;
}

static void shade_bin(bin *b)
{
    const sl_frame frame = *b->frame; // a copy can stay in registers while the bin is written
    const sl_rect pixels = b->walk.pixels;
    for (int index = 0; index < PATCHES; index++) {
        const sl_floats x = sl_to_floats(patch_columns(index) + pixels.x),
                        y = sl_to_floats(patch_rows(index) + pixels.y);
        const sl_mask drawn = sl_above(b->winners[index].nearness, sl_all_floats(-INFINITY));
        const sl_colors sky = sky_at(&frame, x, y);
        b->colors[index] =
            sl_any(drawn) ? choose_colors(drawn, shade(&frame, &b->winners[index], b->colors[index], x, y), sky) : sky;
    }
}

static void store(const bin *b)
{
    const sl_image target = b->frame->target;
    const sl_rect pixels = b->walk.pixels;
    for (int y = 0; y < pixels.height; y += PATCH_HEIGHT)
        for (int x = 0; x < pixels.width; x += PATCH_WIDTH) {
            const each_lane patch_colors = {b->colors[y / PATCH_HEIGHT * COLUMNS + x / PATCH_WIDTH] | 0xFF000000};
            sl_color *out = sl_image_row(target, pixels.y + y) + pixels.x + x;
            if (x + PATCH_WIDTH <= pixels.width && y + PATCH_HEIGHT <= pixels.height)
                for (int row = 0; row < PATCH_HEIGHT; row++)
                    memcpy(out + (int64_t)row * target.stride, patch_colors.color[row], sizeof patch_colors.color[row]);
            else
                for (int row = 0; row < sl_min(PATCH_HEIGHT, pixels.height - y); row++)
                    for (int column = 0; column < sl_min(PATCH_WIDTH, pixels.width - x); column++)
                        out[(int64_t)row * target.stride + column] = patch_colors.color[row][column];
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
    shade_bin(b);
    lap(b, SL_STAGE_SHADE, &since);
    if (b->walk.met_translucent)
        blend_translucent(b);
    lap(b, SL_STAGE_BLEND, &since);
    store(b);
    lap(b, SL_STAGE_SHADE, &since);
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
    }
}
