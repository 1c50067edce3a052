// Wavefront OBJ files: positions with optional colours, texture coordinates, polygons, and their materials' Kd and
// map_Kd. Normals, groups, lines and the rest have no meaning here and are passed over.
#include "level/level.h"

#include <unistd.h>

enum { MAX_VERTICES = 1 << 22, MAX_MATERIALS = 1 << 16, STEPS_PER_FILE = 100000, PATH_BYTES = 4096 };
static const int64_t MAX_STEPS = 4000000000; // for all of a scene's files

typedef struct material {
    double color[3];
    int32_t image;
} material;

static const material NO_MATERIAL = {{1, 1, 1}, SL_ABSENT};

typedef struct obj {
    sl_scene *scene;
    bool wants_materials;
    sl_geometry geometry;
    SL_ARRAY(sl_vertex) positions; // with their colours
    SL_ARRAY(sl_vertex) uvs;
    SL_ARRAY(material) materials;
    sl_names material_names;
    material current;
} obj;

// Cuts the next word off a line; "" at its end.
static char *take_word(char **line)
{
    char *word = *line + strspn(*line, " \t"), *end = word + strcspn(word, " \t");
    *line = *end ? end + 1 : end;
    *end = '\0';
    return word;
}

// Reads up to `most` numbers, and returns how many.
static int take_numbers(sl_reader *reader, char *line, int least, int most, double *numbers)
{
    int count = 0;
    for (const char *word; count < most && *(word = take_word(&line)) && *word != '#'; count++)
        if (!sl_parse_numbers(word, 1, &numbers[count]) || fabs(numbers[count]) > 1e30)
            sl_reader_fail(reader, "'%.80s' is not a number%s", word,
                           strchr(word, ',') ? "; write decimals with a point" : "");
    if (count < least)
        sl_reader_fail(reader, "this needs %d numbers", least);
    return count;
}

static sl_color times(sl_color color, const double factors[3])
{
    sl_color product = 0xFF000000;
    for (int channel = 0; channel < 3; channel++)
        product |= (sl_color)sl_clamp((color >> 8 * channel & 255) * factors[2 - channel] + 0.5, 0, 255) << 8 * channel;
    return product;
}

static void read_vertex(obj *o, sl_reader *reader, char *line, bool is_position)
{
    double n[6] = {0};
    const int count = take_numbers(reader, line, is_position ? 3 : 1, is_position ? 6 : 2, n);
    if (!sl_reader_ok(reader))
        return;
    const sl_vertex vertex = {{(float)n[0], (float)n[1], (float)n[2]},
                              (float)n[0],
                              (float)n[1],
                              count == 6 ? times(0xFFFFFF, n + 3) : 0xFFFFFFFF};
    if (o->positions.count + o->uvs.count >= MAX_VERTICES)
        sl_reader_fail(reader, "the file has over %d positions and texture coordinates", MAX_VERTICES);
    else if (is_position ? !SL_RESERVE(o->positions, o->positions.count + 1) : !SL_RESERVE(o->uvs, o->uvs.count + 1))
        sl_reader_fail(reader, "out of memory");
    else
        *(is_position ? &o->positions.items[o->positions.count++] : &o->uvs.items[o->uvs.count++]) = vertex;
}

// Indices count from 1, or back from the latest if negative.
static sl_vertex look_up(sl_reader *reader, const sl_vertex *list, int32_t count, const char *text, char **end)
{
    const long index = strtol(text, end, 10);
    if (index != 0 && index <= count && index >= -count && (!**end || **end == '/'))
        return list[index > 0 ? index - 1 : count + index];
    sl_reader_fail(reader, "'%.80s' is not one of the %d that are defined above", text, count);
    return (sl_vertex){0};
}

static void read_face(obj *o, sl_reader *reader, char *line)
{
    sl_vertex corners[SL_MAX_POLYGON_CORNERS];
    int count = 0;
    for (char *word; *(word = take_word(&line)) && *word != '#'; count++) {
        if (count == SL_MAX_POLYGON_CORNERS) {
            sl_reader_fail(reader, "a face has at most %d corners", SL_MAX_POLYGON_CORNERS);
            return;
        }
        sl_vertex *corner = &corners[count], uv = {0};
        *corner = look_up(reader, o->positions.items, o->positions.count, word, &word);
        if (word[0] == '/' && word[1] && word[1] != '/')
            uv = look_up(reader, o->uvs.items, o->uvs.count, word + 1, &word);
        corner->u = uv.u;
        corner->v = uv.v;
        // Exporters write a Kd beside a texture too, and do not mean it to tint.
        corner->color = o->current.image == SL_ABSENT ? times(corner->color, o->current.color) : corner->color;
    }
    if (count < 3)
        sl_reader_fail(reader, "a face needs three corners");
    sl_meshes *meshes = &o->scene->meshes;
    while (count >= 3 && sl_reader_ok(reader) && meshes->steps <= MAX_STEPS) {
        const sl_facet facet = {sl_polygon_cut_ear(corners, count--, &meshes->steps), o->current.image};
        sl_reader_check(reader, sl_geometry_add(meshes, &o->geometry, &facet, &reader->cause));
    }
}

