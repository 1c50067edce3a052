// Sightline's whole idea in plain C, with no engine: a frustum built by hand, a rasterizer, and the ray back from a
// pixel. Drawing and picking share one test, depth_at, so the box that is picked is always the box that is drawn.
//     cc whole_idea.c -lm -o whole_idea && ./whole_idea 300 150 >frame.ppm
#include <math.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

enum { WIDTH = 640, HEIGHT = 360, SUBPIXELS = 256, BOX_COUNT = 3, SIDE_COUNT = 6, SKY = 0x6FA0D8, ORANGE = 0xFF8A1E };

typedef struct vec3 {
    double x, y, z;
} vec3;

typedef struct camera {
    vec3 eye, right, up, back;
    double half_width, half_height, near_depth; // the frame on the near plane: these three are the frustum
} camera;

typedef struct face {
    vec3 corner, normal;  // its plane, measured from the eye
    long long x[4], y[4]; // its corners in the frame, clockwise, in 256ths of a pixel
    unsigned color;
} face;

static const struct box {
    vec3 min, max;
    unsigned color;
} BOXES[BOX_COUNT] = {
    {.min = {-4, -1, -3}, .max = {4, 0, 3}, .color = 0x50A03C},
    {.min = {-2, 0, -1}, .max = {0, 2, 1}, .color = 0xC85050},
    {.min = {0.5, 0.5, 0}, .max = {2, 1.5, 2}, .color = 0xF0DC78},
};

// In a corner's number, bits 0, 1 and 2 choose the box's max over its min in x, y and z.
static const struct side {
    vec3 normal;
    int corners[4];
    double light;
} SIDES[SIDE_COUNT] = {
    {.normal = {.x = 1}, .corners = {7, 3, 1, 5}, .light = 0.7},
    {.normal = {.x = -1}, .corners = {2, 6, 4, 0}, .light = 0.7},
    {.normal = {.y = 1}, .corners = {2, 3, 7, 6}, .light = 1},
    {.normal = {.y = -1}, .corners = {4, 5, 1, 0}, .light = 0.55},
    {.normal = {.z = 1}, .corners = {6, 7, 5, 4}, .light = 0.85},
    {.normal = {.z = -1}, .corners = {3, 2, 0, 1}, .light = 0.85},
};

