#include "import/looks.h"

#include <ctype.h>
#include <string.h>

enum { MAX_TILES = 65535, MAX_STEM = 36, OPACITY_STEPS = 1000 };

// Compared as bytes, so it has no padding.
typedef struct look {
    map_tile *tile; // NULL is invisible
    uint32_t tint;
    int32_t opacity;
    uint16_t flips, role, is_block, is_still;
} look;

// A tile is mirrored and then turned anticlockwise.
static const char *const FLIP_KEYS[FLIP_COUNT] = {
    [0] = "",
    [FLIP_HORIZONTAL] = " mirrored=yes",
    [FLIP_VERTICAL] = " mirrored=yes turn=180",
    [FLIP_HORIZONTAL | FLIP_VERTICAL] = " turn=180",
    [FLIP_DIAGONAL] = " mirrored=yes turn=90",
    [FLIP_DIAGONAL | FLIP_HORIZONTAL] = " turn=270",
    [FLIP_DIAGONAL | FLIP_VERTICAL] = " turn=90",
    [FLIP_DIAGONAL | FLIP_HORIZONTAL | FLIP_VERTICAL] = " mirrored=yes turn=270",
};

// Only letters, digits and dashes come from the map, so the dot before a number makes a name that no other can be.
static const char *unique_name(looks *all, const char *wanted)
{
    job *j = all->map->job;
    char *stem = job_format(j, "%.*s", MAX_STEM, *wanted ? wanted : "tile");
    for (char *at = stem; *at; at++)
        *at = isalnum((unsigned char)*at) || *at == '-' ? *at : '_';
    const int uses = ++*table_at(j, &all->name_uses, stem, strlen(stem));
    return uses == 1 ? stem : job_format(j, "%s.%d", stem, uses);
}

static void write_rect(FILE *to, const char *key, sl_rect r)
{
    fprintf(to, " %s=%d,%d,%d,%d", key, r.x, r.y, r.width, r.height);
}

static void write_still(looks *all, look l)
{
    art *a = &l.tile->art;
    const silhouette *shape = art_silhouette(all->map->job, a, (flips)l.flips);
    fputs(" image=", all->to);
    write_word(all->to, a->picture.path);
    if (a->rect.width != a->picture.image.width || a->rect.height != a->picture.image.height)
        write_rect(all->to, "rect", a->rect);
    if (l.is_block && shape->flat) {
        write_rect(all->to, "top", shape->surface);
        write_rect(all->to, "bottom", shape->underside);
    }
    if (a->picture.key)
        fprintf(all->to, " key=#%06x", (unsigned)a->picture.key & 0xFFFFFF);
    if (~l.tint)
        fprintf(all->to, " color=#%06x", (unsigned)l.tint & 0xFFFFFF);
    fputs(FLIP_KEYS[l.flips], all->to);
    if (shape->soft || l.opacity < OPACITY_STEPS)
        fprintf(all->to, " opacity=%g", (double)l.opacity / OPACITY_STEPS);
}

static const char *name_of(looks *all, look l);

// Defines the frames, and gives the keys that show them in turn.
static const char *animation_keys(looks *all, look l)
{
    job *j = all->map->job;
    const char *names = "", *times = "";
    EACH (const map_frame, frame, l.tile->frames) {
        look still = l;
        still.tile = frame->tile;
        still.role = ROLE_DECOR;
        still.is_still = true;
        names = job_format(j, "%s,%s", names, name_of(all, still));
        times = job_format(j, "%s,%.10g", times, frame->seconds);
    }
    return job_format(j, " frames=%s seconds=%s", names + 1, times + 1);
}

static const char *define(looks *all, look l)
{
    job *j = all->map->job;
    const char *keys = !l.tile ? " opacity=0" : l.is_still ? NULL : animation_keys(all, l);
    if (all->names.count == MAX_TILES)
        job_fail(j, "%s: the level would be over the limit of %d different tiles", j->map_path, MAX_TILES);
    const char *name = unique_name(all, l.tile ? l.tile->name : job_format(j, "unseen-%s", role_name(l.role)));
    fprintf(all->to, "tile %s%s", name, keys ? keys : "");
    if (!keys)
        write_still(all, l);
    fputc('\n', all->to);
    if (l.role != ROLE_SOLID)
        fprintf(all->to, "physics %s %s\n", name, role_name(l.role));
    return name;
}

static const char *name_of(looks *all, look l)
{
    job *j = all->map->job;
    int number = *table_at(j, &all->numbers, &l, sizeof l);
    if (!number) {
        const char *name = define(all, l);
        *APPEND(j, all->names) = name;
        number = *table_at(j, &all->numbers, &l, sizeof l) = all->names.count;
    }
    return all->names.items[number - 1];
}

const char *looks_of_piece(looks *all, const piece *p)
{
    return name_of(all, (look){.tile = p->tile,
                               .tint = all->map->layers.items[p->layer].tint,
                               .opacity = (int32_t)lroundf(p->opacity * OPACITY_STEPS),
                               .flips = (uint16_t)p->flips,
                               .role = (uint16_t)(p->collides ? p->meaning.role : ROLE_DECOR),
                               .is_block = p->form <= AS_BOX,
                               .is_still = p->tile->frames.count == 0});
}

const char *looks_invisible(looks *all, import_role role)
{
    return name_of(all, (look){.role = (uint16_t)role});
}
