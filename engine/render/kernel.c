// Draws one screen bin: first every face contests its pixels, then each pixel is shaded once.
// This one source is built for 1, 4, 8 and 16 lanes.
#include "render/blend.h"
#include "render/debug.h"
#include "render/identify.h"
#include "sightline/window.h"

#include <string.h>

SL_INLINE void take_pixels(bin *b, const brush *with, const patch *at, int index)
{
    const sl_mask taken = contest(&with->from, at, &b->winners[index]);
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

SL_INLINE sl_colors shade_patch(const bin *b, const sl_frame *frame, int row, int column)
{
    sample won = b->winners[row * COLUMNS + column];
    const sl_floats x = b->xs[column], y = b->ys[row];
    const sl_mask drawn =
        sl_above(won.nearness, sl_all_floats(-INFINITY)) & sl_above(sl_all_floats(INFINITY), won.nearness);
    if (!sl_any(drawn))
        return sky_at(frame, x, y);
    won.texel = sl_choose(drawn, won.texel, sl_all_ints(0));
    return shade(frame, &won, drawn, b->colors[row * COLUMNS + column], x, y);
}

SL_INLINE void store_part(sl_color *out, int64_t stride, each_lane done, int width, int height)
{
    for (int y = 0; y < sl_min(height, PATCH_HEIGHT); y++)
        for (int x = 0; x < sl_min(width, PATCH_WIDTH); x++)
            out[y * stride + x] = done.color[y][x];
}

// Into the target; shading on the way, unless that has been done.
SL_INLINE void store(const bin *b, const sl_frame *frame, bool shaded)
{
    const sl_rect pixels = b->walk.pixels;
    const int64_t stride = frame->target.stride;
    for (int row = 0; row * PATCH_HEIGHT < pixels.height; row++) {
        sl_color *out = sl_image_row(frame->target, pixels.y + row * PATCH_HEIGHT) + pixels.x;
        const int rows_left = pixels.height - row * PATCH_HEIGHT;
        const int whole_patches = rows_left >= PATCH_HEIGHT ? pixels.width / PATCH_WIDTH : 0;
        for (int column = 0; column * PATCH_WIDTH < pixels.width; column++, out += PATCH_WIDTH) {
            const each_lane done = {(shaded ? b->colors[row * COLUMNS + column] : shade_patch(b, frame, row, column)) |
                                    0xFF000000};
            if (column < whole_patches)
                for (int y = 0; y < PATCH_HEIGHT; y++)
                    memcpy(out + y * stride, done.color[y], sizeof done.color[y]);
            else
                store_part(out, stride, done, pixels.width - column * PATCH_WIDTH, rows_left);
        }
    }
}

// Most frames have no shader and no gradient. With those known to be absent, a copy of the frame stays in registers.
static void shade_and_store_plain(const bin *b)
{
    sl_frame frame = *b->frame;
    frame.shader = NULL;
    frame.zenith = 0;
    store(b, &frame, false);
}

static void shade_in_place(bin *b)
{
    const sl_frame frame = *b->frame;
    for (int row = 0; row < ROWS; row++)
        for (int column = 0; column < COLUMNS; column++)
            b->colors[row * COLUMNS + column] = shade_patch(b, &frame, row, column);
}

static void store_shaded(const bin *b)
{
    store(b, b->frame, true);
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
    if (b->walk.met_translucent || b->frame->shader || b->frame->zenith) {
        shade_in_place(b);
        lap(b, SL_STAGE_SHADE, &since);
        if (b->walk.met_translucent)
            blend_translucent(b);
        lap(b, SL_STAGE_BLEND, &since);
        store_shaded(b);
    } else {
        shade_and_store_plain(b);
    }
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
        store_shaded(&b);
    }
}
