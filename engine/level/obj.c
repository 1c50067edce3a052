// Wavefront OBJ files: positions with optional colours, texture coordinates, polygons, and their materials' Kd and
// map_Kd. Normals, groups, lines and the rest have no meaning here and are passed over.
#include "level/reader.h"

#include <unistd.h>

enum { MAX_VERTICES = 1 << 22, MAX_MATERIALS = 1 << 16, STEPS_PER_FILE = 100000 };

typedef struct material {
    double color[3];
    int32_t image;
} material;

static const material PLAIN = {{1, 1, 1}};

typedef SL_ARRAY(sl_vertex) vertices;

typedef struct obj {
    sl_scene *scene;
    bool wants_materials;
    sl_shape_data geometry;
    vertices positions, uvs;      // a position comes with its colour
    SL_ARRAY(material) materials; // from 1
    sl_map material_by_name;
    material current;
} obj;

// Cuts the next word off a line, and the spaces after it; "" at its end or at a comment.
static char *take_word(char **line)
{
    char *word = *line, *end = *word == '#' ? word : word + strcspn(word, " \t");
    *line = end + strspn(end, " \t");
    *end = '\0';
    return word;
}

// Reads up to `most` numbers, and returns how many.
static int take_numbers(sl_reader *reader, char *line, int least, int most, double *numbers)
{
    int count = 0;
    for (const char *word; count < most && *(word = take_word(&line)); count++)
        if (!sl_parse_numbers(word, 1, &numbers[count]) || fabs(numbers[count]) > 1e30)
            return sl_reader_fail(reader, "'%.80s' is not a number%s", word,
                                  strchr(word, ',') ? "; write decimals with a point" : "");
    return count >= least ? count : sl_reader_fail(reader, "this needs %d numbers", least);
}

static sl_color times(sl_color color, const double factors[3])
{
    sl_color product = 0xFF000000;
    for (int channel = 0; channel < 3; channel++)
        product |= (sl_color)sl_clamp((color >> 8 * channel & 255) * factors[2 - channel] + 0.5, 0, 255) << 8 * channel;
    return product;
}

static bool read_vertex(obj *o, sl_reader *reader, char *line, vertices *list)
{
    double n[6] = {0};
    const int count = take_numbers(reader, line, list == &o->uvs ? 1 : 3, list == &o->uvs ? 2 : 6, n);
    if (reader->failed)
        return false;
    if (o->positions.count + o->uvs.count >= MAX_VERTICES)
        return sl_reader_fail(reader, "the file has over %d positions and texture coordinates", MAX_VERTICES);
    const sl_color color = count == 6 ? times(0xFFFFFF, n + 3) : 0xFFFFFFFF;
    const sl_vertex vertex = {{(float)n[0], (float)n[1], (float)n[2]}, (float)n[0], (float)n[1], color};
    return SL_PUSH(*list, vertex, &reader->cause);
}

// Indices count from 1, or back from the latest if negative.
static sl_vertex look_up(sl_reader *reader, const vertices *list, const char *text, char **end)
{
    const long index = strtol(text, end, 10);
    if (index != 0 && index <= list->count && index >= -list->count && (!**end || **end == '/'))
        return list->items[index > 0 ? index - 1 : list->count + index];
    sl_reader_fail(reader, "'%.80s' is not one of the %d that are defined above", text, list->count);
    return (sl_vertex){0};
}

static bool read_face(obj *o, sl_reader *reader, char *line)
{
    sl_vertex corners[SL_MAX_POLYGON_CORNERS];
    int count = 0;
    for (char *word; !reader->failed && *(word = take_word(&line)); count++) {
        if (count == SL_MAX_POLYGON_CORNERS)
            return sl_reader_fail(reader, "a face has at most %d corners", SL_MAX_POLYGON_CORNERS);
        const sl_vertex at = look_up(reader, &o->positions, word, &word);
        const sl_vertex uv =
            word[0] && word[1] && word[1] != '/' ? look_up(reader, &o->uvs, word + 1, &word) : (sl_vertex){0};
        // Exporters write a Kd beside a texture too, and do not mean it to tint.
        const sl_color color = o->current.image ? at.color : times(at.color, o->current.color);
        corners[count] = (sl_vertex){{at.position[0], at.position[1], at.position[2]}, uv.u, uv.v, color};
    }
    bool added = count >= 3 || sl_reader_fail(reader, "a face needs three corners");
    while (added && count >= 3 && sl_reader_in_budget(reader)) {
        const sl_triangle ear = sl_polygon_cut_ear(corners, count--, reader->steps);
        const sl_shape_triangle facet = {{ear.corners[0], ear.corners[1], ear.corners[2]}, o->current.image};
        added = sl_geometry_add(o->scene, &o->geometry, facet, &reader->cause);
    }
    return added;
}

