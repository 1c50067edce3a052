// Draws a frame into a buffer of our own, with no window, saves it, and asks what is in the middle.
#include <sightline/pick.h>

#include <stdio.h>

enum { WIDTH = 640, HEIGHT = 360 };

static bool build(sl_scene *scene, sl_error *error)
{
    sl_scene_set_atmosphere(scene, (sl_atmosphere){.sky = 0xFF8FD0F0, .occlusion = 0.5});
    const sl_tile sand = sl_scene_add_tile(scene, &(sl_tile_desc){.name = "sand", .color = 0xFFE8C880}, error);
    bool built = sand != 0;
    for (int y = 0; y < 5 && built; y++)
        built =
            sl_scene_fill(scene, (sl_cell){.on = {y - 4, y, y - 4}}, (sl_cell){.on = {4 - y, y, 4 - y}}, sand, error);
    return built;
}

static bool draw(sl_renderer *renderer, const sl_scene *scene, const char *path, sl_error *error)
{
    static sl_color pixels[WIDTH * HEIGHT];
    const sl_image frame = {pixels, WIDTH, HEIGHT, WIDTH};
    const sl_camera_desc desc = {WIDTH, HEIGHT, .eye = sl_vec(7, 7, 10), .target = sl_vec(0.5, 1.5, 0.5)};
    sl_camera camera;
    if (!sl_camera_make(&camera, &desc, error))
        return false;
    sl_render(renderer, scene, &camera, frame, NULL);

    const sl_object middle = sl_pick(scene, &camera, WIDTH / 2, HEIGHT / 2).object;
    printf("in the middle: %s at %d,%d,%d\n", sl_scene_tile_name(scene, middle.tile), middle.cell.x, middle.cell.y,
           middle.cell.z);
    return sl_image_save(frame, path, error);
}

int main(int argc, char **argv)
{
    sl_error error;
    sl_scene *scene = sl_scene_create(&error);
    sl_renderer *renderer = scene ? sl_renderer_create(NULL, &error) : NULL;
    const bool done =
        renderer && build(scene, &error) && draw(renderer, scene, argc > 1 ? argv[1] : "frame.png", &error);
    if (!done)
        fprintf(stderr, "%s\n", error.message);
    sl_renderer_destroy(renderer);
    sl_scene_destroy(scene);
    return !done;
}
