// A spinning ring. The triangle under the mouse is found exactly, and a click names it and reverses the spin.
#include <sightline/mesh.h>
#include <sightline/overlay.h>
#include <sightline/pick.h>
#include <sightline/window.h>

#include <stdio.h>
#include <stdlib.h>

// The ring is a grid of quads: so many around its hole, by so many around its tube.
enum { SEGMENTS = 32, SIDES = 16, SEGMENTS_PER_STRIPE = 4 };

static const double TUBE_RADIUS = 0.45;
static const double FRAME_SECONDS = 1.0 / 60;
static const sl_color ORANGE = 0xFFFF8A1E;
static const sl_color BLUE = 0xFF40C8E0;
static const sl_color WHITE = 0xFFFFFFFF;

typedef struct spinner {
    sl_scene *scene;
    sl_renderer *renderer;
    sl_window *window;
    sl_camera camera; // of the frame last shown
    sl_mesh ring;
    double angle;
    double spin; // degrees to a frame
    int pointer_x, pointer_y;
    bool quit;
} spinner;

static sl_vertex ring_vertex(int segment, int side)
{
    const double around_hole = 360.0 * (segment % SEGMENTS) / SEGMENTS;
    const double around_tube = 360.0 * (side % SIDES) / SIDES;
    const double radius = 1 + TUBE_RADIUS * sl_cos(around_tube);
    const float x = (float)(radius * sl_cos(around_hole));
    const float y = (float)(radius * sl_sin(around_hole));
    const float z = (float)(TUBE_RADIUS * sl_sin(around_tube));
    const int stripe = segment / SEGMENTS_PER_STRIPE;
    return (sl_vertex){.position = {x, y, z}, .color = stripe % 2 ? ORANGE : BLUE};
}

static sl_shape add_ring_shape(sl_scene *scene, sl_error *error)
{
    static sl_triangle triangles[2 * SEGMENTS * SIDES];
    int count = 0;
    for (int segment = 0; segment < SEGMENTS; segment++) {
        for (int side = 0; side < SIDES; side++) {
            const sl_vertex a = ring_vertex(segment, side);
            const sl_vertex b = ring_vertex(segment + 1, side);
            const sl_vertex c = ring_vertex(segment + 1, side + 1);
            const sl_vertex d = ring_vertex(segment, side + 1);
            triangles[count++] = (sl_triangle){.corners = {a, b, c}};
            triangles[count++] = (sl_triangle){.corners = {a, c, d}};
        }
    }
    return sl_scene_add_shape(scene, triangles, count, error);
}

static bool start(spinner *app, sl_error *error)
{
    app->scene = sl_scene_create(error);
    if (!app->scene)
        return false;
    app->ring.tile = sl_scene_add_tile(app->scene, &(sl_tile_desc){.name = "ring"}, error);
    app->ring.shape = add_ring_shape(app->scene, error);
    if (!app->ring.tile || !app->ring.shape)
        return false;
    app->renderer = sl_renderer_create(NULL, error);
    if (!app->renderer)
        return false;
    app->window = sl_window_open(&(sl_window_desc){.title = "Spinner", .width = 640, .height = 480}, error);
    return app->window != NULL;
}

static bool place_ring(spinner *app, sl_error *error)
{
    const sl_vec3 turn = sl_vec(app->angle * 0.7, app->angle, 0);
    app->ring.transform = sl_mat4_place(sl_vec(0, 0, 0), turn, sl_vec(1, 1, 1));
    return sl_scene_set_mesh(app->scene, 0, app->ring, error);
}

static bool show_frame(spinner *app, sl_error *error)
{
    sl_image frame;
    if (!sl_window_frame(app->window, &frame, error))
        return false;
    const sl_camera_desc view = {.width = frame.width, .height = frame.height, .eye = sl_vec(0, 0, 3.5)};
    if (!sl_camera_make(&app->camera, &view, error))
        return false;

    const sl_hit hover = sl_pick(app->scene, &app->camera, app->pointer_x, app->pointer_y);
    const sl_render_options options = {.outlined = hover.object, .outline_color = WHITE};
    sl_render(app->renderer, app->scene, &app->camera, frame, &options);
    if (hover.object.kind == SL_MESH)
        sl_draw_disc(frame, app->pointer_x, app->pointer_y, 5, ORANGE);
    sl_window_show(app->window);
    return true;
}

static void click(spinner *app, int x, int y)
{
    const sl_hit hit = sl_pick(app->scene, &app->camera, x, y);
    if (hit.object.kind != SL_MESH)
        return;
    printf("triangle %d\n", hit.triangle);
    fflush(stdout);
    app->spin = -app->spin;
}

static void take_events(spinner *app)
{
    sl_event event;
    while (sl_window_event(app->window, 0, &event)) {
        if (event.kind == SL_EVENT_QUIT) {
            app->quit = true;
        } else if (event.kind == SL_EVENT_MOVE) {
            app->pointer_x = event.x;
            app->pointer_y = event.y;
        } else if (event.kind == SL_EVENT_PRESS) {
            click(app, event.x, event.y);
        }
    }
}

static bool run(spinner *app, sl_error *error)
{
    double next_frame = sl_clock_now();
    while (!app->quit) {
        if (!place_ring(app, error) || !show_frame(app, error))
            return false;
        next_frame += FRAME_SECONDS;
        sl_clock_wait_until(next_frame);

        // Events come before the ring moves again, so that a click is answered for the frame that was shown.
        take_events(app);
        app->angle += app->spin;
    }
    return true;
}

int main(void)
{
    spinner app = {.spin = 1, .pointer_x = -1};
    sl_error error;
    const bool done = start(&app, &error) && run(&app, &error);
    sl_window_close(app.window);
    sl_renderer_destroy(app.renderer);
    sl_scene_destroy(app.scene);
    if (!done) {
        fprintf(stderr, "%s\n", error.message);
        return EXIT_FAILURE;
    }
    return EXIT_SUCCESS;
}
