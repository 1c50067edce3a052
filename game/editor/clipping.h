// A selection as text for the clipboard. It is a whole level, with the tiles that it needs, so any level can take it.
#pragma once

#include "editor/selection.h"

// To free(); NULL if memory ran out.
char *clipping_copy(const selection *s, const draft *d);

// Adds it to the open step and selects it, with its lowest corner at `corner` or, given NULL, where it was.
// It keeps its depth. A tile whose name is taken by another look is renamed.
void clipping_paste(selection *s, draft *d, const char *text, const sl_cell *corner);

// `wanted`, or that with a number, whichever no line of this kind has for the key.
path unused_name(const document *doc, line_kind kind, const char *key, const char *wanted);
