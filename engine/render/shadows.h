// A shadow is a pick made from the light. The walk and the cover test draw what the light sees into a map, and a point
// is in shadow if the map holds something nearer to the light than the point is.
//
// It is a part of kernel.c, and comes after rasterize.h.
#pragma once

#include "render/normals.h"
#include "render/run.h"

// Drawing a page -----------------------------------------------------------------------------------------------------

SL_INLINE void keep_nearest(screen_bin *bin, const draw_state *state, const patch *at, size_t index)
{
    (void)state;
    bin->nearness[index] = sl_most(at->nearness, bin->nearness[index]);
}

SL_INLINE void keep_nearest_solid(screen_bin *bin, const draw_state *state, const patch *at, size_t index)
{
    const texel_lookup texel = look_up_texel(&state->sampler, at);
    const sl_floats nearest = sl_most(at->nearness, bin->nearness[index]);
    bin->nearness[index] = sl_choose_floats(is_solid(&state->sampler, &texel), nearest, bin->nearness[index]);
}

// A texel holds its surface's nearness at one point, so beside that point a sloping wall would shade the
// floor that meets it. It is therefore drawn farther off, by as much as it changes from one texel to the next.
SL_INLINE sl_quad set_back(const sl_quad *quad)
{
    const float slope = fabsf(quad->nearness[SL_PER_X]) + fabsf(quad->nearness[SL_PER_Y]);
    sl_quad moved = *quad;
    moved.nearness[SL_CONSTANT] -= slope;
    moved.farthest -= slope;
    moved.nearest -= slope;
    return moved;
}

// A sprite stays where it is. It has no thickness, so its shadow would part from its foot.
static void visit_caster(void *context, const sl_surface *surface, const sl_quad *quad)
{
    screen_bin *bin = context;
    if (!accept_quad(bin, surface, quad))
        return;
    const sl_quad caster = is_sprite(surface) ? *quad : set_back(quad);
    const draw_state state = {.sampler = full_sampler(&bin->walk, &caster)};
    if (state.sampler.has_holes)
        for_each_visible_patch(bin, &caster, &state, keep_nearest_solid);
    else
        for_each_patch(bin, &caster, &state, keep_nearest);
}

typedef struct page_request {
    const sl_frame *frame;
    const sl_lamp *lamp; // or NULL for the sun
    sl_page_place place;
} page_request;

static void draw_page(void *context, sl_page *page)
{
    const page_request *request = context;
    const sl_frame *frame = request->frame;
    const sl_camera camera = request->lamp ? sl_lamp_camera(frame->scene, request->lamp, request->place)
                                           : sl_sun_camera(&frame->lighting->sun, request->place);
    sl_view view = sl_view_of(&camera);
    view.screen = frame->view.screen;

    screen_bin bin;
    start_bin(&bin, frame, &view, (sl_rect){.width = SL_PAGE_SIDE, .height = SL_PAGE_SIDE});
    sl_walk_scene(&bin.walk, SL_PASS_OPAQUE, visit_caster);
    report_work(&bin);
    copy_plane(&bin, bin.nearness, page->nearness, SL_PAGE_SIDE);
}

// Looking into a map -------------------------------------------------------------------------------------------------

// Points as a light sees them.
typedef struct map_points {
    sl_ints layer; // or NOT_WANTED
    sl_ints x, y;  // in parts of a texel
    sl_floats nearness;
} map_points;

enum { NOT_WANTED = -1 };

SL_INLINE sl_mask is_wanted(const map_points *points)
{
    return sl_ints_above(points->layer, sl_all_ints(NOT_WANTED));
}

SL_INLINE map_points only_where(sl_mask wanted, map_points points)
{
    points.layer = sl_choose(wanted, points.layer, sl_all_ints(NOT_WANTED));
    return points;
}

enum { TEXEL_BITS = 8, TEXEL_PARTS = 1 << TEXEL_BITS, PAGE_PARTS = SL_PAGE_STEP * TEXEL_PARTS };

// A map reaches this many pages from its middle, so that a page's place fits in its name.
enum { PLACE_BITS = 14, FARTHEST_PAGE = (1 << (PLACE_BITS - 1)) - 1 };

