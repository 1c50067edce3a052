// Where the player would stand if play began at the pointer, and how far a jump would go from there.
#pragma once

#include "editor/tools/workbench.h"

// False, leaving `feet` alone, if the player's layer is not in sight at the pointer.
bool reach_find_feet(const workbench *bench, sl_vec3 *feet);

// How far the player's feet go in the given tick, from 1, of a full running jump to the right.
sl_vec3 reach_jump_step(int tick);
