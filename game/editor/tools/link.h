// Two tools for an actor's properties that are set in the scene. The interface hands them a drag; they have no buttons.
#pragma once

#include "editor/tools/tool.h"

// A click names the actor that bench->linking opens.
extern const editor_tool LINK_TOOL;

// A drag of the handle at the far end of an actor's rail sets where it moves to.
extern const editor_tool RAIL_TOOL;