static double dot(vec3 a, vec3 b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static vec3 add_scaled(vec3 a, vec3 b, double factor)
{
    return (vec3){.x = a.x + b.x * factor, .y = a.y + b.y * factor, .z = a.z + b.z * factor};
}

// A camera with a field of view of 60 degrees, which circles the origin and looks down on it. Angles are in radians.
static camera orbit(double turn, double tilt, double distance)
{
    const vec3 level = {.x = sin(turn), .z = cos(turn)}; // the way to the eye, seen from above
    camera view = {.near_depth = 0.125};
    view.right = (vec3){.x = level.z, .z = -level.x};
    view.up = add_scaled((vec3){.y = cos(tilt)}, level, -sin(tilt));
    view.back = add_scaled((vec3){.y = sin(tilt)}, level, cos(tilt));
    view.eye = add_scaled((vec3){0}, view.back, distance);
    view.half_height = view.near_depth / sqrt(3); // the tangent of 30 degrees
    view.half_width = view.half_height * WIDTH / HEIGHT;
    return view;
}

// From space to the frame. Sliding the point toward the eye until it is on the near plane is all there is to
// perspective.
static vec3 project(const camera *view, vec3 from_eye)
{
    const double shrink = view->near_depth / -dot(from_eye, view->back);
    const double across = dot(from_eye, view->right) * shrink / view->half_width; // -1 to 1 over the frame
    const double up = dot(from_eye, view->up) * shrink / view->half_height;
    return (vec3){.x = (1 + across) * WIDTH / 2, .y = (1 - up) * HEIGHT / 2};
}

// And back again: the way from the eye through the centre of a pixel, for one unit of depth.
static vec3 ray_through(const camera *view, int x, int y)
{
    const double across = (x + 0.5) * 2 / WIDTH - 1;
    const double up = 1 - (y + 0.5) * 2 / HEIGHT;
    vec3 ray = add_scaled((vec3){0}, view->back, -1);
    ray = add_scaled(ray, view->right, across * view->half_width / view->near_depth);
    return add_scaled(ray, view->up, up * view->half_height / view->near_depth);
}

// Set-up. Corners are snapped to whole numbers, so that faces which share an edge agree on it exactly.
static face set_up(const camera *view, const struct box *box, const struct side *side)
{
    face made = {.normal = side->normal};
    for (int at = 0; at < 4; at++) {
        const vec3 corner = {
            .x = side->corners[at] & 1 ? box->max.x : box->min.x,
            .y = side->corners[at] & 2 ? box->max.y : box->min.y,
            .z = side->corners[at] & 4 ? box->max.z : box->min.z,
        };
        made.corner = add_scaled(corner, view->eye, -1);
        const vec3 in_frame = project(view, made.corner);
        made.x[at] = llround(in_frame.x * SUBPIXELS);
        made.y[at] = llround(in_frame.y * SUBPIXELS);
    }
    for (int shift = 0; shift < 24; shift += 8)
        made.color |= (unsigned)lround((box->color >> shift & 255) * side->light) << shift;
    return made;
}

// The one test. It gives the face's depth at a pixel, or infinity if the face does not cover the pixel's centre.
// From behind, a face runs anticlockwise, and no point is inside all its edges.
static double depth_at(const camera *view, const face *shape, int x, int y)
{
    for (int from = 0; from < 4; from++) {
        const long long edge_x = shape->x[(from + 1) % 4] - shape->x[from];
        const long long edge_y = shape->y[(from + 1) % 4] - shape->y[from];
        const long long to_x = (long long)x * SUBPIXELS + SUBPIXELS / 2 - shape->x[from];
        const long long to_y = (long long)y * SUBPIXELS + SUBPIXELS / 2 - shape->y[from];
        const long long inside = edge_x * to_y - edge_y * to_x;                 // the edge function
        const bool is_left_or_top = edge_y < 0 || (edge_y == 0 && edge_x >= 0); // it gets the centres that lie on it
        if (inside < 0 || (inside == 0 && !is_left_or_top))
            return HUGE_VAL;
    }
    return dot(shape->corner, shape->normal) / dot(ray_through(view, x, y), shape->normal);
}

// Drawing tries every face at every pixel, and keeps the nearest.
static void draw(const camera *view, unsigned colors[WIDTH * HEIGHT])
{
    static double depths[WIDTH * HEIGHT];
    for (int pixel = 0; pixel < WIDTH * HEIGHT; pixel++) {
        depths[pixel] = HUGE_VAL;
        colors[pixel] = SKY;
    }
    for (int number = 0; number < BOX_COUNT * SIDE_COUNT; number++) {
        const face shape = set_up(view, &BOXES[number / SIDE_COUNT], &SIDES[number % SIDE_COUNT]);
        for (int pixel = 0; pixel < WIDTH * HEIGHT; pixel++) {
            const double depth = depth_at(view, &shape, pixel % WIDTH, pixel / WIDTH);
            if (depth < depths[pixel]) {
                depths[pixel] = depth;
                colors[pixel] = shape.color;
            }
        }
    }
}

// Picking does the same at one pixel, and needs no picture. It gives the box or -1, and the ray places the point on it.
static int pick(const camera *view, int x, int y, vec3 *point)
{
    int picked = -1;
    double nearest = HUGE_VAL;
    for (int number = 0; number < BOX_COUNT * SIDE_COUNT; number++) {
        const face shape = set_up(view, &BOXES[number / SIDE_COUNT], &SIDES[number % SIDE_COUNT]);
        const double depth = depth_at(view, &shape, x, y);
        if (depth < nearest) {
            nearest = depth;
            picked = number / SIDE_COUNT;
            *point = add_scaled(view->eye, ray_through(view, x, y), depth);
        }
    }
    return picked;
}

int main(int argc, char **argv)
{
    static unsigned colors[WIDTH * HEIGHT];
    const camera view = orbit(0.6, 0.4, 8);
    draw(&view, colors);

    const int x = argc == 3 ? atoi(argv[1]) : WIDTH / 2;
    const int y = argc == 3 ? atoi(argv[2]) : HEIGHT / 2;
    vec3 point = {0};
    const int box = pick(&view, x, y, &point);
    if (box >= 0)
        fprintf(stderr, "box %d at %.3f,%.3f,%.3f\n", box, point.x, point.y, point.z);

    // The orange dot is the picked point, projected again: it lands on the pixel that was asked about.
    const vec3 centre = project(&view, add_scaled(point, view.eye, -1));
    printf("P6 %d %d 255\n", WIDTH, HEIGHT);
    for (int row = 0; row < HEIGHT; row++)
        for (int column = 0; column < WIDTH; column++) {
            const bool on_dot = box >= 0 && hypot(column + 0.5 - centre.x, row + 0.5 - centre.y) < 4.5;
            const unsigned color = on_dot ? ORANGE : colors[row * WIDTH + column];
            printf("%c%c%c", color >> 16, color >> 8 & 255, color & 255);
        }
    return 0;
}
