// What a scene is made of. In its arrays of looks, images, chunks and shapes, item 0 stands for none.
#pragma once

#include "base/map.h"
#include "scene/tree.h"
#include "sightline/collide.h"
#include "sightline/mesh.h"

enum { SL_MAX_THINGS = 1 << 21, SL_MAX_PLACED_TRIANGLES = 1 << 30, SL_MAX_BLOCK_TILE = 65535 };
enum { SL_CHUNK_SIDE = 8, SL_CHUNK_CELLS = 512, SL_SIDES = 6, SL_MASK_SIDE = 32 };

// A rectangle in the scene's one pool of texels. With one pool, a single index says what a pixel shows, so the renderer
// can put off fetching it until it knows which surface has won.
typedef struct sl_texture {
    int32_t first, stride, width, height;
    int32_t first_mip, last_level; // see sl_mip_row; 0 for none
    int32_t first_mask; // for a small texture with holes, a word for each row with a bit for each solid texel
    bool holes;
} sl_texture;

typedef enum sl_part { SL_PART_SIDE, SL_PART_TOP, SL_PART_BOTTOM, SL_PART_COUNT } sl_part;

// A tile, as it looks now.
typedef struct sl_look {
    sl_texture parts[SL_PART_COUNT];
    sl_color color;
    bool mirrored, translucent;
    int quarter_turns; // 0 to 3
    int opacity;       // 0 to 255
    int picked_alpha;  // the least alpha of a texel that is 128 once opacity is counted

    // From here on it stays the same when the frame changes.
    sl_tags tags;
    bool see_through; // in any part of any frame, so that a block of it hides no face
    int32_t first_frame, frame_count;
    double seconds; // of all the frames
    const char *name;
} sl_look;

// 8x8x8 cells. One z-slab is a 64-bit mask, with bit 8y + x for a cell, so finding the exposed faces takes a few
// shifts and there are no meshes to build. The sides are +X, -X, +Y, -Y, +Z and -Z.
typedef struct sl_chunk {
    sl_cell origin;
    int32_t next_stale; // while `exposed` awaits sl_scene_refresh, the next such chunk or 0; otherwise SL_ABSENT
    int64_t last_used;  // by an edit, in the scene's steps
    uint64_t exposed[SL_CHUNK_SIDE][SL_SIDES];
    uint64_t filled[SL_CHUNK_SIDE], opaque[SL_CHUNK_SIDE], unpickable[SL_CHUNK_SIDE];
    uint16_t tiles[SL_CHUNK_CELLS]; // by 64z + 8y + x
} sl_chunk;

typedef struct sl_facet {
    sl_triangle triangle;
    int32_t image; // in place of the tile's own texture
} sl_facet;

typedef struct sl_geometry {
    SL_ARRAY(sl_facet) facets;
    sl_tree tree; // whose items are the facets' indices
} sl_geometry;

typedef struct sl_placed_mesh {
    sl_mesh mesh;
    int32_t triangles_before; // in the earlier meshes, for the tie rule
} sl_placed_mesh;

// What has gone on images. It is limited, so that no level is slow to load or exhausts memory.
typedef struct sl_spent {
    size_t file_bytes;
    int texels;
} sl_spent;

struct sl_scene {
    sl_atmosphere atmosphere;
    double time;
    SL_ARRAY(sl_color) texels;   // the first is white, for plain tiles
    SL_ARRAY(sl_look) looks;     // by tile
    SL_ARRAY(sl_texture) images; // each file that has been read
    SL_ARRAY(sl_tile_frame) frames;
    SL_ARRAY(sl_chunk) chunks;
    SL_ARRAY(sl_solid) boxes;
    SL_ARRAY(sl_sprite) sprites;
    SL_ARRAY(sl_geometry) shapes;
    SL_ARRAY(sl_placed_mesh) meshes;
    sl_map tile_by_name, image_by_path, chunk_by_position, shape_by_path;
    sl_tree tree;
    int32_t block_count, first_stale, shape_triangles, placed_triangles;
    sl_spent spent;
    int64_t steps, shape_steps; // of work on a level, and in sl_scene_load_shape; level/reader.c limits them
};

// image.c. Like sl_image_load, but it pays before it decodes.
bool sl_image_load_within(sl_image *image, const char *path, sl_spent *spent, sl_error *error);
bool sl_image_check_size(long long width, long long height, sl_error *error);
bool sl_spend(sl_spent *spent, size_t file_bytes, int texels, sl_error *error);

// tiles.c
bool sl_scene_check_tile(const sl_scene *scene, sl_tile tile, sl_error *error);