// Exporters often write the path that a file had on the artist's machine, so its bare name is tried too.
static const char *find_beside(sl_reader *reader, const char *written, char path[SL_PATH_BYTES])
{
    const char *name = written + strlen(written);
    while (name > written && name[-1] != '/' && name[-1] != '\\')
        name--;
    *reader->steps += STEPS_PER_FILE;
    return access(sl_reader_resolve(reader, written, path), F_OK) == 0 ? path : sl_reader_resolve(reader, name, path);
}

// Both kinds of line return false with the reader's `cause`.
typedef bool read_line(obj *o, sl_reader *reader, const char *keyword, char *line);

static bool read_material_line(obj *o, sl_reader *reader, const char *keyword, char *line)
{
    char path[SL_PATH_BYTES];
    material *latest = &o->materials.items[o->materials.count - 1];
    if (strcmp(keyword, "newmtl") == 0 && !sl_map_get(&o->material_by_name, sl_text_key(line)))
        return (o->materials.count <= MAX_MATERIALS ||
                sl_reader_fail(reader, "there is no room for another material")) &&
               SL_PUSH(o->materials, PLAIN, &reader->cause) &&
               sl_map_set(&o->material_by_name, sl_text_key(line), o->materials.count - 1, &reader->cause);
    if (strcmp(keyword, "Kd") == 0 && take_numbers(reader, line, 1, 3, latest->color) == 1)
        latest->color[1] = latest->color[2] = latest->color[0];
    const char *file = *line == '-' && strrchr(line, ' ') ? strrchr(line, ' ') + 1 : line; // after any options
    return strcmp(keyword, "map_Kd") != 0 ||
           (latest->image = sl_scene_image(o->scene, find_beside(reader, file, path), 0, &reader->cause));
}

static bool read_file(obj *o, const char *path, read_line *read, sl_error *error)
{
    sl_reader *reader = sl_reader_open(path, NULL, 0, error);
    if (!reader)
        return false;
    reader->steps = &o->scene->steps;
    *reader->steps += STEPS_PER_FILE;
    for (char *line; (line = sl_reader_take_line(reader));) {
        const char *keyword = take_word(&line);
        sl_reader_check(reader, read(o, reader, keyword, line));
    }
    return sl_reader_close(reader, error);
}

static bool read_obj_line(obj *o, sl_reader *reader, const char *keyword, char *line)
{
    char path[SL_PATH_BYTES];
    if (strcmp(keyword, "v") == 0 || strcmp(keyword, "vt") == 0)
        return read_vertex(o, reader, line, keyword[1] ? &o->uvs : &o->positions);
    if (strcmp(keyword, "f") == 0)
        return read_face(o, reader, line);
    if (strcmp(keyword, "usemtl") == 0) {
        const int32_t index = sl_map_get(&o->material_by_name, sl_text_key(line));
        o->current = index ? o->materials.items[index] : PLAIN;
    }
    // An OBJ file is often passed on without its materials, and is whole without them.
    return strcmp(keyword, "mtllib") != 0 || !o->wants_materials || !*line ||
           access(find_beside(reader, line, path), F_OK) != 0 || read_file(o, path, read_material_line, &reader->cause);
}

sl_shape sl_level_shape(sl_scene *scene, const char *path, bool materials, sl_error *error)
{
    sl_shape shape = sl_map_get(&scene->shape_by_path, sl_text_and_number_key(path, materials));
    if (shape)
        return shape;
    obj o = {scene, materials, .current = PLAIN};
    const bool complete =
        SL_PUSH(o.materials, PLAIN, error) && read_file(&o, path, read_obj_line, error) &&
        (o.geometry.triangles.count > 0 || sl_fail(error, "%s: has no faces; is it an OBJ file?", path));
    free(o.positions.items);
    free(o.uvs.items);
    free(o.materials.items);
    sl_map_free(&o.material_by_name);
    shape = sl_geometry_finish(scene, &o.geometry, complete, error);
    return shape && sl_map_set(&scene->shape_by_path, sl_text_and_number_key(path, materials), shape, error) ? shape
                                                                                                             : 0;
}

sl_shape sl_scene_load_shape(sl_scene *scene, const char *path, bool materials, sl_error *error)
{
    scene->steps = scene->shape_steps; // the edits of a scene's whole life do not count against its files
    const sl_shape shape = sl_level_shape(scene, path, materials, error);
    scene->shape_steps = scene->steps;
    return shape;
}
