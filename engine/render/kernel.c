// Draws one screen bin: first every face contests its pixels, then each pixel is shaded once.
// This one source is built for 1, 4, 8 and 16 lanes.
#include "render/blend.h"
#include "render/debug.h"
#include "render/identify.h"
#include "sightline/window.h"

#include <string.h>

SL_INLINE void take_pixels(bin *b, const brush *with, const patch *at, size_t index)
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

SL_INLINE void shade_patches(bin *restrict b, const sl_frame *restrict frame, bool plain)
{
    const sl_rect pixels = b->walk.pixels;
    for (int row = 0; row * PATCH_HEIGHT < pixels.height; row++)
        for (int column = 0; column < (pixels.width + SL_LANES - 1) / SL_LANES * PATCH_HEIGHT; column++) {
            const int index = row * COLUMNS + column;
            const sl_floats nearness = b->winners[index].nearness, x = b->xs[column], y = b->ys[row];
            const sl_mask drawn = sl_above(nearness, sl_all_floats(-INFINITY));
            const sample won = {nearness, .texel = sl_choose(drawn, b->winners[index].texel, sl_all_ints(0))};
            b->colors[index] =
                sl_any(drawn) ? shade(frame, plain, &won, drawn, b->colors[index], x, y) : sky_at(frame, plain, x, y);
        }
}

// Most frames have no shader and no gradient, and are compiled apart.
__attribute__((noinline)) static void shade_bin(bin *restrict b, const sl_frame *restrict frame)
{
    if (frame->shader || frame->zenith)
        shade_patches(b, frame, false);
    else
        shade_patches(b, frame, true);
}

// Patches that lie side by side become their rows of pixels.
SL_INLINE void into_rows(sl_colors p[PATCH_HEIGHT])
{
#if SL_LANES == 16
    const __m512i a = _mm512_shuffle_i32x4((__m512i)p[0], (__m512i)p[1], 0x44),
                  b = _mm512_shuffle_i32x4((__m512i)p[2], (__m512i)p[3], 0x44);
    const __m512i c = _mm512_shuffle_i32x4((__m512i)p[0], (__m512i)p[1], 0xEE),
                  d = _mm512_shuffle_i32x4((__m512i)p[2], (__m512i)p[3], 0xEE);
    p[0] = (sl_colors)_mm512_shuffle_i32x4(a, b, 0x88);
    p[1] = (sl_colors)_mm512_shuffle_i32x4(a, b, 0xDD);
    p[2] = (sl_colors)_mm512_shuffle_i32x4(c, d, 0x88);
    p[3] = (sl_colors)_mm512_shuffle_i32x4(c, d, 0xDD);
#elif SL_LANES == 8
    const __m256i left = (__m256i)p[0], right = (__m256i)p[1];
    p[0] = (sl_colors)_mm256_permute2x128_si256(left, right, 0x20);
    p[1] = (sl_colors)_mm256_permute2x128_si256(left, right, 0x31);
#else
    (void)p;
#endif
}

// A large frame would only push the scene out of the cache, so where the processor can, its pixels go past it.
SL_INLINE void store_lanes(sl_color *out, sl_colors row, bool large)
{
#if SL_LANES == 16 || SL_LANES == 8
    if (large && (uintptr_t)out % sizeof row == 0) {
#if SL_LANES == 16
        _mm512_stream_si512((__m512i *)out, (__m512i)row);
#else
        _mm256_stream_si256((__m256i *)out, (__m256i)row);
#endif
        return;
    }
#endif
    (void)large;
    memcpy(out, &row, sizeof row);
}

static void store(const bin *b)
{
    const sl_image target = b->frame->target;
    const sl_rect pixels = b->walk.pixels;
    const bool large = target.width * target.height > 1 << 20;
    for (int y = 0; y < pixels.height; y += PATCH_HEIGHT)
        for (int x = 0; x < pixels.width; x += SL_LANES) {
            sl_colors rows[PATCH_HEIGHT];
            for (int n = 0; n < PATCH_HEIGHT; n++)
                rows[n] = b->colors[y / PATCH_HEIGHT * COLUMNS + x / PATCH_WIDTH + n] | 0xFF000000;
            into_rows(rows);
            for (int n = 0; n < PATCH_HEIGHT && y + n < pixels.height; n++) {
                sl_color *out = sl_image_row(target, pixels.y + y + n) + pixels.x + x;
                if (x + SL_LANES <= pixels.width)
                    store_lanes(out, rows[n], large);
                else
                    memcpy(out, &(sl_colors[]){rows[n]}, (size_t)(pixels.width - x) * sizeof *out);
            }
        }
#if SL_LANES >= 8
    _mm_sfence();
#endif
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
