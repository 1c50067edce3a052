// A pixel shader of our own: rings of lamplight around a point. This file is built once for each instruction set.
#include <sightline/level.h>
#include <sightline/shader.h>

#include <stdio.h>
#include <stdlib.h>

// The glow falls from 1 to 0 in so many steps, and is at a half where the square of the distance is so much.
static const float RINGS = 8;
static const float HALF_GLOW_AT = 20;

// The first three parameters are the lamp's position.
SL_SHADER(lamplight, in)
{
    sl_floats distance_squared = sl_all_floats(0);
    for (int axis = 0; axis < 3; axis++) {
        const sl_floats from_lamp = in->position[axis] - in->parameters[axis];
        distance_squared += from_lamp * from_lamp;
    }
    const sl_ints ring = sl_to_ints(RINGS * HALF_GLOW_AT / (HALF_GLOW_AT + distance_squared));
    const sl_floats glow = sl_to_floats(ring) / RINGS;

    // The night is blue, and the lamp is orange.
    const sl_floats red = sl_red(in->color) * (0.12F + 1.5F * glow);
    const sl_floats green = sl_green(in->color) * (0.15F + glow);
    const sl_floats blue = sl_blue(in->color) * (0.35F + 0.4F * glow);
    return sl_pack(red, green, blue);
}

// A shader usually has a file to itself. Here the rest of the program goes into just one of the builds.
#if SL_LANES == 1

static bool draw(const sl_scene *scene, sl_image frame, sl_error *error)
{
    const sl_camera_desc view = {
        .width = frame.width,
        .height = frame.height,
        .eye = sl_vec(2, 6, 12),
        .target = sl_vec(3, 1, 0),
    };
    sl_camera camera;
    if (!sl_camera_make(&camera, &view, error))
        return false;
    sl_renderer *renderer = sl_renderer_create(NULL, error);
    if (!renderer)
        return false;
    const sl_render_options options = {.shader = &lamplight, .parameters = {1, 1.5F, -1}};
    sl_render(renderer, scene, &camera, frame, &options);
    sl_renderer_destroy(renderer);
    return true;
}

static bool save_night_picture(sl_scene *scene, sl_error *error)
{
    sl_scene_set_atmosphere(scene, (sl_atmosphere){.sky = 0xFF141830, .occlusion = 0.6});
    sl_image frame;
    if (!sl_image_create(&frame, 960, 540, error))
        return false;
    const bool saved = draw(scene, frame, error) && sl_image_save(frame, "shader.png", error);
    sl_image_free(&frame);
    return saved;
}

int main(int argc, char **argv)
{
    const char *path = argc > 1 ? argv[1] : "steps.level";
    sl_error error;
    sl_scene *scene = sl_level_load(path, &error);
    const bool done = scene && save_night_picture(scene, &error);
    sl_scene_destroy(scene);
    if (!done) {
        fprintf(stderr, "%s\n", error.message);
        return EXIT_FAILURE;
    }
    return EXIT_SUCCESS;
}

#endif
