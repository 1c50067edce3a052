// One bin's pixels while they are being decided. They are kept patch by patch, and are few enough to stay in the
// processor's cache.
#pragma once

#include "raster/patch.h"
#include "render/frame.h"

// In patches. A patch's index is row * BIN_COLUMNS + column.
enum {
    BIN_COLUMNS = SL_BIN_SIDE / PATCH_WIDTH,
    BIN_ROWS = SL_BIN_SIDE / PATCH_HEIGHT,
    BIN_PATCHES = BIN_COLUMNS * BIN_ROWS,
};

// Without this, one patch's values in the arrays below would all compete for one set of the cache.
enum { PADDING = 10 };

// A rectangle of patches, with all four ends included.
typedef struct patch_bounds {
    unsigned first_column, last_column;
    unsigned first_row, last_row;
} patch_bounds;

SL_INLINE patch_bounds patches_around(sl_bounds pixels)
{
    return (patch_bounds){
        .first_column = (unsigned)pixels.left / PATCH_WIDTH,
        .last_column = (unsigned)pixels.right / PATCH_WIDTH,
        .first_row = (unsigned)pixels.top / PATCH_HEIGHT,
        .last_row = (unsigned)pixels.bottom / PATCH_HEIGHT,
    };
}

// Whole squares of the largest patch's size are whole patches for every kernel. What is decided by them comes out the
// same in all, and is counted as the same work.
SL_INLINE sl_bounds squares_around(sl_bounds pixels)
{
    const int32_t within_square = LARGEST_PATCH_SIDE - 1;
    return (sl_bounds){
        .left = pixels.left & ~within_square,
        .top = pixels.top & ~within_square,
        .right = pixels.right | within_square,
        .bottom = pixels.bottom | within_square,
    };
}

SL_INLINE bool has_row(patch_bounds bounds, size_t row)
{
    return row >= bounds.first_row && row <= bounds.last_row;
}

SL_INLINE unsigned columns_in(patch_bounds bounds)
{
    return bounds.last_column - bounds.first_column + 1;
}

SL_INLINE unsigned patch_count(patch_bounds bounds)
{
    return columns_in(bounds) * (bounds.last_row - bounds.first_row + 1);
}

typedef SL_ARRAY(struct layer) layer_list; // see layers.h

typedef struct screen_bin {
    sl_walk walk;
    const sl_frame *frame;
    sl_bin_report report;
    double stage_began; // if the stages are timed

    layer_list translucent;
    layer_list opaque; // only once a shader has asked about them
    bool has_kept_opaque;

    int lamp_count;
    uint16_t lamps[SL_MAX_LIGHTS]; // those of the frame's that may reach the bin

    float farthest;   // the least nearness in the bin when it was last looked for
    int farthest_row; // where that search goes on from

    // Where the patches' pixels are in the frame. The arrays start on a line of the cache.
    _Alignas(64) sl_floats xs[BIN_COLUMNS];
    sl_floats ys[BIN_ROWS];

    // The winner so far at each pixel.
    sl_floats nearness[BIN_PATCHES + PADDING];
    sl_ints ranks[BIN_PATCHES + PADDING];
    sl_ints texel_indices[BIN_PATCHES + PADDING];
    sl_ints normals[BIN_PATCHES + PADDING]; // only if the frame is lit
    sl_colors colors[BIN_PATCHES];          // its tint; shading replaces that with the finished colour
} screen_bin;

SL_INLINE depth_key key_at(const screen_bin *bin, size_t index)
{
    return (depth_key){.nearness = bin->nearness[index], .rank = bin->ranks[index]};
}

SL_INLINE void set_key(screen_bin *bin, size_t index, depth_key key)
{
    bin->nearness[index] = key.nearness;
    bin->ranks[index] = key.rank;
}

