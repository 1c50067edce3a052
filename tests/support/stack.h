// A stack is very many triangles in one place, where a pick is slow. Each has the corners -1,-1 and 1,-1 and 0,1.
#pragma once

// Writes stack.obj, and returns the statements for so many thousand triangles of the tile `stack`. `options` go on each
// mesh. The text lasts until the next call.
const char *stack_statements(int thousands, const char *options);
