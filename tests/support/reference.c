#include "support/reference.h"

enum { DEEPEST = 96 };

typedef struct vertex {
    double at[3], u, v, color[3]; // v runs down
} vertex;

typedef struct fragment {
    double depth, color[3], alpha;
} fragment;

typedef struct canvas {
    const jumble *j;
    const sl_camera_desc *camera;
    double axes[3][3], left, right, bottom, top, off_x, off_y;
    fragment (*fragments)[DEEPEST]; // far to near
    int *counts;
} canvas;

static double dot(const double a[3], const double b[3])
{
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

static void cross(const double a[3], const double b[3], double out[3])
{
    for (int k = 0; k < 3; k++)
        out[k] = a[(k + 1) % 3] * b[(k + 2) % 3] - a[(k + 2) % 3] * b[(k + 1) % 3];
}

static void normalise(double v[3])
{
    const double length = sqrt(dot(v, v));
    for (int k = 0; k < 3; k++)
        v[k] /= length;
}

static void aim(canvas *c)
{
    const sl_camera_desc *d = c->camera;
    double *right = c->axes[0], *back = c->axes[2];
    for (int k = 0; k < 3; k++)
        back[k] = d->eye.on[k] - d->target.on[k];
    normalise(back);
    cross((double[]){0, 1, 0}, back, right);
    right[0] += back[0] == 0 && back[2] == 0;
    normalise(right);
    cross(back, right, c->axes[1]);
    const double half = (d->ortho ? d->ortho / 2 : tan(d->fov * M_PI / 360) / 8) / fmin(d->width, d->height);
    c->left = d->left ? d->left : -half * d->width;
    c->right = d->left ? d->right : half * d->width;
    c->bottom = d->left ? d->bottom : -half * d->height;
    c->top = d->left ? d->top : half * d->height;
}

static sl_color texel_of(const canvas *c, const sl_tile_desc *tile, sl_rect rect, double u, double v)
{
    u -= floor(u);
    v -= floor(v);
    for (int turn = 0; turn < tile->quarter_turns; turn++) {
        const double old_u = u;
        u = 1 - v;
        v = old_u;
    }
    const int x = (int)fmin((tile->mirrored ? 1 - u : u) * rect.width, rect.width - 1),
              y = (int)fmin(v * rect.height, rect.height - 1);
    return c->j->sheet[(rect.y + y) * JUMBLE_SHEET + rect.x + x];
}

// Things are drawn in the order of the tie rule, so a fragment goes in front of those at its own depth.
static void add_fragment(canvas *c, int pixel, fragment next)
{
    int at = c->counts[pixel]++;
    assert_true(at < DEEPEST);
    for (; at > 0 && c->fragments[pixel][at - 1].depth < next.depth * (1 - 1e-8); at--)
        c->fragments[pixel][at] = c->fragments[pixel][at - 1];
    c->fragments[pixel][at] = next;
}

static void shade(canvas *c, int pixel, const vertex v[3], const double share[3], double depth,
                  const sl_tile_desc *tile, sl_rect rect)
{
    const sl_atmosphere *air = &c->j->air;
    const sl_color texel = texel_of(c, tile, rect, dot(share, (double[]){v[0].u, v[1].u, v[2].u}),
                                    dot(share, (double[]){v[0].v, v[1].v, v[2].v}));
    const double fog = air->fog_end ? fmin(fmax((depth - air->fog_start) / (air->fog_end - air->fog_start), 0), 1) : 0;
    fragment next = {.depth = depth, .alpha = tile->translucent ? (texel >> 24) / 255.0 * tile->opacity : texel >> 31};
    for (int k = 0; k < 3; k++) {
        const double lit = (texel >> 8 * k & 255) * (tile->color >> 8 * k & 255) / 255.0 *
                           dot(share, (double[]){v[0].color[k], v[1].color[k], v[2].color[k]});
        next.color[k] = lit * (1 - fog) + (air->sky >> 8 * k & 255) * fog;
    }
    if (next.alpha > 0)
        add_fragment(c, pixel, next);
}

// In homogeneous coordinates, so that nothing needs clipping. One-sided triangles are anticlockwise from outside.
static void triangle(canvas *c, const vertex v[3], bool two_sided, sl_tile tile, sl_rect rect)
{
    const sl_camera_desc *d = c->camera;
    double p[3][3], depths[3], edges[3][3], low[2] = {1e9, 1e9}, high[2] = {-1e9, -1e9};
    for (int n = 0; n < 3; n++) {
        const double from_eye[3] = {v[n].at[0] - d->eye.x, v[n].at[1] - d->eye.y, v[n].at[2] - d->eye.z};
        depths[n] = -dot(from_eye, c->axes[2]);
        p[n][2] = d->ortho ? 1 : depths[n] * 8;
        p[n][0] = (dot(from_eye, c->axes[0]) - c->left * p[n][2]) / (c->right - c->left) * d->width;
        p[n][1] = (c->top * p[n][2] - dot(from_eye, c->axes[1])) / (c->top - c->bottom) * d->height;
        for (int k = 0; k < 2; k++) {
            low[k] = p[n][2] > 0 ? fmin(low[k], p[n][k] / p[n][2]) : -1e9;
            high[k] = p[n][2] > 0 ? fmax(high[k], p[n][k] / p[n][2]) : 1e9;
        }
    }
    for (int n = 0; n < 3; n++)
        cross(p[(n + 1) % 3], p[(n + 2) % 3], edges[n]);
    const double volume = dot(edges[0], p[0]);
    if (fabs(volume) < 1e-9 || (volume > 0 && !two_sided) || fmax(depths[0], fmax(depths[1], depths[2])) <= 0)
        return;
    for (int y = (int)fmin(fmax(low[1] - 1, 0), 1e6); y < fmin(high[1] + 1, d->height); y++)
        for (int x = (int)fmin(fmax(low[0] - 1, 0), 1e6); x < fmin(high[0] + 1, d->width); x++) {
            const double at[3] = {x + 0.5 + c->off_x, y + 0.5 + c->off_y, 1};
            double share[3] = {dot(edges[0], at) / volume, dot(edges[1], at) / volume, dot(edges[2], at) / volume};
            if (share[0] < 0 || share[1] < 0 || share[2] < 0)
                continue;
            const double sum = share[0] + share[1] + share[2];
            for (int n = 0; n < 3; n++)
                share[n] /= sum;
            if (dot(share, depths) >= 0.125 - 1e-12 && dot(share, depths) <= 1024)
                shade(c, y * d->width + x, v, share, dot(share, depths), &c->j->tiles[tile], rect);
        }
}

// From its bottom left corner, along `right` and `up`.
static void rectangle(canvas *c, const double corner[3], const double right[3], const double up[3], double light,
                      bool two_sided, sl_tile tile, sl_rect rect)
{
    vertex v[5];
    for (int n = 0; n < 5; n++) {
        const double across = n == 1 || n == 2, rise = n == 2 || n == 3;
        v[n] = (vertex){.u = across, .v = 1 - rise, .color = {light, light, light}};
        for (int k = 0; k < 3; k++)
            v[n].at[k] = corner[k] + right[k] * across + up[k] * rise;
    }
    triangle(c, v, two_sided, tile, rect);
    triangle(c, v + 2, two_sided, tile, rect);
}

static const struct {
    int normal[3];
    double corner[3], right[3], up[3], light;
} SIDES[] = {
    {{1, 0, 0}, {1, 0, 1}, {0, 0, -1}, {0, 1, 0}, 0.7}, {{-1, 0, 0}, {0, 0, 0}, {0, 0, 1}, {0, 1, 0}, 0.7},
    {{0, 1, 0}, {0, 1, 1}, {1, 0, 0}, {0, 0, -1}, 1},   {{0, -1, 0}, {0, 0, 0}, {1, 0, 0}, {0, 0, 1}, 0.55},
    {{0, 0, 1}, {0, 0, 1}, {1, 0, 0}, {0, 1, 0}, 0.85}, {{0, 0, -1}, {1, 0, 0}, {-1, 0, 0}, {0, 1, 0}, 0.85},
};

static void side_of_box(canvas *c, const double low[3], const double high[3], int side, sl_tile tile)
{
    const sl_tile_desc *desc = &c->j->tiles[tile];
    const sl_rect rect = side == 2 && desc->top.width      ? desc->top
                         : side == 3 && desc->bottom.width ? desc->bottom
                                                           : desc->rect;
    double corner[3], right[3], up[3];
    for (int k = 0; k < 3; k++) {
        corner[k] = SIDES[side].corner[k] ? high[k] : low[k];
        right[k] = SIDES[side].right[k] * (high[k] - low[k]);
        up[k] = SIDES[side].up[k] * (high[k] - low[k]);
    }
    rectangle(c, corner, right, up, c->j->air.shading == SL_SHADING_FACES ? SIDES[side].light : 1, false, tile, rect);
}

static bool hides(const jumble *j, int x, int y, int z, sl_tile neighbour)
{
    if (x < 0 || y < 0 || z < 0 || x >= JUMBLE_SIDE || y >= JUMBLE_SIDE || z >= JUMBLE_SIDE || !j->cells[x][y][z])
        return false;
    const sl_tile_desc *tile = &j->tiles[j->cells[x][y][z]];
    const sl_rect rects[] = {tile->rect, tile->top, tile->bottom};
    bool whole = true;
    for (int n = 0; n < 3; n++)
        for (int at = 0; at < rects[n].width * rects[n].height; at++)
            whole &=
                j->sheet[(rects[n].y + at / rects[n].width) * JUMBLE_SHEET + rects[n].x + at % rects[n].width] >> 31;
    return tile->translucent ? j->cells[x][y][z] == neighbour : whole;
}

static void blocks(canvas *c)
{
    const jumble *j = c->j;
    for (int at = 0; at < JUMBLE_SIDE * JUMBLE_SIDE * JUMBLE_SIDE * 6; at++) {
        const int side = at % 6, x = at / 6 % JUMBLE_SIDE, y = at / 6 / JUMBLE_SIDE % JUMBLE_SIDE,
                  z = at / 6 / JUMBLE_SIDE / JUMBLE_SIDE;
        const int *n = SIDES[side].normal;
        const double low[3] = {j->origin.x + x, j->origin.y + y, j->origin.z + z};
        if (j->cells[x][y][z] && !hides(j, x + n[0], y + n[1], z + n[2], j->cells[x][y][z]))
            side_of_box(c, low, (double[]){low[0] + 1, low[1] + 1, low[2] + 1}, side, j->cells[x][y][z]);
    }
}

static void sprite(canvas *c, const sl_sprite *s)
{
    const double *x = s->facing == SL_FACING_CAMERA ? c->axes[0] : SIDES[4].right;
    const double *y = s->facing == SL_FACING_CAMERA ? c->axes[1] : SIDES[s->facing == SL_FACING_UP ? 2 : 4].up;
    const double sine = sin(s->turn * M_PI / 180), cosine = cos(s->turn * M_PI / 180);
    double corner[3], right[3], up[3];
    for (int k = 0; k < 3; k++) {
        right[k] = (x[k] * cosine + y[k] * sine) * (s->mirrored ? -s->width : s->width);
        up[k] = (y[k] * cosine - x[k] * sine) * s->height;
        corner[k] = s->centre.on[k] - right[k] / 2 - up[k] / 2;
    }
    rectangle(c, corner, right, up, 1, true, s->tile, c->j->tiles[s->tile].rect);
}

static void mesh_triangle(canvas *c, const sl_mesh *mesh, const sl_triangle *t)
{
    vertex v[3];
    double sides[2][3], normal[3], to_eye[3], light = 0;
    for (int n = 0; n < 3; n++) {
        const float *p = t->corners[n].position;
        v[n] = (vertex){.u = t->corners[n].u, .v = 1 - t->corners[n].v};
        for (int k = 0; k < 3; k++)
            v[n].at[k] = mesh->transform.m[0][k] * p[0] + mesh->transform.m[1][k] * p[1] +
                         mesh->transform.m[2][k] * p[2] + mesh->transform.m[3][k];
    }
    for (int k = 0; k < 3; k++) {
        sides[0][k] = v[1].at[k] - v[0].at[k];
        sides[1][k] = v[2].at[k] - v[0].at[k];
        to_eye[k] = c->camera->ortho ? c->axes[2][k] : c->camera->eye.on[k] - v[0].at[k];
    }
    cross(sides[0], sides[1], normal);
    normalise(normal);
    for (int k = 0; k < 3; k++)
        light +=
            normal[k] * normal[k] *
            (c->j->air.shading == SL_SHADING_FACES ? SIDES[2 * k + (normal[k] * dot(normal, to_eye) < 0)].light : 1);
    for (int n = 0; n < 9; n++)
        v[n / 3].color[n % 3] =
            light * (t->corners[n / 3].color ? (t->corners[n / 3].color >> n % 3 * 8 & 255) / 255.0 : 1);
    triangle(c, v, true, mesh->tile, c->j->tiles[mesh->tile].rect);
}

void reference_draw(const jumble *j, const sl_camera_desc *camera, double off_x, double off_y, sl_color *pixels)
{
    const int count = camera->width * camera->height;
    canvas c = {j, camera, .off_x = off_x, .off_y = off_y};
    c.fragments = malloc((size_t)count * sizeof *c.fragments);
    c.counts = calloc((size_t)count, sizeof *c.counts);
    aim(&c);
    blocks(&c);
    for (int at = 0; at < JUMBLE_BOXES * 6; at++)
        side_of_box(&c, j->boxes[at / 6].box.min.on, j->boxes[at / 6].box.max.on, at % 6, j->boxes[at / 6].tile);
    for (int at = 0; at < JUMBLE_MESHES * JUMBLE_TRIANGLES && j->meshes[0].tile; at++)
        mesh_triangle(&c, &j->meshes[at / JUMBLE_TRIANGLES], &j->triangles[at % JUMBLE_TRIANGLES]);
    for (int at = 0; at < JUMBLE_SPRITES; at++)
        sprite(&c, &j->sprites[at]);
    for (int pixel = 0; pixel < count; pixel++) {
        pixels[pixel] = 0xFF000000;
        for (int k = 0; k < 3; k++) {
            double value = j->air.sky >> 8 * k & 255;
            for (const fragment *f = c.fragments[pixel]; f < c.fragments[pixel] + c.counts[pixel]; f++)
                value += (f->color[k] - value) * f->alpha;
            pixels[pixel] |= (sl_color)lround(value) << 8 * k;
        }
    }
    free(c.fragments);
    free(c.counts);
}
