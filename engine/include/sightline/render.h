// Draws a scene into any pixel buffer. Every instruction set and thread count gives the same bytes.
#ifndef SIGHTLINE_RENDER_H
#define SIGHTLINE_RENDER_H

#include "sightline/camera.h"
#include "sightline/scene.h"

enum { SL_MAX_THREADS = 256 };

typedef struct sl_renderer sl_renderer;

// Baseline is SSE2 or NEON.
typedef enum sl_simd { SL_SIMD_AUTO, SL_SIMD_SCALAR, SL_SIMD_BASELINE, SL_SIMD_AVX2, SL_SIMD_AVX512 } sl_simd;

typedef struct sl_renderer_desc {
    int threads; // 0 means one for each processor that the program may use
    sl_simd simd;
} sl_renderer_desc;

typedef enum sl_show { SL_SHOW_PICTURE, SL_SHOW_OBJECTS } sl_show;

typedef struct sl_render_options {
    sl_show show;
    sl_object outlined; // its visible pixels get a border
    sl_color outline_color;
    int outline_width; // 0 means 1
} sl_render_options;

// Fails if this processor lacks the instruction set. `desc` may be NULL.
sl_renderer *sl_renderer_create(const sl_renderer_desc *desc, sl_error *error);
void sl_renderer_destroy(sl_renderer *renderer);
sl_simd sl_renderer_simd(const sl_renderer *renderer);

// Writes every pixel of `target`, which must have the camera's size. `options` may be NULL.
void sl_render(sl_renderer *renderer, const sl_scene *scene, const sl_camera *camera, sl_image target,
               const sl_render_options *options);

// The flat colour that SL_SHOW_OBJECTS gives an object; black for nothing.
sl_color sl_object_color(const sl_scene *scene, sl_object object);

#endif