// The page that a run looked into last, which is nearly always the next one that it wants.
typedef struct map_reader {
    page_request request;
    const sl_page *page; // NULL at first
    sl_ints layer;
    sl_ints x, y; // where the page begins, as in map_points
} map_reader;

SL_INLINE int32_t page_holding(int32_t parts)
{
    return (parts + FARTHEST_PAGE * PAGE_PARTS) / PAGE_PARTS - FARTHEST_PAGE; // lifted, so that it rounds down
}

SL_INLINE int32_t in_lane(sl_ints numbers, int lane)
{
#ifdef SL_SCALARS
    (void)lane;
    return numbers;
#else
    return numbers[lane]; // by way of lane_values, Clang 14 for WebAssembly gives the next call's number
#endif
}

SL_INLINE uint64_t name_of_page(const sl_lamp *lamp, sl_page_place place)
{
    const uint64_t map = lamp ? (uint64_t)lamp->index + 2 : 1;
    const int32_t column = place.column + FARTHEST_PAGE;
    const int32_t row = place.row + FARTHEST_PAGE;
    return map << 32 | (uint32_t)(place.layer << 2 * PLACE_BITS | column << PLACE_BITS | row);
}

// Turns to the page of the first point that is wanted. There must be one.
SL_INLINE void turn_to_page(map_reader *reader, const map_points *points)
{
    int lane = 0;
    while (lane < SL_LANES - 1 && in_lane(points->layer, lane) == NOT_WANTED)
        lane++;
    const sl_page_place place = {
        .layer = in_lane(points->layer, lane),
        .column = page_holding(in_lane(points->x, lane)),
        .row = page_holding(in_lane(points->y, lane)),
    };
    reader->layer = sl_all_ints(place.layer);
    reader->x = sl_all_ints(place.column * PAGE_PARTS);
    reader->y = sl_all_ints(place.row * PAGE_PARTS);

    page_request *request = &reader->request;
    request->place = place;
    reader->page =
        sl_pages_find(&request->frame->lighting->pages, name_of_page(request->lamp, place), draw_page, request);
    if (!reader->page)
        sl_effort_give_up(request->frame->effort);
}

// A coordinate is within the page if neither it nor the one a texel on is negative or reaches the page's side.
SL_INLINE sl_mask is_in_page(const map_reader *reader, const map_points *points)
{
    const sl_ints x = points->x - reader->x;
    const sl_ints y = points->y - reader->y;
    const sl_ints all_bits = x | (x + (int32_t)TEXEL_PARTS) | y | (y + (int32_t)TEXEL_PARTS);
    const sl_ints beyond = all_bits & -(SL_PAGE_SIDE * TEXEL_PARTS);
    return sl_ints_equal(beyond | (points->layer ^ reader->layer), sl_all_ints(0));
}

// How much of the light gets past two texels that lie side by side, out of TEXEL_PARTS.
SL_INLINE sl_floats pass_two_texels(const float *texels, const sl_ints *indices, sl_floats nearness, sl_floats across)
{
    sl_floats left;
    sl_floats right;
    sl_gather_pairs(texels, indices, &left, &right);
    const sl_floats none = sl_all_floats(0);
    const sl_floats past_left = sl_choose_floats(sl_above(left, nearness), none, (float)TEXEL_PARTS - across);
    return past_left + sl_choose_floats(sl_above(right, nearness), none, across);
}

// Where the points of a patch lie in one page.
typedef struct page_lookup {
    const float *texels;
    sl_ints indices;        // of the texel above and to the left; 0 for a point that is not in the page
    sl_floats across, down; // the weights of the next texels, out of TEXEL_PARTS
} page_lookup;

SL_INLINE page_lookup lookup_in_page(const map_reader *reader, const map_points *points, sl_mask in_page)
{
    const sl_ints x = points->x - reader->x;
    const sl_ints y = points->y - reader->y;
    const sl_ints index = (y >> TEXEL_BITS) * (int32_t)SL_PAGE_SIDE + (x >> TEXEL_BITS);
    return (page_lookup){
        .texels = reader->page->nearness,
        .indices = sl_choose(in_page, index, sl_all_ints(0)),
        .across = sl_to_floats(x & (TEXEL_PARTS - 1)),
        .down = sl_to_floats(y & (TEXEL_PARTS - 1)),
    };
}

