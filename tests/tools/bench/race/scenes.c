#include "race.h"

#include <stdio.h>
#include <stdlib.h>

static uint64_t random_state;

double random_in(double low, double high)
{
    random_state = random_state * 6364136223846793005U + 1442695040888963407U;
    return low + (high - low) * (double)(random_state >> 40) / (1 << 24);
}

sl_rect course_tile_rect(sl_tile tile)
{
    const int side = tile > OPAQUE_TILES ? 32 : 16;
    return (sl_rect){tile * TILE_PITCH, 0, side, side};
}

// Speckled masonry, and for cut-outs a cog with about half of its texels.
static void paint_sheet(course *c)
{
    for (sl_tile tile = 1; tile <= TILES; tile++) {
        const sl_rect rect = course_tile_rect(tile);
        const double hue[3] = {random_in(90, 255), random_in(90, 255), random_in(90, 255)};
        for (int at = 0; at < rect.width * rect.height; at++) {
            const int x = at % rect.width, y = at / rect.width;
            const double light = y % 8 && (x + y / 8 * 3) % 8 ? random_in(0.8, 1) : 0.5,
                         radius = hypot(x - 15.5, y - 15.5);
            const bool solid =
                tile <= OPAQUE_TILES || (radius > 3 && radius < 13 + 3 * sin(atan2(y - 15.5, x - 15.5) * (tile - 9)));
            c->sheet[y * SHEET_WIDTH + rect.x + x] = (solid ? 0xFF000000 : 0) | (sl_color)(hue[0] * light) << 16 |
                                                     (sl_color)(hue[1] * light) << 8 | (sl_color)(hue[2] * light);
        }
    }
}

// Smooth noise of about unit deviation, with features about `length` cells apart.
static double swell(double x, double y, double z, double length)
{
    double sum = 0;
    for (int wave = 1; wave <= 6; wave++)
        sum += sin((x * sin(wave * 2.4) + y * sin(wave * 1.3 + 1) + z * cos(wave * 2.4)) * (4 + wave) / length +
                   wave * wave);
    return sum / 1.7;
}

static bool is_solid(course_name name, int x, int y, int z)
{
    if (name == SIDE)
        return z == 0 || y < 7 + 2 * swell(x, 0, z, 40) ||
               (y > 8 && y < 22 && z > 2 && z < 7 && (x / 5 * 7 + y * 3) % 8 == 0);
    if (name == VISTA)
        return y < fmax(16 + 5 * swell(x, 0, z, 90) + swell(z, 0, x, 17), 1);
    return name == SWARM || (swell(x, y, z, 26) > 0 && !(y >= 22 && y < 27 && z >= 62 && z < 67));
}

static sl_camera_desc camera_on(course_name name, double t)
{
    const sl_camera_desc cameras[] = {
        [SIDE] = {WIDTH, HEIGHT, sl_vec(30 + 196 * t, 14, 21), sl_vec(30.7 + 196 * t, 13, 4), .fov = 60},
        [VISTA] = {WIDTH, HEIGHT, sl_vec(128 + 150 * cos(6 * t + 0.1), 110, 128 + 150 * sin(6 * t + 0.1)),
                   sl_vec(128, 0, 128), .fov = 60},
        [CAVE] = {WIDTH, HEIGHT, sl_vec(2.2 + 68 * t, 24.4, 64.3), sl_vec(12.2 + 68 * t, 23, 64 + 6 * sin(68 * t)),
                  .fov = 70},
        [SWARM] = {WIDTH, HEIGHT, sl_vec(42 + 12 * t, 28.3, 40), sl_vec(48, 28, 0), .fov = 60}};
    return cameras[name];
}

