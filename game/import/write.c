// The level's text. Words from the map reach it only as tile names, quoted paths and one-line comments.
#include "import/looks.h"

#include <string.h>

static const sl_color DEFAULT_SKY = 0xFF6FA0D8;

// Rounding noise would make the file hard to read.
static double tidy(double number)
{
    return round(number * 1e6) / 1e6 + 0.0;
}

static void write_comment(job *j, FILE *to, const char *label, const char *name)
{
    char *text = job_format(j, "%.200s", name);
    make_printable(text);
    fprintf(to, "\n# %s%s\n", label, text);
}

static void write_box(FILE *to, const char *tile, area a, double front)
{
    fprintf(to, "box %s min=%.12g,%.12g,0 max=%.12g,%.12g,%g\n", tile, tidy(a.left), tidy(a.bottom), tidy(a.right),
            tidy(a.top), front);
}

static void write_sprite(FILE *to, const char *tile, const piece *p)
{
    const area a = p->area;
    fprintf(to, "sprite %s at=%.12g,%.12g,%g size=%.12g,%.12g", tile, tidy((a.left + a.right) / 2),
            tidy((a.bottom + a.top) / 2), piece_z(p), tidy(a.right - a.left), tidy(a.top - a.bottom));
    if (p->turn != 0)
        fprintf(to, " turn=%.12g", tidy(p->turn));
    fputc('\n', to);
}

// A shape has no art. As a coin it gets the game's, and as an exit it marks a door that the map draws by other means.
static const char *tile_of(looks *all, const piece *p)
{
    if (p->form == AS_NOTHING)
        return NULL;
    if (p->tile)
        return looks_of_piece(all, p);
    return p->meaning.role <= ROLE_GEM ? NULL : looks_invisible(all, ROLE_DECOR);
}

static void write_actor(FILE *to, const char *tile, const piece *p)
{
    const area a = p->area;
    fprintf(to, "actor %s at=%.12g,%.12g,%g size=%.12g,%.12g%s%s\n", role_name(p->meaning.role),
            tidy((a.left + a.right) / 2), tidy(a.bottom), piece_z(p), tidy(a.right - a.left), tidy(a.top - a.bottom),
            tile ? " tile=" : "", tile ? tile : "");
}

// Writes a row of equal blocks as one statement, and gives its last piece.
static const piece *write_blocks(looks *all, const piece *first, const piece *end)
{
    const char *tile = tile_of(all, first);
    const piece *last = first;
    while (last + 1 < end && last[1].form == AS_BLOCK && lround(last[1].area.bottom) == lround(first->area.bottom) &&
           lround(fabs(last[1].area.left - last->area.left)) == 1 && tile_of(all, last + 1) == tile)
        last++;
    const long y = lround(first->area.bottom);
    fprintf(all->to, "%s %s %ld,%ld,0", last == first ? "block" : "fill", tile, lround(first->area.left), y);
    if (last != first)
        fprintf(all->to, " %ld,%ld,0", lround(last->area.left), y);
    fputc('\n', all->to);
    return last;
}

static void write_layer(looks *all, const layer *l)
{
    const piece *first = &all->map->pieces.items[l->first_piece], *end = first + l->piece_count;
    bool introduced = false;
    for (const piece *p = first; p < end; p++) {
        if (p->form == AS_NOTHING)
            continue;
        if (!introduced)
            write_comment(all->map->job, all->to, "Layer: ", l->name);
        introduced = true;
        if (p->form == AS_BLOCK)
            p = write_blocks(all, p, end);
        else if (p->form == AS_BOX)
            write_box(all->to, tile_of(all, p), p->area, piece_z(p));
        else
            (p->form == AS_SPRITE ? write_sprite : write_actor)(all->to, tile_of(all, p), p);
    }
}

// Equal neighbours in a row become one box.
static void write_colliders(looks *all)
{
    const tiled_map *m = all->map;
    if (m->colliders.count)
        fputs("\n# Collision that has no art, or differs from it\n", all->to);
    for (int at = 0; at < m->colliders.count; at++) {
        collider joined = m->colliders.items[at];
        for (; at + 1 < m->colliders.count; at++) {
            const collider next = m->colliders.items[at + 1];
            if (next.role != joined.role || next.area.left != joined.area.right || next.area.top != joined.area.top ||
                next.area.bottom != joined.area.bottom)
                break;
            joined.area.right = next.area.right;
        }
        write_box(all->to, looks_invisible(all, joined.role), joined.area, 1);
    }
}

// The sun is nearly behind the viewer, so that the fronts of blocks keep exactly the colours of their art.
static void write_header(tiled_map *m, FILE *to)
{
    const char *slash = strrchr(m->job->map_path, '/');
    const sl_color background = node_color(m->job, m->root, "backgroundcolor", 0);
    if (background >> 24 != 0 && background >> 24 != 255)
        job_omit(m->job, "the alpha of the background colour");
    fputs("sightline-level 1", to);
    write_comment(m->job, to, "Imported from ", slash ? slash + 1 : m->job->map_path);
    fprintf(to, "sky #%06x\nsun 0,1,2\n", (unsigned)(background >> 24 ? background : DEFAULT_SKY) & 0xFFFFFF);
    if (m->start_reason)
        fprintf(to, "start at=%.12g,%.12g\n", tidy(m->start.x), tidy(m->start.y));
    fputc('\n', to);
}

void write_level(tiled_map *m, FILE *to)
{
    looks all = {.map = m, .to = to};
    write_header(m, to);
    EACH (const piece, p, m->pieces) // so that all tiles are defined at the top
        tile_of(&all, p);
    EACH (const collider, c, m->colliders)
        looks_invisible(&all, c->role);
    EACH (const layer, l, m->layers)
        if (l->piece_count)
            write_layer(&all, l);
    write_colliders(&all);
}
