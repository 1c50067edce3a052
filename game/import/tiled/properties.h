// What a node's custom properties and class say about its role. This is the only place that reads them.
//
// Each node is judged alone. object.c chooses between an object and its template, and stages/roles.c between an object
// and its tile.
#pragma once

#include "import/files/node.h"
#include "import/tiled/meaning.h"

// Properties and classes that say nothing are listed as having no equivalent.
map_meaning properties_meaning(import_job *job, const map_node *node);

// Lists them all as having no equivalent. This is for the map and its tilesets, whose properties mean nothing here.
void properties_omit_all(import_job *job, const map_node *node);
