#include "editor/model/line_set.h"

// Consecutive numbers fill one chunk after another, in the order in which a walk visits the cells.
static sl_cell cell_for(line_id id)
{
    return cell_of(id % 8, id / 8 % 8, id / 64);
}

int line_set_count(const line_set *set)
{
    return set->members.count;
}

bool line_set_has(const line_set *set, line_id id)
{
    return cell_map_get(&set->members, cell_for(id)) != 0;
}

void line_set_add(line_set *set, line_id id)
{
    cell_map_set(&set->members, cell_for(id), (uint32_t)id);
}

void line_set_remove(line_set *set, line_id id)
{
    cell_map_set(&set->members, cell_for(id), 0);
}

bool line_set_failed(const line_set *set)
{
    return set->members.failed;
}

bool line_set_next(const line_set *set, line_set_walk *walk)
{
    if (!cell_map_next(&set->members, &walk->position))
        return false;
    walk->id = (line_id)walk->position.value;
    return true;
}

void line_set_sort(line_set *set)
{
    cell_map_sort(&set->members);
}

line_set line_set_copy(const line_set *set)
{
    return (line_set){.members = cell_map_copy(&set->members)};
}

void line_set_free(line_set *set)
{
    cell_map_free(&set->members);
}
