// A race's scene as quads for the peer, and the culling and sorting that the peer is given for free.
#pragma once

#include "scenes.h"

#include "base/array.h"

typedef struct peer_vertex {
    float position[3];
    float u, v, light;
} peer_vertex;

typedef struct peer_quad {
    peer_vertex corners[4]; // anticlockwise from the bottom left
} peer_quad;

// The faces of one chunk that point one way.
typedef struct face_batch {
    sl_vec3 centre; // of the chunk
    sl_vec3 normal;
    int first_quad;
    int quad_count;
    double distance; // from the eye, at the last sort
} face_batch;

typedef struct block_geometry {
    SL_ARRAY(peer_quad) quads;
    SL_ARRAY(face_batch) batches;
} block_geometry;

// It leaves out the faces that touch another block.
block_geometry block_geometry_make(const race_scene *scene);
void block_geometry_free(block_geometry *geometry);

void sort_batches_near_to_far(block_geometry *geometry, sl_vec3 eye);
bool batch_may_be_seen(const face_batch *batch, const sl_camera *camera);

// Gives a quad for each sprite, from near to far, in an array to free().
peer_quad *make_sprite_quads(const race_scene *scene, const sl_camera *camera);
