#include "level/visits.h"

// Levels rely on these two, so they may be raised but never lowered.
enum {
    LONG_ABSENCE = 6100, // in writes to chunks, by the statements between two visits
    VAST_WRITE = 12000,  // in chunks; a statement that writes to more counts as a return to each of them
};

// Making a chunk is counted elsewhere, so the first visit to one is no return.
enum { NEVER = INT32_MAX };

static void visit(sl_chunk_visits *visits, int32_t chunk, int32_t writes_before)
{
    if (writes_before - visits->latest.items[chunk] > LONG_ABSENCE)
        visits->returns++;
    visits->latest.items[chunk] = visits->writes;
}

bool sl_chunk_visits_note(sl_chunk_visits *visits, const sl_grid *grid, sl_error *error)
{
    while (visits->latest.count < grid->chunks.count)
        if (!SL_PUSH(visits->latest, NEVER, error))
            return false;

    const int32_t writes_before = visits->writes;
    visits->writes += grid->parts.count;
    visits->returns = 0;
    for (int32_t at = 0; at < grid->parts.count; at++) {
        const sl_chunk_part *part = &grid->parts.items[at];
        visit(visits, part->chunk, writes_before);
        for (int reached = 0; reached < part->reached_count; reached++)
            visit(visits, part->reached[reached], writes_before);
    }
    if (grid->parts.count > VAST_WRITE)
        visits->returns = sl_max(visits->returns, grid->parts.count);
    return true;
}

void sl_chunk_visits_free(sl_chunk_visits *visits)
{
    SL_ARRAY_FREE(visits->latest);
}
