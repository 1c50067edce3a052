// A pixel shader of our own: rings of lamplight around a point. This file is built once for each instruction set.
#include <sightline/level.h>
#include <sightline/shader.h>

#include <stdio.h>

SL_SHADER(lamplight, in)
{
    sl_floats squared = sl_all_floats(0);
    for (int axis = 0; axis < 3; axis++)
        squared += (in->position[axis] - in->parameters[axis]) * (in->position[axis] - in->parameters[axis]);
    const sl_floats glow = sl_to_floats(sl_to_ints(8 * 20 / (20 + squared))) / 8;
    return sl_pack(sl_red(in->color) * (0.12F + 1.5F * glow), sl_green(in->color) * (0.15F + glow),
                   sl_blue(in->color) * (0.35F + 0.4F * glow));
}

// A shader usually has a file to itself. Here the rest of the program goes into just one of the builds.
#if SL_LANES == 1
int main(int argc, char **argv)
{
    sl_error error;
    sl_camera camera;
    sl_image frame = {0};
    const sl_camera_desc desc = {960, 540, .eye = sl_vec(2, 6, 12), .target = sl_vec(3, 1, 0)};
    sl_scene *scene = sl_level_load(argc > 1 ? argv[1] : "steps.level", &error);
    sl_renderer *renderer = scene ? sl_renderer_create(NULL, &error) : NULL;
    bool done =
        renderer && sl_camera_make(&camera, &desc, &error) && sl_image_create(&frame, desc.width, desc.height, &error);
    if (done) {
        sl_scene_set_atmosphere(scene, (sl_atmosphere){.sky = 0xFF141830, .occlusion = 0.6});
        sl_render(renderer, scene, &camera, frame,
                  &(sl_render_options){.shader = &lamplight, .parameters = {1, 1.5F, -1}});
        done = sl_image_save(frame, "shader.png", &error);
    }
    if (!done)
        fprintf(stderr, "%s\n", error.message);
    sl_image_free(&frame);
    sl_renderer_destroy(renderer);
    sl_scene_destroy(scene);
    return !done;
}
#endif
