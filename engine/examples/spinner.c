// A spinning ring. The triangle under the mouse is found exactly, and a click names it and reverses the spin.
#include <sightline/mesh.h>
#include <sightline/overlay.h>
#include <sightline/pick.h>
#include <sightline/window.h>

#include <stdio.h>

enum { AROUND = 32, THROUGH = 16 };

static sl_vertex ring_vertex(int around, int through)
{
    const double a = 360.0 * (around % AROUND) / AROUND, b = 360.0 * (through % THROUGH) / THROUGH;
    const double radius = 1 + 0.45 * sl_cos(b);
    return (sl_vertex){{(float)(radius * sl_cos(a)), (float)(radius * sl_sin(a)), (float)(0.45 * sl_sin(b))},
                       .color = around / 4 % 2 ? 0xFFFF8A1E : 0xFF40C8E0};
}

static sl_shape add_ring(sl_scene *scene, sl_error *error)
{
    static sl_triangle triangles[AROUND * THROUGH * 2];
    for (int n = 0; n < AROUND * THROUGH; n++) {
        const int i = n / THROUGH, j = n % THROUGH;
        triangles[2 * n] = (sl_triangle){{ring_vertex(i, j), ring_vertex(i + 1, j), ring_vertex(i + 1, j + 1)}};
        triangles[2 * n + 1] = (sl_triangle){{ring_vertex(i, j), ring_vertex(i + 1, j + 1), ring_vertex(i, j + 1)}};
    }
    return sl_scene_add_shape(scene, triangles, AROUND * THROUGH * 2, error);
}

static bool run(sl_window *window, sl_renderer *renderer, sl_scene *scene, sl_error *error)
{
    sl_mesh ring = {sl_scene_add_tile(scene, &(sl_tile_desc){.name = "ring"}, error), add_ring(scene, error)};
    sl_event pointer = {.x = -1};
    double spin = 1;
    for (double angle = 0, due = sl_clock_now();; angle += spin) {
        sl_image frame;
        sl_camera camera;
        ring.transform = sl_mat4_place(sl_vec(0, 0, 0), sl_vec(angle * 0.7, angle, 0), sl_vec(1, 1, 1));
        if (!sl_scene_set_mesh(scene, 0, ring, error) || !sl_window_frame(window, &frame, error) ||
            !sl_camera_make(&camera, &(sl_camera_desc){frame.width, frame.height, .eye = sl_vec(0, 0, 3.5)}, error))
            return false;
        const sl_hit hover = sl_pick(scene, &camera, pointer.x, pointer.y);
        sl_render(renderer, scene, &camera, frame,
                  &(sl_render_options){.outlined = hover.object, .outline_color = 0xFFFFFFFF});
        if (hover.object.kind == SL_MESH)
            sl_draw_disc(frame, pointer.x, pointer.y, 5, 0xFFFF8A1E);
        sl_window_show(window);
        sl_clock_wait_until(due += 1.0 / 60);

        // Events come before the ring moves again, so that a click is answered for the frame that was shown.
        for (sl_event event; sl_window_event(window, 0, &event);) {
            if (event.kind == SL_EVENT_QUIT)
                return true;
            pointer = event.kind == SL_EVENT_MOVE ? event : pointer;
            const sl_hit hit = event.kind == SL_EVENT_PRESS ? sl_pick(scene, &camera, event.x, event.y) : (sl_hit){0};
            if (hit.object.kind == SL_MESH) {
                printf("triangle %d\n", hit.triangle);
                fflush(stdout);
                spin = -spin;
            }
        }
    }
}

int main(void)
{
    sl_error error;
    sl_scene *scene = sl_scene_create(&error);
    sl_renderer *renderer = scene ? sl_renderer_create(NULL, &error) : NULL;
    sl_window *window = renderer ? sl_window_open(&(sl_window_desc){"Spinner", 640, 480}, &error) : NULL;
    const bool done = window && run(window, renderer, scene, &error);
    if (!done)
        fprintf(stderr, "%s\n", error.message);
    sl_window_close(window);
    sl_renderer_destroy(renderer);
    sl_scene_destroy(scene);
    return !done;
}
