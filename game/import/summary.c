// What was decided, and what had no equivalent.
#include "import/map.h"

static const char *const REASONS[EVIDENCE_COUNT] = {
    [BY_FLAG] = "flag",
    [BY_PROPERTY] = "property",
    [BY_CLASS] = "class",
    [BY_NAME] = "object's name",
    [BY_LAYER_NAME] = "layer's name",
    [BY_IMAGE_NAME] = "image's name",
    [BY_SHAPES] = "collision shapes",
    [BY_COVER] = "under a collision layer",
    [BY_GUESS] = "a guess; see --solid and --decor",
};

static void print_line(FILE *to, char *text)
{
    make_printable(text);
    fputs(text, to);
}

static void write_layer(const tiled_map *m, const layer *l, FILE *to)
{
    int counts[ROLE_COUNT][EVIDENCE_COUNT] = {{0}};
    for (int at = l->first_piece; at < l->first_piece + l->piece_count; at++) {
        const piece *p = &m->pieces.items[at];
        if (p->meaning.role != ROLE_DECOR)
            counts[p->meaning.role][p->meaning.by]++;
        else if (p->form != AS_NOTHING)
            counts[ROLE_DECOR][BY_NOTHING]++;
    }
    char text[128];
    snprintf(text, sizeof text, "  %s '%.80s':", l->visible ? "layer" : "hidden layer", l->name);
    print_line(to, text);
    const char *comma = "";
    for (import_role role = ROLE_SOLID; role < ROLE_COUNT; role++)
        for (evidence by = BY_FLAG; by < EVIDENCE_COUNT; by++)
            if (counts[role][by]) {
                fprintf(to, "%s %d %s (%s)", comma, counts[role][by], role_name(role), REASONS[by]);
                comma = ",";
            }
    if (counts[ROLE_DECOR][BY_NOTHING])
        fprintf(to, "%s %d decor at z=%.2f", comma, counts[ROLE_DECOR][BY_NOTHING], l->z);
    else if (!*comma)
        fputs(l->piece_count ? " left out" : " empty", to);
    fputc('\n', to);
}

void write_summary(const tiled_map *m, FILE *to)
{
    fputs("Decided:\n", to);
    EACH (const layer, l, m->layers)
        write_layer(m, l, to);
    char text[200] = "  start: none, since there is nothing safe to stand on; see --solid and --start";
    if (m->start_reason)
        snprintf(text, sizeof text, "  start: %g,%g (%s)", m->start.x, m->start.y, m->start_reason);
    print_line(to, text);
    fputs(m->job->omissions.count ? "\nWithout an equivalent:\n" : "\n", to);
    EACH (const omission, o, m->job->omissions)
        fprintf(to, o->times > 1 ? "  %s (%d times)\n" : "  %s\n", o->text, o->times);
}
