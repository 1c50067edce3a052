// Seeded random scenes with every kind of drawable, and the views in which picking is hardest.
#pragma once

#include "support/support.h"

#include <sightline/mesh.h>

enum { JUMBLE_SIDE = 14, JUMBLE_TILES = 40, JUMBLE_BOXES = 16, JUMBLE_SPRITES = 60, JUMBLE_MESHES = 4 };
enum { JUMBLE_TRIANGLES = 24, JUMBLE_VIEWS = 17, JUMBLE_SHEET = 48 };

typedef enum jumble_extra {
    WITH_TURNS = 1, // of tiles and sprites, with mirroring, tops and bottoms, and sprites that lie flat
    WITH_MESHES = 2,
    WITH_GLASS = 4,
    WITH_UNPICKABLE = 8,
    WITH_LIGHT = 16, // mipmaps, occlusion, sun, sky gradient, animation: what the reference does not draw
    WITH_ALL = 31,
} jumble_extra;

// Plain data first, so that the reference rasterizer need not ask the engine anything.
typedef struct jumble {
    sl_cell origin;
    sl_color sheet[JUMBLE_SHEET * JUMBLE_SHEET];
    sl_tile_desc tiles[JUMBLE_TILES + 1];
    sl_tile cells[JUMBLE_SIDE][JUMBLE_SIDE][JUMBLE_SIDE];
    sl_solid boxes[JUMBLE_BOXES];
    sl_sprite sprites[JUMBLE_SPRITES];
    sl_triangle triangles[JUMBLE_TRIANGLES];
    sl_mesh meshes[JUMBLE_MESHES];
    sl_atmosphere air;
    sl_scene *scene;
} jumble;

// The seed also chooses the origin, which can be a corner of the world.
jumble *jumble_create(int seed, unsigned extras);
void jumble_destroy(jumble *j);
sl_camera_desc jumble_view(const jumble *j, int number);

sl_camera camera_of(sl_camera_desc desc);
sl_scene *load_text(const char *level);

// To release with sl_image_free. Either pointer may be NULL.
sl_image draw(const sl_scene *scene, const sl_camera *camera, const sl_renderer_desc *desc,
              const sl_render_options *options);
void assert_same_image(sl_image a, sl_image b);
void assert_same_on_every_path(const sl_scene *scene, const sl_camera *camera, const sl_render_options *options);
bool is_same_object(sl_object a, sl_object b);

// Asserts that both kinds of ray pick what the view of objects shows, on every pixel. Returns how many hit something.
int assert_picks_what_is_drawn(const sl_scene *scene, const sl_camera *camera);
