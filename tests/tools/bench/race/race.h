// The benchmark's scenes as plain data, for the engine and for its peer alike.
#pragma once

#include <sightline/pick.h>

enum { WIDTH = 1920, HEIGHT = 1080, FRAMES = 24, ROUNDS = 5 };

// One sheet holds the tiles side by side: opaque ones 16 texels wide, then cut-outs 32 wide. Tile 0 is none.
enum { OPAQUE_TILES = 12, TILES = 20, TILE_PITCH = 32, SHEET_WIDTH = 1024, SHEET_HEIGHT = 32 };

typedef enum course_name { SIDE, VISTA, CAVE, SWARM, COURSE_COUNT } course_name;

typedef struct course {
    const char *name;
    int size[3];
    uint8_t *cells; // by x, then y, then z
    sl_sprite *sprites;
    int sprite_count;
    sl_color sheet[SHEET_WIDTH * SHEET_HEIGHT];
    sl_atmosphere air;
    sl_camera_desc cameras[FRAMES];
} course;

course *course_create(course_name name);
void course_destroy(course *c);
sl_tile course_cell(const course *c, int x, int y, int z);
sl_rect course_tile_rect(sl_tile tile);

// Writes it to `path`, with its sheet beside it. Copies after the first lie out of the cameras' sight.
void course_write(const course *c, const char *path, int copies);

double random_in(double low, double high);
_Noreturn void give_up(const char *why);

// Each frame's best round, averaged, in milliseconds. `before_frame` is timed too, and may be NULL.
typedef struct timing {
    sl_renderer *renderer;
    sl_scene *scene;
    const sl_camera_desc *cameras;
    const sl_render_options *options;
    void (*before_frame)(sl_scene *scene, int number);
    double best[FRAMES];
    int frames_drawn;
} timing;

void time_round(timing *t, sl_image target);
double mean_of_best(const double best[FRAMES]);
double pick_nanoseconds(const sl_scene *scene, const sl_camera_desc *desc);
sl_scene *load_course(const course *c, int copies);
sl_renderer *renderer_for(sl_renderer_desc desc);

// The table of how the engine's cost grows.
void print_scaling(sl_renderer_desc desc, sl_image target);

// llvmpipe, through EGL. Starting gives its name, or NULL if it is not installed.
typedef struct peer peer;
const char *peer_start(int threads);
peer *peer_create(const course *c);
double peer_milliseconds(peer *p, const sl_camera *camera);
double peer_share_alike(sl_image ours);
void peer_destroy(peer *p);
