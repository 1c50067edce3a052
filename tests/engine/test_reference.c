// The picture against a rasterizer that shares no code with the engine.
#include "support/channels.h"
#include "support/reference.h"

enum { SEEDS = 4, SAMPLES = 24 };

// Within 1/100 of a pixel of an edge, snapping may go either way. So the first sample is all but at the centre, and
// the rest are spread around a circle of nearly that radius.
static sample_offset offset_of_sample(int sample)
{
    const double radius = sample == 0 ? 1e-5 : 0.009;
    const double angle = 1 + sample * 2.4;
    return (sample_offset){.x = radius * cos(angle), .y = radius * sin(angle)};
}

static bool is_alike(sl_color a, sl_color b)
{
    const int alpha_difference = channel_of(a, CHANNEL_ALPHA) - channel_of(b, CHANNEL_ALPHA);
    return is_alike_in_rgb(a, b) && abs(alpha_difference) <= 3;
}

// Returns how many of the engine's pixels are like none of the reference's samples.
static int count_unlike(const jumble *mix, const sl_camera_desc *desc)
{
    const int pixel_count = desc->width * desc->height;
    const sl_camera camera = camera_of(*desc);
    sl_image picture = draw(mix->scene, &camera, NULL, NULL);
    sl_color *expected = calloc((size_t)pixel_count, sizeof *expected);
    bool *matched = calloc((size_t)pixel_count, sizeof *matched);

    int unlike = pixel_count;
    for (int sample = 0; sample < SAMPLES && unlike > 0; sample++) {
        reference_draw(mix, desc, offset_of_sample(sample), expected);
        for (int pixel = 0; pixel < pixel_count; pixel++) {
            if (!matched[pixel] && is_alike(picture.pixels[pixel], expected[pixel])) {
                matched[pixel] = true;
                unlike--;
            }
        }
    }
    free(matched);
    free(expected);
    sl_image_free(&picture);
    return unlike;
}

// A camera that looks square on would put whole columns of pixel centres on two boundaries at once, and whole rows too
// if it is orthographic.
static sl_camera_desc nudged_off_the_grid(sl_camera_desc desc)
{
    if (desc.eye.x != desc.target.x)
        return desc;
    sl_vec3 nudge = {.x = 0.0037};
    if (desc.ortho != 0)
        nudge.y = nudge.x;
    desc.eye = sl_add(desc.eye, nudge);
    desc.target = sl_add(desc.target, nudge);
    return desc;
}

// One pixel in a thousand may differ. Those have their centres on two boundaries at once, which rounding can take in
// opposite directions.
static void compare(unsigned extras, int first_seed)
{
    for (int seed = first_seed; seed < first_seed + SEEDS; seed++) {
        jumble *mix = jumble_create(seed, extras);
        for (int view = 0; view < JUMBLE_VIEWS; view++) {
            const sl_camera_desc desc = nudged_off_the_grid(jumble_view(mix, view));
            const int unlike = count_unlike(mix, &desc);
            if (unlike > desc.width * desc.height / 1000)
                fail_msg("seed %d, view %d: %d pixels differ", seed, view, unlike);
        }
        jumble_destroy(mix);
    }
}

TEST(blocks_boxes_and_sprites)
{
    compare(WITH_NO_EXTRAS, 0);
}

TEST(turned_tiles_and_sprites)
{
    compare(WITH_TURNS, 4);
}

TEST(meshes)
{
    compare(WITH_TURNS | WITH_MESHES, 8);
}

TEST(translucent_surfaces)
{
    compare(WITH_TURNS | WITH_MESHES | WITH_GLASS, 12);
}

RUN_TESTS(T(blocks_boxes_and_sprites), T(turned_tiles_and_sprites), T(meshes), T(translucent_surfaces))
