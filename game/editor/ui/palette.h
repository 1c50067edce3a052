// The panel on the left: all that the brush can hold.
#pragma once

#include "editor/ui/files.h"
#include "editor/ui/swatches.h"

void palette_draw(editor_desk *desk, editor_files *files, swatch_cache *swatches, sl_rect panel);