// Each of the four texels around a point is asked, and the answers are weighted, which softens a shadow's edge over one
// texel.
SL_INLINE sl_floats share_that_passes(const page_lookup *at, sl_floats nearness)
{
    const sl_floats upper = pass_two_texels(at->texels, &at->indices, nearness, at->across);
    const sl_floats lower = pass_two_texels(at->texels + SL_PAGE_SIDE, &at->indices, nearness, at->across);
    return (upper * (float)TEXEL_PARTS + (lower - upper) * at->down) * (1.0F / (TEXEL_PARTS * TEXEL_PARTS));
}

// For a patch that needs another page, or several.
SL_NOINLINE sl_floats share_in_other_pages(map_reader *reader, const map_points *wanted)
{
    map_points points = *wanted;
    sl_floats share = sl_all_floats(1);
    while (sl_any(is_wanted(&points))) {
        turn_to_page(reader, &points);
        if (!reader->page)
            break;
        const sl_mask in_page = is_in_page(reader, &points);
        const page_lookup lookup = lookup_in_page(reader, &points, in_page);
        share = sl_choose_floats(in_page, share_that_passes(&lookup, points.nearness), share);
        points.layer = sl_choose(in_page, sl_all_ints(NOT_WANTED), points.layer);
    }
    return share;
}

// Finds the share of the light that reaches each point of some patches, and gives 1 for those that are not wanted.
// `lamp` is NULL for the sun. As in a run, two short loops are quicker than one long one.
SL_NOINLINE void find_shares(const sl_frame *frame, const sl_lamp *lamp, const map_points *restrict points, int count,
                             sl_floats *restrict shares)
{
    map_reader reader = {.request = {.frame = frame, .lamp = lamp}};
    page_lookup lookups[LONGEST_RUN];
    for (int at = 0; at < count; at++) {
        const sl_mask wanted = is_wanted(&points[at]);
        if (reader.page && !sl_any(wanted & sl_not(is_in_page(&reader, &points[at])))) {
            lookups[at] = lookup_in_page(&reader, &points[at], wanted);
        } else {
            lookups[at].texels = NULL;
            shares[at] = share_in_other_pages(&reader, &points[at]);
        }
    }
    for (int at = 0; at < count; at++) {
        if (!lookups[at].texels)
            continue;
        const sl_floats share = share_that_passes(&lookups[at], points[at].nearness);
        shares[at] = sl_choose_floats(is_wanted(&points[at]), share, sl_all_floats(1));
    }
}

// From the scene to a map --------------------------------------------------------------------------------------------

// Against rounding, a point is looked up this many texels nearer to the light.
static const float APPROACH_TEXELS = 0.25F;

// It is also lifted off its surface, or a sprite would shade itself, and the top of a block would shade its sides.
// Lifting moves a shadow toward its caster's foot, so the two never part.
static const float LIFT_TEXELS = 1.25F;

// What a light shines on at each pixel of a patch.
typedef struct receiver {
    lane_vector point; // from the eye for the sun, and from the lamp for a lamp
    lane_vector normal;
    sl_floats facing;   // negative where the light is behind it
    sl_floats distance; // from the lamp; for the sun, how many times the size of a pixel has grown with depth
} receiver;

SL_INLINE lane_vector lifted(const receiver *lit, sl_floats texel)
{
    const sl_floats lift = texel * LIFT_TEXELS;
    const sl_floats to_lit_side = sl_choose_floats(sl_above(sl_all_floats(0), lit->facing), -lift, lift);
    lane_vector moved;
    for (int axis = 0; axis < 3; axis++)
        moved.on[axis] = lit->point.on[axis] + lit->normal.on[axis] * to_lit_side;
    return moved;
}

SL_INLINE sl_floats along(const float axis[3], const lane_vector *point)
{
    return axis[0] * point->on[0] + axis[1] * point->on[1] + axis[2] * point->on[2];
}

