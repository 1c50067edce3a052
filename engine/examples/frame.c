// Draws a frame into a buffer of our own, with no window, saves it, and asks what is in the middle.
#include <sightline/pick.h>

#include <stdio.h>
#include <stdlib.h>

enum { WIDTH = 640, HEIGHT = 360, PYRAMID_LAYERS = 5 };

static bool build_pyramid(sl_scene *scene, sl_error *error)
{
    sl_scene_set_atmosphere(scene, (sl_atmosphere){.sky = 0xFF8FD0F0, .occlusion = 0.5});
    const sl_tile sand = sl_scene_add_tile(scene, &(sl_tile_desc){.name = "sand", .color = 0xFFE8C880}, error);
    if (!sand)
        return false;
    for (int y = 0; y < PYRAMID_LAYERS; y++) {
        const int reach = PYRAMID_LAYERS - 1 - y;
        const sl_cell from = {.x = -reach, .y = y, .z = -reach};
        const sl_cell to = {.x = reach, .y = y, .z = reach};
        if (!sl_scene_fill(scene, from, to, sand, error))
            return false;
    }
    return true;
}

static void print_what_is_in_the_middle(const sl_scene *scene, const sl_camera *camera)
{
    const sl_object block = sl_pick(scene, camera, WIDTH / 2, HEIGHT / 2).object;
    const char *name = sl_scene_tile_name(scene, block.tile);
    printf("in the middle: %s at %d,%d,%d\n", name, block.cell.x, block.cell.y, block.cell.z);
}

static bool draw_and_save(const sl_scene *scene, const char *path, sl_error *error)
{
    const sl_camera_desc view = {
        .width = WIDTH,
        .height = HEIGHT,
        .eye = sl_vec(7, 7, 10),
        .target = sl_vec(0.5, 1.5, 0.5),
    };
    sl_camera camera;
    if (!sl_camera_make(&camera, &view, error))
        return false;
    sl_renderer *renderer = sl_renderer_create(NULL, error);
    if (!renderer)
        return false;

    static sl_color pixels[WIDTH * HEIGHT];
    const sl_image frame = {.pixels = pixels, .width = WIDTH, .height = HEIGHT, .stride = WIDTH};
    sl_render(renderer, scene, &camera, frame, NULL);
    sl_renderer_destroy(renderer);

    print_what_is_in_the_middle(scene, &camera);
    return sl_image_save(frame, path, error);
}

int main(int argc, char **argv)
{
    const char *path = argc > 1 ? argv[1] : "frame.png";
    sl_error error;
    sl_scene *scene = sl_scene_create(&error);
    const bool done = scene && build_pyramid(scene, &error) && draw_and_save(scene, path, &error);
    sl_scene_destroy(scene);
    if (!done) {
        fprintf(stderr, "%s\n", error.message);
        return EXIT_FAILURE;
    }
    return EXIT_SUCCESS;
}
