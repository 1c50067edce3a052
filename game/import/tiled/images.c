#include "import/tiled/images.h"

#include "import/files/source.h"
#include "platform/files.h"

#include <errno.h>

// What a level may spend on its images.
enum { MAX_TEXELS = 2 * SL_IMAGE_MAX_SIDE * SL_IMAGE_MAX_SIDE, MAX_FILE_BYTES = 300 << 20 };

// Whoever loads the level puts its folder before the path, so half of the room is left for that.
enum { MAX_PATH_BYTES = SL_PATH_BYTES / 2 };

enum { STEPS_PER_OPEN = 5000 };

image_cache image_cache_make(import_job *job)
{
    return (image_cache){.job = job, .numbers = job_new_table(job)};
}

// Neither path may hold a link, because ".." leads out of a link's target and not out of the link.
static char *path_from_level(import_job *job, const char *real_file)
{
    const sl_path folder = sl_path_folder(job->level_path);
    sl_path real_folder;
    if (!sl_file_real_path(folder.text, &real_folder))
        job_fail(job, "%s: cannot write: %s", job->level_path, strerror(errno));

    // sl_path_relative leaves a path absolute if the two share only the root. These are always to be relative, so both
    // are put under one more folder.
    const sl_path from = sl_path_format("/top%s", folder.text);
    const sl_path to = sl_path_format("/top%s", real_file);
    return job_copy_text(job, sl_path_relative(from.text, to.text).text);
}

// A level would take a backslash for a slash.
static bool level_can_hold(char *path)
{
    const size_t size = strlen(path);
    if (size == 0 || size >= MAX_PATH_BYTES)
        return false;
    return make_printable(path) && !strchr(path, '\\');
}

static void check_budget(const image_cache *cache, const char *file)
{
    if (cache->texel_count > MAX_TEXELS || cache->file_bytes > MAX_FILE_BYTES)
        job_fail(cache->job, "%s: takes the map's images past their limit of %d pixels and %d MB of files in all", file,
                 MAX_TEXELS, MAX_FILE_BYTES >> 20);
}

static void release_texels(void *texels)
{
    sl_image_free(texels);
}

static bool load_texels(image_cache *cache, const char *file, sl_image *texels, sl_error *cause)
{
    source_protect(cache->job, file);
    cache->file_bytes += (size_t)sl_file_info_of(file).size;
    check_budget(cache, file);

    job_add_resource(cache->job, release_texels)->thing = texels;
    if (!sl_image_load(texels, file, cause))
        return false;
    cache->texel_count += (size_t)texels->width * (size_t)texels->height;
    check_budget(cache, file);
    return true;
}

static void clear_key(map_image *image)
{
    sl_color *pixels = image->texels.pixels;
    const int count = image->texels.width * image->texels.height;
    for (int at = 0; at < count; at++)
        if (pixels[at] == image->key)
            pixels[at] = 0;
}

static const char *stem_of(import_job *job, const char *path)
{
    const char *name = sl_path_name(path);
    return job_format(job, "%.*s", (int)strcspn(name, "."), name);
}

// Where an <image> says that its file is, and where that leads.
typedef struct image_file {
    const char *path;
    sl_path real_path;
    bool exists;
    sl_error cause; // why it does not exist, or could not be loaded
} image_file;

static void locate(import_job *job, const map_node *node, const char *source, image_file *file)
{
    file->path = source_resolve(job, node, source);
    file->exists = sl_file_real_path(file->path, &file->real_path);
    if (!file->exists)
        sl_fail(&file->cause, "%s: %s", file->path, strerror(errno));
}

// NULL, with the cause in `file`, if the image cannot be had.
static const map_image *load(image_cache *cache, image_file *file, sl_color key)
{
    import_job *job = cache->job;
    if (!file->exists)
        return NULL;
    char *path = path_from_level(job, file->real_path.text);
    if (!level_can_hold(path)) {
        sl_fail(&file->cause, "%s: a level cannot hold this path", file->real_path.text);
        return NULL;
    }

    map_image *image = job_allocate(job, sizeof *image);
    *image = (map_image){.path = path, .stem = stem_of(job, file->path)};
    if (!load_texels(cache, file->real_path.text, &image->texels, &file->cause))
        return NULL;
    if (key) {
        image->key = key | 0xFF000000;
        clear_key(image);
    }
    return image;
}

static void omit_image_without_file(import_job *job, const map_node *node)
{
    if (node_child(node, "data"))
        job_omit(job, "an image embedded in the map");
    else
        job_omit(job, "a tile or a layer with no image");
}

const map_image *image_cache_open(image_cache *cache, const map_node *node)
{
    import_job *job = cache->job;
    const char *source = node_text(node, "source", "");
    if (!*source) {
        omit_image_without_file(job, node);
        return NULL;
    }
    image_file file;
    locate(job, node, source, &file);
    const sl_color color_key = node_color(job, node, "trans", 0);
    job_spend(job, STEPS_PER_OPEN);

    const char *identity = file.exists ? file.real_path.text : file.path;
    const sl_map_key key = sl_text_and_number_key(identity, color_key);
    const int number = job_table_get(job, cache->numbers, key);
    if (number > 0)
        return cache->images.items[number - 1];

    const map_image *image = load(cache, &file, color_key);
    if (!image) {
        job_warn(job, "%s:%d: warning: an image is left out: %s", node->path, node->line, file.cause.message);
        job_omit(job, "all that shows the image '%.200s', which cannot be read", source);
    }
    JOB_PUSH(job, cache->images, image);
    job_table_set(job, cache->numbers, key, cache->images.count);
    return image;
}