// A file is read only the first time with each colour key. 0 on failure.
int32_t sl_scene_image(sl_scene *scene, const char *path, sl_color key, sl_error *error);

// mips.c. Level L has one texel for each square of 2^L, counted from the top left. Levels 1 and up lie one under
// another in the pool, at rows that the kernel can work out with no table.
bool sl_mips_build(sl_scene *scene, sl_texture *texture, sl_error *error);

// Two spare rows for each level cover the rounding of its height.
static inline int32_t sl_mip_row(const sl_texture *texture, int level)
{
    return texture->height - (2 * texture->height >> level) + 2 * level;
}

static inline int32_t sl_mip_stride(const sl_texture *texture)
{
    return (texture->width + 1) / 2;
}

// grid.c. sl_scene_fill in two halves, so that a level's many writes share one refresh.
bool sl_scene_write_blocks(sl_scene *scene, sl_cell from, sl_cell to, sl_tile tile, bool unpickable, sl_error *error);
bool sl_scene_refresh(sl_scene *scene, sl_error *error);

sl_chunk *sl_chunk_at(const sl_scene *scene, sl_cell cell);

// A cell's place in its chunk, and back.
static inline int sl_cell_place(sl_cell cell)
{
    return (cell.z & 7) * 64 + (cell.y & 7) * 8 + (cell.x & 7);
}

static inline sl_cell sl_chunk_cell(const sl_chunk *chunk, int place)
{
    const sl_cell at = chunk->origin;
    return (sl_cell){.x = at.x + (place & 7), .y = at.y + (place >> 3 & 7), .z = at.z + (place >> 6 & 7)};
}

static inline sl_cell sl_cell_beside(sl_cell cell, int side, int distance)
{
    const int axis = side / 2, by = side % 2 ? -distance : distance;
    return (sl_cell){.on = {cell.x + (axis == 0) * by, cell.y + (axis == 1) * by, cell.z + (axis == 2) * by}};
}

static inline sl_box sl_cell_box(sl_cell cell)
{
    return (sl_box){sl_vec(cell.x, cell.y, cell.z), sl_vec(cell.x + 1, cell.y + 1, cell.z + 1)};
}

// mesh.c. Finishing takes the geometry over, and makes it a shape if it is `complete`. Otherwise it gives 0.
bool sl_geometry_add(sl_scene *scene, sl_geometry *geometry, sl_facet facet, sl_error *error);
sl_shape sl_geometry_finish(sl_scene *scene, sl_geometry *geometry, bool complete, sl_error *error);
void sl_geometry_free(sl_geometry *geometry);

static inline sl_vec3 sl_vertex_point(const sl_vertex *vertex)
{
    return sl_vec((double)vertex->position[0], (double)vertex->position[1], (double)vertex->position[2]);
}

// scene.c. What setting any free thing comes to.
bool sl_scene_place(sl_scene *scene, sl_kind kind, int32_t index, sl_tile tile, sl_box bounds, sl_error *error);

// A sprite's right, up and normal. For one that faces the camera, `axes` comes in as its right, up and back.
static inline void sl_sprite_axes(const sl_sprite *sprite, sl_vec3 axes[3])
{
    static const sl_vec3 front[3] = {{.x = 1}, {.on = {0, 1, 0}}, {.on = {0, 0, 1}}};
    static const sl_vec3 lying[3] = {{.x = 1}, {.on = {0, 0, -1}}, {.on = {0, 1, 0}}};
    if (sprite->facing != SL_FACING_CAMERA)
        memcpy(axes, sprite->facing == SL_FACING_UP ? lying : front, sizeof front);
    if (sprite->turn != 0) {
        const double sine = sl_sin(sprite->turn), cosine = sl_cos(sprite->turn);
        const sl_vec3 right = axes[0];
        axes[0] = sl_add(sl_scale(right, cosine), sl_scale(axes[1], sine));
        axes[1] = sl_sub(sl_scale(axes[1], cosine), sl_scale(right, sine));
    }
}

// In the scene's tree an item is SL_KINDS times an index, plus a kind. There SL_BLOCK stands for a whole chunk.
enum { SL_KINDS = SL_MESH + 1 };

// A number that no other object has; 0 for nothing.
static inline uint32_t sl_object_number(const sl_scene *scene, sl_object object)
{
    if (object.kind == SL_BLOCK)
        object.index =
            (int)(sl_chunk_at(scene, object.cell) - scene->chunks.items) * SL_CHUNK_CELLS + sl_cell_place(object.cell);
    return (uint32_t)object.index * SL_KINDS + object.kind;
}
