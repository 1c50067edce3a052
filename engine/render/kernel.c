// Draws one screen bin: first every face contests its pixels, then each pixel is shaded once.
// This one source is built for 1, 4, 8 and 16 lanes.
#include "render/cover.h"
#include "render/shade.h"
#include "render/walk.h"
#include "scene/scene.h"

#include <string.h>

#define PASTE(name, lanes) name##lanes
#define WITH_LANES(name, lanes) PASTE(name, lanes)

enum { COLUMNS = SL_BIN_SIDE / PATCH_WIDTH, PATCHES = SL_BIN_SIDE * SL_BIN_SIDE / SL_LANES };

typedef struct bin {
    sl_walk walk;
    const sl_frame *frame;
    bool marked;
    float farthest;     // the least nearness in the bin,
    int farthest_patch; // and a patch that has it
    winner winners[PATCHES];
    colors tints[PATCHES];
} bin;

static void clear(bin *b)
{
    const sl_rect pixels = b->walk.pixels;
    const ints x = lane_numbers() % PATCH_WIDTH, y = lane_numbers() / PATCH_WIDTH;
    for (int at = 0; at < PATCHES; at++) {
        // Pixels past the frame's edge start as nearer than anything, so that they never count as still open.
        const mask in_frame = ints_above(all_ints(pixels.width - at % COLUMNS * PATCH_WIDTH), x) &
                              ints_above(all_ints(pixels.height - at / COLUMNS * PATCH_HEIGHT), y);
        b->winners[at] = (winner){.nearness = choose_floats(in_frame, all_floats(-INFINITY), all_floats(INFINITY))};
        b->tints[at] = (colors){0};
    }
    b->farthest = -INFINITY;
    b->farthest_patch = 0;
}

// Nearness only grows, so the last answer stands while any pixel still has it.
static float farthest(sl_walk *walk)
{
    bin *b = (bin *)walk;
    floats least = all_floats(INFINITY);
    for (int step = 0; step < PATCHES; step++) {
        const int at = (b->farthest_patch + step) % PATCHES;
        if (any(equal(b->winners[at].nearness, all_floats(b->farthest)))) {
            b->farthest_patch = at;
            return b->farthest;
        }
        least = clamp(least, all_floats(-INFINITY), b->winners[at].nearness);
    }
    return b->farthest = least_lane(least);
}

static bool is_same(sl_object a, sl_object b)
{
    return a.kind == b.kind &&
           (a.kind == SL_BLOCK ? a.cell.x == b.cell.x && a.cell.y == b.cell.y && a.cell.z == b.cell.z
                               : a.index == b.index);
}

static sl_color tint_of(bin *b, const sl_quad *quad)
{
    const sl_frame *frame = b->frame;
    const sl_color color = frame->options.show == SL_SHOW_OBJECTS
                               ? sl_object_color(frame->scene, quad->object) & 0xFFFFFF
                               : light(frame, frame->scene->tiles.looks.items[quad->object.tile].color, quad->face);
    const bool marked = is_same(quad->object, frame->options.outlined);
    b->marked |= marked;
    return color | (marked ? (sl_color)SL_MARKED_ALPHA : 255U) << 24;
}

static void cover(sl_walk *walk, const sl_quad *offered)
{
    bin *b = (bin *)walk;
    if (offered->nearest < b->farthest)
        return;
    const sl_quad quad = *offered; // a copy can stay in registers while the bin is written
    const bool orthographic = walk->view->orthographic;
    const sl_color *texels = walk->scene->tiles.texels.items;
    const ints tint = all_ints((int32_t)tint_of(b, offered));
    const int first_column = quad.left / PATCH_WIDTH, first_row = quad.top / PATCH_HEIGHT;
    patch row_start = patch_at(&quad, walk->pixels, first_column * PATCH_WIDTH, first_row * PATCH_HEIGHT);
    for (int row = first_row; row <= quad.bottom / PATCH_HEIGHT; row++) {
        patch at = row_start;
        for (int index = row * COLUMNS + first_column; index <= row * COLUMNS + quad.right / PATCH_WIDTH; index++) {
            mask taken;
            if (contest(&quad, orthographic, texels, &at, &b->winners[index], &taken))
                b->tints[index] = (colors)choose(taken, tint, (ints)b->tints[index]);
            step_patch(&at, &quad, PATCH_WIDTH, 0);
        }
        step_patch(&row_start, &quad, 0, PATCH_HEIGHT);
    }
}

