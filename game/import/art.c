#include "import/art.h"

#include <errno.h>
#include <libgen.h>
#include <limits.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

// What a level may spend on its images.
enum { MAX_TEXELS = 2 * SL_IMAGE_MAX_SIDE * SL_IMAGE_MAX_SIDE, MAX_FILE_BYTES = 300 << 20 };

static const double FLAT_WITHIN = 0.2;

// Both are resolved first, because ".." leads out of a link's target, not out of the link.
static char *path_from_level(job *j, const char *file)
{
    char folder[PATH_MAX + 1];
    if (!realpath(dirname(job_format(j, "%s", j->level_path)), folder))
        job_fail(j, "%s: cannot write: %s", j->level_path, strerror(errno));
    const size_t length = strlen(folder);
    memcpy(folder + length, length > 1 ? "/" : "\0", 2);
    size_t shared = 0;
    for (size_t at = 0; folder[at] && folder[at] == file[at]; at++)
        shared = folder[at] == '/' ? at + 1 : shared;
    char *path = job_format(j, "%s", file + shared);
    for (const char *slash = folder + shared; (slash = strchr(slash, '/')); slash++)
        path = job_format(j, "../%s", path);
    return path;
}

static bool load(job *j, gallery *g, picture *p, const char *file, sl_error *cause)
{
    char *path = path_from_level(j, file);
    if (!make_printable(path) || strchr(path, '\\') || strlen(path) >= PATH_MAX / 2)
        return sl_fail(cause, "%s: a level cannot hold this path", file);
    g->file_bytes += node_guard_file(j, file);
    sl_image *image = APPEND(j, j->images);
    if (g->file_bytes <= MAX_FILE_BYTES && !sl_image_load(image, file, cause))
        return false;
    g->texels += (size_t)image->width * (size_t)image->height;
    if (g->texels > MAX_TEXELS || g->file_bytes > MAX_FILE_BYTES)
        job_fail(j, "%s: takes the map's images past their limit of %d pixels and %d MB of files in all", file,
                 MAX_TEXELS, MAX_FILE_BYTES >> 20);
    for (int at = 0; p->key && at < image->width * image->height; at++)
        image->pixels[at] = image->pixels[at] == p->key ? 0 : image->pixels[at];
    p->path = path;
    p->image = *image;
    return true;
}

static const char *stem_of(job *j, const char *path)
{
    const char *slash = strrchr(path, '/'), *name = slash ? slash + 1 : path;
    return job_format(j, "%.*s", (int)strcspn(name, "."), name);
}

picture gallery_open(job *j, gallery *g, const node *image)
{
    const char *source = node_text(image, "source", "");
    if (!*source) {
        job_omit(j, node_child(image, "data") ? "an image embedded in the map" : "a tile or a layer with no image");
        return (picture){0};
    }
    char real[PATH_MAX];
    const char *written = node_resolve(j, image, source), *file = realpath(written, real) ? real : written;
    const int reason = errno;
    const sl_color key = node_color(j, image, "trans", 0);
    const char *name = job_format(j, "%X %s", (unsigned)key, file);
    job_spend(j, 5000);
    int *number = table_at(j, &g->numbers, name, strlen(name));
    if (!*number) {
        picture *added = APPEND(j, g->pictures);
        *added = (picture){.stem = stem_of(j, written), .key = key ? key | 0xFF000000 : 0};
        *number = g->pictures.count;
        sl_error cause;
        if (file == real ? !load(j, g, added, file, &cause) : !sl_fail(&cause, "%s: %s", file, strerror(reason))) {
            job_warn(j, "%s:%d: warning: an image is left out: %s", image->path, image->line, cause.message);
            job_omit(j, "all that shows the image '%.200s', which cannot be read", source);
        }
    }
    return g->pictures.items[*number - 1];
}

void flip_point(flips f, double *x, double *y)
{
    const double across = f & FLIP_DIAGONAL ? *y : *x, down = f & FLIP_DIAGONAL ? *x : *y;
    *x = f & FLIP_HORIZONTAL ? 1 - across : across;
    *y = f & FLIP_VERTICAL ? 1 - down : down;
}

area area_part(area whole, area shares)
{
    const double width = whole.right - whole.left, height = whole.top - whole.bottom;
    return (area){whole.left + shares.left * width, whole.bottom + shares.bottom * height,
                  whole.left + shares.right * width, whole.bottom + shares.top * height};
}

// Art with its flips applied.
typedef struct shown {
    const art *art;
    flips flips;
    int width, height;
} shown;

static sl_rect in_image(const shown *s, sl_rect part)
{
    const int x = s->flips & FLIP_HORIZONTAL ? s->width - part.x - part.width : part.x;
    const int y = s->flips & FLIP_VERTICAL ? s->height - part.y - part.height : part.y;
    const sl_rect whole = s->art->rect;
    return s->flips & FLIP_DIAGONAL ? (sl_rect){whole.x + y, whole.y + x, part.height, part.width}
                                    : (sl_rect){whole.x + x, whole.y + y, part.width, part.height};
}

static unsigned alpha_at(const shown *s, int x, int y)
{
    const sl_rect texel = in_image(s, (sl_rect){x, y, 1, 1});
    return sl_image_row(s->art->picture.image, texel.y)[texel.x] >> 24;
}

static void find_seen(const shown *s, silhouette *into)
{
    int left = s->width, right = 0, top = s->height, bottom = 0;
    for (int y = 0; y < s->height; y++)
        for (int x = 0; x < s->width; x++) {
            const unsigned alpha = alpha_at(s, x, y);
            if (alpha == 0)
                continue;
            into->soft |= alpha < 255;
            left = x < left ? x : left;
            right = x >= right ? x + 1 : right;
            top = y < top ? y : top;
            bottom = y + 1;
        }
    if (right > left)
        into->seen = (area){(double)left / s->width, 1 - (double)bottom / s->height, (double)right / s->width,
                            1 - (double)top / s->height};
}

static area find_column(const shown *s, int column)
{
    const int x = (2 * column + 1) * s->width / (2 * ART_COLUMNS);
    int top = 0, bottom = s->height;
    while (top < bottom && alpha_at(s, x, top) < 128)
        top++;
    while (top < bottom && alpha_at(s, x, bottom - 1) < 128)
        bottom--;
    return (area){(double)column / ART_COLUMNS, 1 - (double)bottom / s->height, (column + 1.0) / ART_COLUMNS,
                  1 - (double)top / s->height};
}

const silhouette *art_silhouette(job *j, art *a, flips f)
{
    if (a->silhouettes[f])
        return a->silhouettes[f];
    const bool diagonal = f & FLIP_DIAGONAL;
    const shown s = {a, f, diagonal ? a->rect.height : a->rect.width, diagonal ? a->rect.width : a->rect.height};
    job_spend(j, (double)s.width * s.height * (diagonal ? 3 : 1));
    silhouette *found = job_alloc(j, sizeof *found);
    find_seen(&s, found);
    double lowest_top = 1;
    for (int column = 0; column < ART_COLUMNS; column++) {
        found->columns[column] = find_column(&s, column);
        lowest_top = fmin(lowest_top, found->columns[column].top);
    }
    found->flat = lowest_top >= 1 - FLAT_WITHIN;
    const int under_edge = (int)lround((1 - lowest_top) * s.height) + s.height / 16;
    found->surface = in_image(&s, (sl_rect){0, under_edge, s.width, (s.height + 9) / 10});
    found->underside = in_image(&s, (sl_rect){0, s.height - 1, s.width, 1});
    return a->silhouettes[f] = found;
}
