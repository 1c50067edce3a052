// Lines of sight, for the rules: what a lamp shines on, and what a watcher sees. Each is a pick, so whatever is drawn
// hides and holes do not. Only the level and its movers count, and never how the world was last posed for a frame.
#pragma once

#include "play/state.h"

bool sight_is_clear(const world *game, sl_vec3 from, sl_vec3 to);

// Whether a burning lamp has the point within its reach, and in sight.
bool sight_is_lit(const world *game, sl_vec3 point);

// For all the lines of one tick. Once it has run out, the rest count as blocked.
sl_allowance sight_allowance(void);
