// A stack is very many triangles in one place, where a pick is slow. Each has the corners -1,-1 and 1,-1 and 0,1.
#pragma once

// Writes stack.obj, and returns `before` followed by the statements for so many thousand triangles of the tile `stack`.
// `options` go on each mesh. The text lasts until the next call.
const char *with_stack(const char *before, int thousands, const char *options);