// The colour of one pixel, counted from the bin's top left one.
SL_INLINE sl_color color_at(const screen_bin *bin, int x, int y)
{
    const int index = y / PATCH_HEIGHT * BIN_COLUMNS + x / PATCH_WIDTH;
    const int lane = y % PATCH_HEIGHT * PATCH_WIDTH + x % PATCH_WIDTH;
    return ((const sl_color *)&bin->colors[index])[lane];
}

// The sky's nearness before `end`. From there on the bin hangs over the frame's edge, and gets NaN, which nothing
// beats.
SL_INLINE sl_floats starting_nearness(sl_floats position, int end)
{
    const sl_mask in_frame = sl_above(sl_all_floats((float)end), position);
    return sl_choose_floats(in_frame, sl_all_floats(-INFINITY), sl_all_floats(NAN));
}

// The sky gets a texel too, so that shading can fetch one for every pixel. The rest counts only once a quad has set it.
static void clear_bin(screen_bin *bin)
{
    const sl_rect pixels = bin->walk.pixels;
    sl_floats by_column[BIN_COLUMNS];
    for (int column = 0; column < BIN_COLUMNS; column++) {
        bin->xs[column] = sl_to_floats(pixels.x + column * PATCH_WIDTH + lane_columns());
        by_column[column] = starting_nearness(bin->xs[column], pixels.x + pixels.width);
    }
    for (int row = 0; row < BIN_ROWS; row++) {
        bin->ys[row] = sl_to_floats(pixels.y + row * PATCH_HEIGHT + lane_rows());
        const sl_floats by_row = starting_nearness(bin->ys[row], pixels.y + pixels.height);
#pragma GCC unroll 8
        for (int column = 0; column < BIN_COLUMNS; column++) {
            bin->nearness[row * BIN_COLUMNS + column] = by_column[column] + by_row; // NaN if either is
            bin->texel_indices[row * BIN_COLUMNS + column] = sl_all_ints(0);
        }
    }
    bin->farthest = -INFINITY;
    bin->farthest_row = 0;
}

// Copies one number for each pixel into rows. `to` is the place of the bin's top left pixel.
static void copy_plane(const screen_bin *bin, const sl_floats *plane, float *to, int stride)
{
    const sl_rect pixels = bin->walk.pixels;
    const int whole_patches_end = pixels.width - pixels.width % PATCH_WIDTH;
    for (int y = 0; y < pixels.height; y++, to += stride) {
        const float *from = (const float *)&plane[y / PATCH_HEIGHT * BIN_COLUMNS] + y % PATCH_HEIGHT * PATCH_WIDTH;
        for (int x = 0; x < whole_patches_end; x += PATCH_WIDTH, from += SL_LANES)
            memcpy(&to[x], from, PATCH_WIDTH * sizeof *to);
        memcpy(&to[whole_patches_end], from, (size_t)(pixels.width - whole_patches_end) * sizeof *to);
    }
}

// Counting work ------------------------------------------------------------------------------------------------------

// Returns whether the frame goes on. If it does not, everything is hidden from now on, which ends the walk.
static bool report_work(screen_bin *bin)
{
    const bool goes_on = sl_effort_add(bin->frame->effort, bin->walk.work);
    bin->walk.work = 0;
    if (!goes_on)
        bin->farthest = INFINITY;
    return goes_on;
}

// The threads share the frame's count, so a bin reports only now and then.
SL_INLINE bool add_work(screen_bin *bin, int64_t work)
{
    enum { WORTH_REPORTING = 1 << 22 };
    bin->walk.work += work;
    return bin->walk.work < WORTH_REPORTING || report_work(bin);
}

SL_INLINE int64_t pixels_in(sl_bounds bounds)
{
    return (bounds.right - bounds.left + 1) * (bounds.bottom - bounds.top + 1);
}

// What is hidden -----------------------------------------------------------------------------------------------------

// For each lane, the least nearness in a row of patches. NaN is passed over.
SL_INLINE sl_floats farthest_in_row(const screen_bin *bin, int row)
{
    sl_floats least = sl_all_floats(INFINITY);
#pragma GCC unroll 32
    for (int column = 0; column < BIN_COLUMNS; column++)
        least = sl_least(bin->nearness[row * BIN_COLUMNS + column], least);
    return least;
}