static inline colors color_of(const sl_frame *frame, const sl_color *texels, const winner *best, colors tint)
{
    const mask drawn = above(best->nearness, all_floats(-INFINITY));
    const ints sky = all_ints((int32_t)frame->sky);
    if (!any(drawn))
        return (colors)sky;
    const floats depth = frame->view.orthographic ? -best->nearness : 1 / best->nearness;
    const colors shaded =
        frame->options.show == SL_SHOW_OBJECTS ? tint : shade(frame, gather(texels, best->texel), tint, depth);
    return (colors)choose(drawn, (ints)((shaded & 0xFFFFFF) | (tint & 0xFF000000)), sky);
}

static void shade_bin(const bin *b)
{
    const sl_frame frame = *b->frame; // a copy, as above
    const sl_rect pixels = b->walk.pixels;
    const sl_color *texels = frame.scene->tiles.texels.items;
    for (int y = 0; y < pixels.height; y += PATCH_HEIGHT)
        for (int x = 0; x < pixels.width; x += PATCH_WIDTH) {
            const int at = y / PATCH_HEIGHT * COLUMNS + x / PATCH_WIDTH;
            const union {
                colors lanes;
                sl_color rows[PATCH_HEIGHT][PATCH_WIDTH];
            } shaded = {color_of(&frame, texels, &b->winners[at], b->tints[at])};
            sl_color *out = sl_image_row(frame.target, pixels.y + y) + pixels.x + x;
            if (x + PATCH_WIDTH <= pixels.width && y + PATCH_HEIGHT <= pixels.height)
                for (int row = 0; row < PATCH_HEIGHT; row++)
                    memcpy(out + (int64_t)row * frame.target.stride, shaded.rows[row], sizeof shaded.rows[row]);
            else
                for (int row = 0; row < sl_min(PATCH_HEIGHT, pixels.height - y); row++)
                    for (int column = 0; column < sl_min(PATCH_WIDTH, pixels.width - x); column++)
                        out[(int64_t)row * frame.target.stride + column] = shaded.rows[row][column];
        }
}

static sl_ray middle_ray(const sl_camera *camera, sl_rect pixels)
{
    const sl_vec3 first = sl_camera_ray(camera, pixels.x, pixels.y).origin;
    const sl_ray last = sl_camera_ray(camera, pixels.x + pixels.width - 1, pixels.y + pixels.height - 1);
    const sl_vec3 middle = sl_scale(sl_add(first, last.origin), 0.5);
    return (sl_ray){middle, camera->frustum.orthographic ? last.direction : sl_sub(middle, camera->eye)};
}

void WITH_LANES(sl_draw_bin_, SL_LANES)(const sl_job *frame_job, int number)
{
    const sl_frame *frame = (const sl_frame *)frame_job;
    const sl_camera *camera = &frame->view.camera;
    const sl_rect pixels = sl_bin_pixels(frame->target, number);
    const sl_beam beam = sl_beam_around(camera, middle_ray(camera, pixels), pixels.width, pixels.height);
    bin b;
    b.walk = (sl_walk){frame->scene, &frame->view, pixels, beam, cover, farthest};
    b.frame = frame;
    b.marked = false;
    clear(&b);
    sl_walk_scene(&b.walk);
    shade_bin(&b);
    frame->marked_bins[number] = b.marked;
}
