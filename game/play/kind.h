// What sorts of actor there are. A kind is one constant: its properties, its look and its behaviour.
// docs/actors.md shows how to add one.
#pragma once

#include "play/art.h"
#include "play/property.h"

typedef struct world world;
typedef struct actor actor;
typedef struct painter painter;

// Every kind has these properties first, and its own from OWN_PROPERTIES on.
enum { ACTOR_AT, ACTOR_NAME, ACTOR_OPENS, ACTOR_TILE, ACTOR_SIZE, OWN_PROPERTIES, MAX_PROPERTIES = OWN_PROPERTIES + 4 };

typedef enum actor_form {
    FORM_SPRITE,
    FORM_SOLID, // a box that blocks, pushes and carries
    FORM_LEDGE, // a box that only carries
} actor_form;

typedef void actor_function(world *w, actor *a);

typedef struct actor_kind {
    const char *name, *help;
    property properties[MAX_PROPERTIES]; // by index, from OWN_PROPERTIES; ask kind_property for all of them
    const char *size;                    // the default of size=
    actor_form form;
    clip look;
    clip parts[2];       // further art, for `paint`
    int ticks_per_frame; // if not 0, the look cycles by itself
    double margin;       // how far inside its sprite's sides and top the body is
    int health;          // above 0 makes it an enemy: it hurts, can be shot, and a click locks on to it
    bool ends_level;
    const char *verb; // what the hover says a click would do

    // Any may be NULL.
    actor_function *begin; // when the level starts; for a living enemy, also when the player returns
    actor_function *tick;  // while the player is near
    actor_function *touch; // while the player overlaps it
    actor_function *click;
    void (*paint)(painter *p, const actor *a); // adds scenery around it
} actor_kind;

// Each gives NULL where there is none, so the first two can be counted through from 0.
const actor_kind *kind_at(int index);
const property *kind_property(const actor_kind *kind, int index);
const actor_kind *kind_named(const char *name);

// The text of a property's default for this kind.
const char *kind_default(const actor_kind *kind, int index);