// The level is the first whose texels are at least three quarters of a pixel. Its number is a logarithm, which a
// float's exponent gives.
SL_INLINE map_points seen_from_sun(const sl_lighting *lighting, const receiver *lit)
{
    const sl_sunlight *sun = &lighting->sun;
    const sl_floats pixel = lit->distance * lighting->pixel_size; // in the world
    enum { FRACTION_BITS = 23, EXPONENT_BIAS = 127 };
    lane_values scale;
    scale.floats = clamp_lanes(pixel * (1.5F * SL_SUN_TEXELS_PER_BLOCK), 1, 1 << SL_LAST_SUN_LEVEL);
    const sl_ints exponent = scale.ints >> FRACTION_BITS;
    scale.ints = exponent << FRACTION_BITS;

    const sl_floats texel = scale.floats * (1.0F / SL_SUN_TEXELS_PER_BLOCK);
    const sl_floats to_parts = (float)(SL_SUN_TEXELS_PER_BLOCK * TEXEL_PARTS) / scale.floats;
    const float farthest = (float)(FARTHEST_PAGE - 1) * PAGE_PARTS;
    const lane_vector moved = lifted(lit, texel);
    return (map_points){
        .layer = exponent - (int32_t)EXPONENT_BIAS,
        .x = sl_to_ints(clamp_lanes((along(sun->axes[0], &moved) + sun->eye[0]) * to_parts, -farthest, farthest)),
        .y = sl_to_ints(clamp_lanes((along(sun->axes[1], &moved) + sun->eye[1]) * to_parts, -farthest, farthest)),
        .nearness = along(sun->axes[2], &moved) + (sun->eye[2] + sun->depth_error) + texel * APPROACH_TEXELS,
    };
}

// Of three values, takes the one for the axis on which a way is longest.
SL_INLINE sl_floats by_longest(sl_mask is_x, sl_mask is_y, sl_floats for_x, sl_floats for_y, sl_floats for_z)
{
    return sl_choose_floats(is_x, for_x, sl_choose_floats(is_y, for_y, for_z));
}

// A point is on the face of the axis on which it is farthest from the lamp, and the other two axes go as sl_lamp_camera
// says.
SL_INLINE map_points seen_from_lamp(const sl_lamp *lamp, const receiver *lit)
{
    const float half_face = (float)(lamp->pages * SL_PAGE_STEP) / 2;
    const lane_vector moved = lifted(lit, lit->distance * (1 / half_face));
    const sl_floats x = moved.on[SL_AXIS_X];
    const sl_floats y = moved.on[SL_AXIS_Y];
    const sl_floats z = moved.on[SL_AXIS_Z];
    const sl_mask is_x = sl_above(sl_abs(x), sl_most(sl_abs(y), sl_abs(z)));
    const sl_mask is_y = sl_above(sl_abs(y), sl_abs(z));

    const sl_floats signed_nearness = 1 / by_longest(is_x, is_y, x, y, z);
    const sl_floats nearness = sl_abs(signed_nearness);
    const sl_ints y_or_z = sl_choose(is_y, sl_all_ints(SL_SIDE_PLUS_Y), sl_all_ints(SL_SIDE_PLUS_Z));
    const sl_ints plus_side = sl_choose(is_x, sl_all_ints(SL_SIDE_PLUS_X), y_or_z);
    const sl_floats across = by_longest(is_x, is_y, y, z, x) * signed_nearness + 1; // from 0 to 2
    const sl_floats down = by_longest(is_x, is_y, z, x, y) * nearness + 1;
    const float to_parts = half_face * TEXEL_PARTS;
    const float last_part = 2 * to_parts - 1;
    return (map_points){
        .layer = sl_choose(sl_above(signed_nearness, sl_all_floats(0)), plus_side, plus_side + 1),
        .x = sl_to_ints(clamp_lanes(across * to_parts, 0, last_part)),
        .y = sl_to_ints(clamp_lanes(down * to_parts, 0, last_part)),
        .nearness = nearness * (1 + APPROACH_TEXELS / half_face),
    };
}
