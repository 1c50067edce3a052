// A typed setting of an actor, and how its value is read from text. Level files and the editor share this one parser.
#pragma once

#include <sightline/scene.h>

enum { TEXT_BYTES = 160 }; // with the closing zero

// Each type says which member of property_value holds it.
typedef enum property_type {
    PROPERTY_NUMBER, // in `number`
    PROPERTY_POINT,  // X,Y,Z in `point`: a place in the level
    PROPERTY_OFFSET, // X,Y in `point`: a way from the actor's place
    PROPERTY_SIZE,   // W,H in `point`
    PROPERTY_NAME,   // in `text`: what links call this actor
    PROPERTY_LINK,   // in `text`: the name of other actors
    PROPERTY_TEXT,   // in `text`
    PROPERTY_CHOICE, // in `choice`: a position among `choices`
    PROPERTY_TILE,   // in `tile`; 0 is none
} property_type;

typedef struct property {
    const char *key;
    property_type type;  // a number, if it is left out
    const char *initial; // the default, as text
    const char *help;
    double least, most;  // of each number
    const char *choices; // such as "left|right"
} property;

typedef union property_value {
    char text[TEXT_BYTES];
    double number;
    sl_vec3 point;
    int choice;
    sl_tile tile;
} property_value;

// Leaves `value` alone on failure. `scene` is needed only to name a tile.
bool property_parse(const property *setting, const sl_scene *scene, const char *text, property_value *value,
                    sl_error *error);
