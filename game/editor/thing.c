#include "editor/thing.h"

#include "play/kind.h"
#include "play/player.h"

#include <strings.h>

static sl_vec3 twisted(twist how, sl_vec3 v)
{
    const sl_vec3 results[] = {[TWIST_NONE] = v,
                               [TWIST_FLIP_X] = sl_vec(-v.x, v.y, v.z),
                               [TWIST_FLIP_Y] = sl_vec(v.x, -v.y, v.z),
                               [TWIST_LEFT] = sl_vec(-v.y, v.x, v.z),
                               [TWIST_RIGHT] = sl_vec(v.y, -v.x, v.z)};
    return results[how];
}

sl_vec3 motion_apply(motion m, sl_vec3 point)
{
    return sl_add(twisted(m.twist, point), m.shift);
}

sl_box box_union(sl_box a, sl_box b)
{
    return (sl_box){sl_vec(fmin(a.min.x, b.min.x), fmin(a.min.y, b.min.y), fmin(a.min.z, b.min.z)),
                    sl_vec(fmax(a.max.x, b.max.x), fmax(a.max.y, b.max.y), fmax(a.max.z, b.max.z))};
}

sl_box motion_apply_box(motion m, sl_box box)
{
    const sl_vec3 a = motion_apply(m, box.min), b = motion_apply(m, box.max);
    return box_union((sl_box){a, a}, (sl_box){b, b});
}

static bool says(const char *text, const char *key, const char *value)
{
    value_text buffer;
    return strcasecmp(statement_get(text, key, &buffer), value) == 0;
}

static sl_vec3 numbers_of(const char *text, const char *key, int count)
{
    sl_vec3 numbers = {0};
    statement_numbers(text, key, count, numbers.on);
    return numbers;
}

sl_solid thing_box(const char *text)
{
    return (sl_solid){0, {numbers_of(text, "min", 3), numbers_of(text, "max", 3)}, says(text, "pick", "no")};
}

sl_sprite thing_sprite(const char *text)
{
    const sl_vec3 size = numbers_of(text, "size", 2);
    return (sl_sprite){.facing = says(text, "facing", "camera") ? SL_FACING_CAMERA
                                 : says(text, "facing", "up")   ? SL_FACING_UP
                                                                : SL_FACING_FRONT,
                       .centre = numbers_of(text, "at", 3),
                       .width = size.x,
                       .height = size.y,
                       .mirrored = says(text, "mirrored", "yes"),
                       .turn = numbers_of(text, "turn", 1).x,
                       .unpickable = says(text, "pick", "no")};
}

sl_mesh thing_mesh(const char *text)
{
    sl_vec3 scale = sl_vec(1, 1, 1);
    if (!statement_numbers(text, "scale", 3, scale.on) && statement_numbers(text, "scale", 1, &scale.x))
        scale = sl_vec(scale.x, scale.x, scale.x);
    double r[12] = {[0] = 1, [5] = 1, [10] = 1};
    statement_numbers(text, "matrix", 12, r);
    const sl_mat4 matrix = {
        {{r[0], r[4], r[8], 0}, {r[1], r[5], r[9], 0}, {r[2], r[6], r[10], 0}, {r[3], r[7], r[11], 1}}};
    const sl_mat4 place = sl_mat4_place(numbers_of(text, "at", 3), numbers_of(text, "turn", 3), scale);
    return (sl_mesh){.transform = sl_mat4_multiply(&place, &matrix), .unpickable = says(text, "pick", "no")};
}

const char *thing_actor_value(const char *text, const char *key, value_text *buffer)
{
    const actor_kind *kind = kind_named(statement_get(text, "1", buffer));
    const char *written = statement_get(text, key, buffer);
    for (int index = 0; kind && !*written && kind_property(kind, index); index++)
        if (strcmp(kind_property(kind, index)->key, key) == 0)
            return kind_default(kind, index);
    return written;
}

static bool actor_pair(const char *text, const char *key, sl_vec3 *pair)
{
    value_text buffer;
    *pair = sl_vec(0, 0, 0);
    return sl_parse_numbers(thing_actor_value(text, key, &buffer), 2, pair->on);
}

static sl_box around(sl_vec3 centre, sl_vec3 size)
{
    return (sl_box){sl_sub(centre, sl_scale(size, 0.5)), sl_add(centre, sl_scale(size, 0.5))};
}

static sl_box sprite_box(sl_sprite sprite)
{
    const double sine = fabs(sl_sin(sprite.turn)), cosine = fabs(sl_cos(sprite.turn));
    const double across = cosine * sprite.width + sine * sprite.height,
                 up = sine * sprite.width + cosine * sprite.height;
    return around(sprite.centre, sprite.facing == SL_FACING_UP ? sl_vec(across, 0, up) : sl_vec(across, up, 0));
}