// Exporters often write the path that a file had on the artist's machine, so its bare name is tried too.
static void find_beside(sl_reader *reader, const char *written, char path[PATH_BYTES])
{
    sl_reader_resolve(reader, written, path, PATH_BYTES);
    const char *name = written + strlen(written);
    while (name > written && name[-1] != '/' && name[-1] != '\\')
        name--;
    if (access(path, F_OK) != 0)
        sl_reader_resolve(reader, name, path, PATH_BYTES);
}

static void read_material_line(obj *o, sl_reader *reader, const char *keyword, char *line)
{
    material *latest = o->materials.count ? &o->materials.items[o->materials.count - 1] : NULL;
    if (strcmp(keyword, "newmtl") == 0 && sl_names_find(&o->material_names, line) == SL_ABSENT) {
        if (o->materials.count == MAX_MATERIALS || !SL_RESERVE(o->materials, o->materials.count + 1) ||
            !sl_names_add(&o->material_names, line))
            sl_reader_fail(reader, "there is no room for another material");
        else
            o->materials.items[o->materials.count++] = NO_MATERIAL;
    } else if (latest && strcmp(keyword, "Kd") == 0) {
        if (take_numbers(reader, line, 1, 3, latest->color) == 1)
            latest->color[1] = latest->color[2] = latest->color[0];
    } else if (latest && strcmp(keyword, "map_Kd") == 0) {
        char path[PATH_BYTES];
        sl_texture whole;
        find_beside(reader, *line == '-' && strrchr(line, ' ') ? strrchr(line, ' ') + 1 : line, path); // after options
        sl_reader_check(reader, sl_tiles_image(&o->scene->tiles, path, 0, &whole, &reader->cause));
        latest->image = sl_names_find(&o->scene->tiles.paths, path);
    }
}

static bool read_file(obj *o, const char *path, void (*read_line)(obj *, sl_reader *, const char *, char *),
                      sl_error *error)
{
    sl_reader *reader = sl_reader_open_plain(path, error);
    if (!reader)
        return false;
    int64_t *steps = &o->scene->meshes.steps;
    *steps += 12 * (reader->end - reader->next) + STEPS_PER_FILE;
    for (char *line; *steps <= MAX_STEPS && (line = sl_reader_raw_line(reader)); *steps += 50) {
        const char *keyword = take_word(&line);
        read_line(o, reader, keyword, line + strspn(line, " \t"));
    }
    if (*steps > MAX_STEPS)
        sl_reader_fail(reader, "the meshes' files ask for more than the limit of %lld steps of work",
                       (long long)MAX_STEPS);
    return sl_reader_close(reader, error);
}

static void read_obj_line(obj *o, sl_reader *reader, const char *keyword, char *line)
{
    if (strcmp(keyword, "v") == 0 || strcmp(keyword, "vt") == 0) {
        read_vertex(o, reader, line, !keyword[1]);
    } else if (strcmp(keyword, "f") == 0) {
        read_face(o, reader, line);
    } else if (strcmp(keyword, "usemtl") == 0) {
        const int32_t index = sl_names_find(&o->material_names, line);
        o->current = index >= 0 && index < o->materials.count ? o->materials.items[index] : NO_MATERIAL;
    } else if (strcmp(keyword, "mtllib") == 0 && o->wants_materials && *line) {
        char path[PATH_BYTES];
        find_beside(reader, line, path);
        o->scene->meshes.steps += STEPS_PER_FILE;
        // An OBJ file is often passed on without its materials, and is whole without them.
        sl_reader_check(reader, access(path, F_OK) != 0 || read_file(o, path, read_material_line, &reader->cause));
    }
}

static sl_shape load(sl_scene *scene, const char *path, bool materials, sl_error *error)
{
    obj o = {.scene = scene, .wants_materials = materials, .current = NO_MATERIAL};
    const bool complete = read_file(&o, path, read_obj_line, error) &&
                          (o.geometry.facets.count > 0 || sl_fail(error, "%s: has no faces; is it an OBJ file?", path));
    free(o.positions.items);
    free(o.uvs.items);
    free(o.materials.items);
    sl_names_free(&o.material_names);
    return sl_geometry_finish(&scene->meshes, &o.geometry, complete, error);
}

sl_shape sl_scene_load_shape(sl_scene *scene, const char *path, bool materials, sl_error *error)
{
    sl_meshes *meshes = &scene->meshes;
    if (sl_names_find(&meshes->paths, path) == SL_ABSENT && !sl_names_add(&meshes->paths, path)) {
        sl_fail(error, "out of memory");
        return 0;
    }
    const uint64_t key = (uint64_t)sl_names_find(&meshes->paths, path) * 2 + materials;
    sl_shape shape = sl_map_get(&meshes->by_path, key);
    if (shape == SL_ABSENT && (shape = load(scene, path, materials, error)))
        sl_map_add(&meshes->by_path, key, shape); // if this fails, the file is merely read again next time
    return shape;
}
