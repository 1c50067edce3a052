// Stage 2, surfaces. Each kind of object has a function here, which starts a surface and submits the object's flat
// pieces. Whatever is submitted is both drawn and picked.
#pragma once

#include "raster/primitives.h"
#include "raster/ranks.h"

static const sl_color WHITE = 0xFFFFFFFF;

SL_INLINE bool is_in_pass(sl_pass pass, const sl_appearance *appearance, bool unpickable)
{
    if (pass == SL_PASS_DRAWN)
        return appearance->opacity > 0;
    if (pass == SL_PASS_OPAQUE)
        return !appearance->translucent;
    return pass == SL_PASS_ALL || !unpickable;
}

// Returns whether the walk's pass has a use for the object. A surface is large, and a frame makes very many, so only
// the fields that need a start get one.
SL_INLINE bool start_surface(const sl_walk *walk, sl_surface *surface, sl_object object, bool unpickable)
{
    surface->object.kind = object.kind; // field by field, because a copy of the whole goes by way of memory and stalls
    surface->object.tile = object.tile;
    surface->object.cell.x = object.cell.x;
    surface->object.cell.y = object.cell.y;
    surface->object.cell.z = object.cell.z;
    surface->object.index = object.index;
    surface->face = SL_FACE_NONE;
    surface->unpickable = unpickable;
    surface->appearance = &walk->scene->tiles.items[object.tile].appearance;
    surface->color = WHITE;
    surface->is_triangle = false;
    return is_in_pass(walk->pass, surface->appearance, unpickable);
}

// Going by the chunk's own neighbours saves looking one up.
SL_INLINE sl_tile tile_beside(const sl_grid *grid, const sl_chunk *chunk, sl_cell cell, sl_side side)
{
    const sl_cell beside = sl_cell_beside(cell, side, 1);
    const sl_axis axis = sl_side_axis(side);
    const bool is_elsewhere = (unsigned)(beside.on[axis] - chunk->origin.on[axis]) >= SL_CHUNK_SIDE;
    const sl_chunk *holder = is_elsewhere ? &grid->chunks.items[chunk->neighbours[side]] : chunk;
    return holder->tiles[sl_cell_index(beside)];
}

SL_INLINE void submit_block_side(sl_walk *walk, const sl_chunk *chunk, int cell_index, sl_side side)
{
    const sl_cell cell = sl_chunk_cell(chunk, cell_index);
    const sl_object block = {.kind = SL_BLOCK, .tile = chunk->tiles[cell_index], .cell = cell};
    sl_surface surface;
    if (!start_surface(walk, &surface, block, sl_slabs_have(chunk->unpickable, cell_index)))
        return;
    surface.chunk = chunk;

    // A pond has no inner walls. Most are not among the chunk's exposed faces, and the rest end here.
    if (surface.appearance->translucent && tile_beside(&walk->scene->grid, chunk, cell, side) == block.tile)
        return;
    submit_side(walk, &surface, sl_cell_box(cell), side, block_rank(cell, side));
}

static void submit_box(sl_walk *walk, int32_t index)
{
    const sl_solid *solid = &walk->scene->boxes.items[index];
    const sl_object object = {.kind = SL_BOX, .tile = solid->tile, .index = index};
    sl_surface surface;
    if (!start_surface(walk, &surface, object, solid->unpickable))
        return;
    for (sl_side side = SL_SIDE_PLUS_X; side <= SL_SIDE_MINUS_Z; side++)
        submit_side(walk, &surface, solid->box, side, box_rank(index, side));
}

static void submit_sprite(sl_walk *walk, int32_t index)
{
    const sl_sprite *sprite = &walk->scene->sprites.items[index];
    const sl_object object = {.kind = SL_SPRITE, .tile = sprite->tile, .index = index};
    sl_surface surface;
    if (!start_surface(walk, &surface, object, sprite->unpickable))
        return;
    if (sprite->tint)
        surface.color = sprite->tint;
    const rectangle shape = {
        .centre = sprite->centre,
        .axes = sl_axes_of_sprite(sprite, walk->view->screen),
        .width = sprite->width,
        .height = sprite->height,
        .mirrored = sprite->mirrored,
    };
    submit_rectangle(walk, &surface, &shape, sprite_rank(index));
}

// A mesh's triangles go to set-up a packet at a time, and only those that may show become surfaces.

SL_INLINE bool wants_mesh(const sl_walk *walk, const sl_mesh *mesh)
{
    return is_in_pass(walk->pass, &walk->scene->tiles.items[mesh->tile].appearance, mesh->unpickable);
}

SL_INLINE void start_mesh_surface(const sl_walk *walk, const sl_mesh_view *mesh, sl_surface *surface)
{
    start_surface(walk, surface, mesh->object, mesh->placed->mesh.unpickable);
    surface->is_triangle = true;
    surface->triangle.mesh = mesh;
}

// Gives that surface the material of one slot of a packet. Returns its texture, or NULL if the walk's pass has no use
// for it.
SL_INLINE const sl_texture *take_material(const sl_walk *walk, const sl_packet *packet, int slot, sl_surface *surface)
{
    surface->appearance = &walk->scene->tiles.items[surface->object.tile].appearance;
    if (packet->transparencies[slot]) {
        surface->own.appearance = sl_appearance_faded(surface->appearance, packet->transparencies[slot]);
        surface->appearance = &surface->own.appearance;
        if (!is_in_pass(walk->pass, surface->appearance, surface->unpickable))
            return NULL;
    }
    if (packet->images[slot])
        return &walk->scene->textures.images.items[packet->images[slot]];
    return &surface->appearance->parts[SL_PART_SIDE];
}

// Makes it the triangle in that slot.
SL_INLINE void take_triangle(const sl_packet *packet, int slot, sl_surface *surface)
{
    sl_mesh_triangle *triangle = &surface->triangle;
    const bool is_dressed = packet->dressed >> slot & 1;
    triangle->index = packet->triangles[slot];
    triangle->normal = packet->normals[slot];
    triangle->corners = is_dressed ? &triangle->mesh->shape->triangles.items[triangle->index] : NULL;
}
