#include "sightline/math.h"

double sl_sin(double degrees)
{
    // Fold into -90..90, which is exact in degrees, then sum the Taylor series from its small end.
    double folded = remainder(degrees, 360);
    if (fabs(folded) > 90)
        folded = copysign(180, folded) - folded;
    if (fabs(folded) == 90) // so that a quarter turn is exact
        return folded / 90;
    const double x = folded * (3.14159265358979323846 / 180);
    double sum = 1;
    for (int n = 22; n > 0; n -= 2)
        sum = 1 - sum * x * x / (n * (n + 1));
    return x * sum;
}

double sl_cos(double degrees)
{
    return sl_sin(90 - degrees);
}

sl_mat4 sl_mat4_multiply(const sl_mat4 *a, const sl_mat4 *b)
{
    sl_mat4 product = {0};
    for (int column = 0; column < 4; column++)
        for (int row = 0; row < 4; row++)
            for (int k = 0; k < 4; k++)
                product.m[column][row] += a->m[k][row] * b->m[column][k];
    return product;
}

sl_mat4 sl_mat4_place(sl_vec3 at, sl_vec3 turn, sl_vec3 scale)
{
    sl_mat4 placed = {{{scale.x, 0, 0, 0}, {0, scale.y, 0, 0}, {0, 0, scale.z, 0}, {at.x, at.y, at.z, 1}}};
    for (int axis = 0; axis < 3; axis++)
        for (int column = 0; column < 3; column++) {
            double *a = &placed.m[column][(axis + 1) % 3], *b = &placed.m[column][(axis + 2) % 3];
            const double sine = sl_sin(turn.on[axis]), cosine = sl_cos(turn.on[axis]), old_a = *a;
            *a = old_a * cosine - *b * sine;
            *b = old_a * sine + *b * cosine;
        }
    return placed;
}

// Laplace expansion over the twelve 2x2 minors of the top and bottom row pairs, which the determinant and the adjugate
// share. Each column is listed with the other three in an even permutation, so that no sign needs tracking.
bool sl_mat4_invert(const sl_mat4 *matrix, sl_mat4 *inverse)
{
    static const int others[4][3] = {{1, 2, 3}, {0, 3, 2}, {0, 1, 3}, {0, 2, 1}};
    const double(*m)[4] = matrix->m;
    double top[4][4], bottom[4][4]; // the minors by their two columns, under both orders
    for (int a = 0; a < 4; a++)
        for (int b = 0; b < 4; b++) {
            top[a][b] = m[a][0] * m[b][1] - m[b][0] * m[a][1];
            bottom[a][b] = m[a][2] * m[b][3] - m[b][2] * m[a][3];
        }
    double determinant = 0, size = 0; // the same without cancellation, to tell a small determinant from rounding noise
    sl_mat4 adjugate = {0};
    for (int column = 0; column < 4; column++)
        for (int turn = 0; turn < 3; turn++) {
            const int a = others[column][turn], b = others[column][(turn + 1) % 3], c = others[column][(turn + 2) % 3];
            adjugate.m[0][column] += m[a][1] * bottom[b][c];
            adjugate.m[1][column] -= m[a][0] * bottom[b][c];
            adjugate.m[2][column] += m[a][3] * top[b][c];
            adjugate.m[3][column] -= m[a][2] * top[b][c];
            determinant += column < a ? top[column][a] * bottom[b][c] : 0;
            size += fabs(m[column][0] * m[a][1]) * (fabs(m[b][2] * m[c][3]) + fabs(m[c][2] * m[b][3]));
        }
    if (!(fabs(determinant) > size * 1e-14))
        return false;
    for (int column = 0; column < 4; column++)
        for (int row = 0; row < 4; row++)
            inverse->m[column][row] = adjugate.m[column][row] / determinant;
    return true;
}

// The slab test: the ray is in the box while it is between all three pairs of planes.
bool sl_ray_box(sl_ray ray, sl_box box, double *enter, double *leave)
{
    double from = 0, to = HUGE_VAL;
    for (int axis = 0; axis < 3; axis++) {
        const double low = box.min.on[axis] - ray.origin.on[axis], high = box.max.on[axis] - ray.origin.on[axis];
        const double step = ray.direction.on[axis];
        if (step != 0) {
            from = fmax(from, (step > 0 ? low : high) / step);
            to = fmin(to, (step > 0 ? high : low) / step);
        } else if (low > 0 || high < 0) {
            return false;
        }
    }
    if (from > to)
        return false;
    *enter = from;
    *leave = to;
    return true;
}