course *course_create(course_name name)
{
    static const struct {
        const char *name;
        int size[3], sprites;
        sl_vec3 low, high;
        double fog_start, fog_end;
    } plans[] = {{"side", {256, 32, 8}, 400, {.on = {0, 8, 2}}, {.on = {256, 22, 8}}, 10, 90},
                 {"vista", {256, 40, 256}, 2000, {.on = {0, 22, 0}}, {.on = {256, 30, 256}}, 120, 600},
                 {"cave", {128, 48, 128}, 1000, {.on = {0, 0, 0}}, {.on = {128, 48, 128}}, 8, 140},
                 {"swarm", {96, 56, 1}, 10000, {.on = {16, 10, 2}}, {.on = {80, 46, 14}}, 10, 120}};
    const int *size = plans[name].size, cells = size[0] * size[1] * size[2];
    course *c = malloc(sizeof *c);
    *c = (course){plans[name].name,
                  {size[0], size[1], size[2]},
                  malloc((size_t)cells),
                  calloc((size_t)plans[name].sprites, sizeof(sl_sprite)),
                  plans[name].sprites,
                  .air = {.sky = 0xFF6FA0D8, .fog_start = plans[name].fog_start, .fog_end = plans[name].fog_end}};
    random_state = 1;
    paint_sheet(c);
    for (int at = 0; at < cells; at++) {
        const int x = at / size[2] / size[1], y = at / size[2] % size[1], z = at % size[2];
        c->cells[at] = is_solid(name, x, y, z) ? 1 + (x / 3 + y / 4 + z / 2) % OPAQUE_TILES : 0;
    }
    for (int index = 0; index < c->sprite_count; index++) {
        const double side = random_in(0.7, 1.6);
        c->sprites[index] = (sl_sprite){OPAQUE_TILES + 1 + index / 2 % (TILES - OPAQUE_TILES), (sl_facing)(index % 2),
                                        .width = side, side};
        for (int axis = 0; axis < 3; axis++)
            c->sprites[index].centre.on[axis] = random_in(plans[name].low.on[axis], plans[name].high.on[axis]);
    }
    for (int frame = 0; frame < FRAMES; frame++)
        c->cameras[frame] = camera_on(name, frame / (FRAMES - 1.0));
    return c;
}

void course_destroy(course *c)
{
    free(c->cells);
    free(c->sprites);
    free(c);
}

sl_tile course_cell(const course *c, int x, int y, int z)
{
    const bool inside = x >= 0 && y >= 0 && z >= 0 && x < c->size[0] && y < c->size[1] && z < c->size[2];
    return inside ? c->cells[(x * c->size[1] + y) * c->size[2] + z] : 0;
}

static void write_copy(FILE *file, const course *c, int lift)
{
    for (int column = 0; column < c->size[0] * c->size[2]; column++) {
        const int x = column / c->size[2], z = column % c->size[2];
        for (int y = 0, top = 0; y < c->size[1]; y = ++top) {
            const sl_tile tile = course_cell(c, x, y, z);
            while (tile && course_cell(c, x, top + 1, z) == tile)
                top++;
            if (tile)
                fprintf(file, "fill t%d %d,%d,%d %d,%d,%d\n", tile, x, y + lift, z, x, top + lift, z);
        }
    }
    for (const sl_sprite *s = c->sprites; s < c->sprites + c->sprite_count; s++)
        fprintf(file, "sprite t%d at=%.9g,%.9g,%.9g size=%.9g,%.9g facing=%s\n", s->tile, s->centre.x,
                s->centre.y + lift, s->centre.z, s->width, s->height,
                s->facing == SL_FACING_CAMERA ? "camera" : "front");
}

void course_write(const course *c, const char *path, int copies)
{
    FILE *file = fopen(path, "w");
    if (!file ||
        !sl_image_save((sl_image){(sl_color *)c->sheet, SHEET_WIDTH, SHEET_HEIGHT, SHEET_WIDTH}, "sheet.png", NULL))
        give_up("cannot write the level");
    fprintf(file, "sightline-level 1\nsky #%06x\nfog %g %g\n", c->air.sky & 0xFFFFFF, c->air.fog_start, c->air.fog_end);
    for (sl_tile tile = 1; tile <= TILES; tile++) {
        const sl_rect rect = course_tile_rect(tile);
        fprintf(file, "tile t%d image=sheet.png rect=%d,0,%d,%d\n", tile, rect.x, rect.width, rect.height);
    }
    for (int copy = 0; copy < copies; copy++)
        write_copy(file, c, copy ? 200 + copy * c->size[1] : 0);
    fclose(file);
}