static sl_box bounds_of(const char *text, line_kind kind)
{
    if (kind == LINE_BOX)
        return thing_box(text).box;
    if (kind == LINE_SPRITE)
        return sprite_box(thing_sprite(text));
    if (kind == LINE_MESH) {
        const sl_mat4 transform = thing_mesh(text).transform;
        return around(sl_vec(transform.m[3][0], transform.m[3][1], transform.m[3][2]), sl_vec(1, 1, 1));
    }
    sl_vec3 size = sl_vec(1, TUNING.height, 0), feet = sl_vec(0, 0, 0.5);
    statement_numbers(text, "at", kind == LINE_START ? 2 : 3, feet.on);
    if (kind == LINE_ACTOR)
        actor_pair(text, "size", &size);
    return around(sl_add(feet, sl_vec(0, size.y / 2, 0)), size);
}

sl_box thing_bounds(const line *thing)
{
    return bounds_of(thing->text, thing->kind);
}

int thing_layer(const line *thing)
{
    return cell_at(box_centre(thing_bounds(thing))).z;
}

const char *thing_tile_key(line_kind kind)
{
    return kind == LINE_ACTOR ? "tile" : kind == LINE_START ? NULL : "1";
}

static void move_sprite(char **text, motion m)
{
    const sl_sprite sprite = thing_sprite(*text);
    const double turns[] = {sprite.turn, -sprite.turn, 180 - sprite.turn, sprite.turn + 90, sprite.turn - 90};
    const double turn = turns[m.twist] - 360 * floor(turns[m.twist] / 360);
    const sl_vec3 centre = motion_apply(m, sprite.centre);
    statement_put_numbers(text, "at", 3, centre.on);
    if (m.twist == TWIST_NONE || (sprite.facing == SL_FACING_UP && m.twist != TWIST_FLIP_X))
        return;
    if (m.twist == TWIST_FLIP_X || m.twist == TWIST_FLIP_Y)
        statement_put(text, "mirrored", sprite.mirrored ? "" : "yes");
    if (turn == 0)
        statement_put(text, "turn", "");
    else
        statement_put_numbers(text, "turn", 1, &turn);
}

// Angles and a scale cannot say every twist of themselves, so a twisted mesh gets one matrix for all three.
static void move_mesh(char **text, motion m)
{
    const sl_mat4 old = thing_mesh(*text).transform;
    const sl_vec3 at = numbers_of(*text, "at", 3), moved = motion_apply(m, at);
    statement_put_numbers(text, "at", 3, moved.on);
    if (m.twist == TWIST_NONE)
        return;
    double rows[12];
    for (int column = 0; column < 4; column++) {
        const sl_vec3 axis = sl_vec(old.m[column][0], old.m[column][1], old.m[column][2]);
        const sl_vec3 turned = twisted(m.twist, column == 3 ? sl_sub(axis, at) : axis);
        for (int row = 0; row < 3; row++)
            rows[4 * row + column] = turned.on[row];
    }
    statement_put(text, "turn", "");
    statement_put(text, "scale", "");
    statement_put_numbers(text, "matrix", 12, rows);
}

// Actors stay upright, but a rail turns with its actor, and so does a door or a block on one.
static void move_actor(char **text, line_kind kind, motion m)
{
    value_text name;
    const actor_kind *sort = kind_named(statement_get(*text, "1", &name));
    const sl_box bounds = bounds_of(*text, kind);
    sl_vec3 size = sl_sub(bounds.max, bounds.min), rail;
    const bool has_rail = m.twist != TWIST_NONE && actor_pair(*text, "move", &rail);
    if (sort && sort->form == FORM_SOLID && m.twist >= TWIST_LEFT) {
        size = sl_vec(size.y, size.x, 0);
        statement_put_numbers(text, "size", 2, size.on);
    }
    if (has_rail) {
        rail = twisted(m.twist, rail);
        statement_put_numbers(text, "move", 2, rail.on);
    }
    const sl_vec3 feet = sl_sub(motion_apply(m, box_centre(bounds)), sl_vec(0, size.y / 2, 0));
    statement_put_numbers(text, "at", kind == LINE_START ? 2 : 3, feet.on);
}

void thing_move(char **text, line_kind kind, motion m)
{
    if (!*text)
        return;
    if (kind == LINE_BOX) {
        const sl_box moved = motion_apply_box(m, thing_box(*text).box);
        statement_put_numbers(text, "min", 3, moved.min.on);
        statement_put_numbers(text, "max", 3, moved.max.on);
    } else if (kind == LINE_SPRITE) {
        move_sprite(text, m);
    } else if (kind == LINE_MESH) {
        move_mesh(text, m);
    } else {
        move_actor(text, kind, m);
    }
}