// The walk's `farthest`. A pixel's nearness only grows, so the last answer stands as long as any pixel still has it,
// and the row in which it was last found is the likeliest place.
static float farthest_in_bin(void *context)
{
    screen_bin *bin = context;
    add_work(bin, SL_WORK_PER_NODE);
    if (bin->farthest == INFINITY)
        return INFINITY;
    sl_floats least = sl_all_floats(INFINITY);
    for (int rows_seen = 0; rows_seen < BIN_ROWS; rows_seen++) {
        const sl_floats in_row = farthest_in_row(bin, bin->farthest_row);
        if (sl_any(sl_equal(in_row, sl_all_floats(bin->farthest))))
            return bin->farthest;
        least = sl_least(least, in_row);
        bin->farthest_row = (bin->farthest_row + 1) % BIN_ROWS;
    }
    bin->farthest = least_lane(least);
    return bin->farthest;
}

// Whether all of the quad is behind all of the bin.
SL_INLINE bool is_hidden(const screen_bin *bin, const sl_quad *quad)
{
    return quad->nearest < bin->farthest;
}

// Whether every pixel in the squares around these has something nearer than this.
SL_INLINE bool hides_bounds(const screen_bin *bin, sl_bounds pixels, float nearness)
{
    const patch_bounds bounds = patches_around(squares_around(pixels));
    for (size_t row = bounds.first_row; row <= bounds.last_row; row++) {
        sl_floats farthest = sl_all_floats(INFINITY);
        for (size_t column = bounds.first_column; column <= bounds.last_column; column++)
            farthest = sl_least(bin->nearness[row * BIN_COLUMNS + column], farthest);
        if (sl_any(sl_at_least(sl_all_floats(nearness), farthest)))
            return false;
    }
    return true;
}

// The walk's `hides`.
static bool bin_hides(void *context, sl_bounds pixels, float nearness)
{
    screen_bin *bin = context;
    bin->walk.work += SL_WORK_PER_QUAD + pixels_in(pixels);
    return hides_bounds(bin, pixels, nearness);
}

// A translucent surface's work is counted when it is blended.
SL_INLINE int64_t work_per_pixel(const sl_surface *surface, const sl_quad *quad)
{
    if (surface->appearance->translucent)
        return 1;
    const bool has_own_corners = surface->is_triangle && surface->triangle.corners;
    if (has_own_corners || quad->repeats || quad->texture.last_level > 0)
        return SL_WORK_PER_DRESSED_PIXEL;
    return quad->least_alpha > 0 ? SL_WORK_PER_CUT_OUT_PIXEL : 1;
}

// Counts the work of a quad, and returns whether it is worth drawing.
SL_INLINE bool accept_quad(screen_bin *bin, const sl_surface *surface, const sl_quad *quad)
{
    bin->walk.work += SL_WORK_PER_QUAD;
    if (is_hidden(bin, quad))
        return false;
    const int64_t pixels = pixels_in(quad->bounds);
    bin->report.quads++;
    bin->report.quad_pixels += pixels;
    return add_work(bin, pixels * work_per_pixel(surface, quad));
}

// `view` is the frame's, or that of a light.
static void start_bin(screen_bin *bin, const sl_frame *frame, const sl_view *view, sl_rect pixels)
{
    bin->frame = frame;
    bin->report = (sl_bin_report){0};
    bin->translucent = (layer_list){0};
    bin->opaque = (layer_list){0};
    bin->has_kept_opaque = false;
    bin->lamp_count = 0;
    bin->walk = (sl_walk){
        .scene = frame->scene,
        .view = view,
        .pixels = pixels,
        .beam = sl_beam_over(&view->camera, pixels),
        .farthest = farthest_in_bin,
        .hides = bin_hides,
        .context = bin,
    };
    clear_bin(bin);
}
