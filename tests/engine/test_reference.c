// The picture against a rasterizer that shares no code with the engine.
#include "support/reference.h"

static bool is_alike(sl_color a, sl_color b)
{
    for (int shift = 0; shift < 32; shift += 8)
        if (abs((int)(a >> shift & 255) - (int)(b >> shift & 255)) > 3)
            return false;
    return true;
}

// Within 1/100 of a pixel of an edge, snapping may go either way. Returns the pixels that match no such sample.
static int count_unlike(const jumble *j, const sl_camera_desc *desc)
{
    enum { SAMPLES = 24 };
    const sl_camera camera = camera_of(*desc);
    sl_image ours = draw(j->scene, &camera, NULL, NULL), theirs;
    assert_true(sl_image_create(&theirs, ours.width, ours.height, NULL));
    int unlike = ours.width * ours.height;
    for (int sample = 0; sample < SAMPLES && unlike; sample++) {
        const double radius = sample == 0 ? 1e-5 : 0.009, angle = 1 + sample * 2.4;
        reference_draw(j, desc, radius * cos(angle), radius * sin(angle), theirs.pixels);
        for (int at = 0; at < ours.width * ours.height; at++)
            if (is_alike(ours.pixels[at], theirs.pixels[at])) {
                ours.pixels[at] = 0;
                unlike--;
            }
    }
    sl_image_free(&ours);
    sl_image_free(&theirs);
    return unlike;
}

// What is left are pixel centres on two boundaries at once, which rounding can take in opposite directions.
static void compare(unsigned extras, int first_seed)
{
    for (int seed = first_seed; seed < first_seed + 4; seed++) {
        jumble *j = jumble_create(seed, extras);
        for (int view = 0; view < JUMBLE_VIEWS; view++) {
            sl_camera_desc desc = jumble_view(j, view);
            const double nudge = desc.eye.x == desc.target.x ? 0.0037 : 0; // or whole columns would be such pixels
            desc.eye.x += nudge;
            desc.target.x += nudge;
            desc.eye.y += desc.ortho ? nudge : 0;
            desc.target.y += desc.ortho ? nudge : 0;
            const int unlike = count_unlike(j, &desc);
            if (unlike > desc.width * desc.height / 1000)
                fail_msg("seed %d, view %d: %d pixels differ", seed, view, unlike);
        }
        jumble_destroy(j);
    }
}

TEST(blocks_boxes_and_sprites)
{
    compare(0, 0);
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
