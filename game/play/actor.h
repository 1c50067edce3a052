// What all actors do, and all that the file of a kind needs.
#pragma once

#include "play/body.h"
#include "play/player.h"
#include "play/pose.h"
#include "play/shots.h"

#define NUMBER_PROPERTY(key, initial, least, most, help) \
    { \
        key, PROPERTY_NUMBER, initial, help, least, most, NULL \
    }

// Puts it as the plan has it.
void actor_begin(world *w, actor *a);
void actor_step(world *w, actor *a);
void actor_damage(world *w, actor *a, bool charged);
void actor_defeat(world *w, actor *a);

// Whether everything that opens this actor's name is done. So it is if nothing does.
bool actor_is_open(const actor *a);

// What a click would do, or NULL.
const char *actor_verb(const actor *a);

// From its centre to the player's.
sl_vec3 actor_to_player(const world *w, const actor *a);
void actor_face_player(const world *w, actor *a);

// Flies a tick's way toward a place, through anything. Says whether it is there.
bool actor_fly(actor *a, sl_vec3 to, double speed);

static inline void actor_enter(actor *a, int phase)
{
    a->phase = phase;
    a->timer = 0;
}

static inline double actor_number(const actor *a, int index)
{
    return a->values[index].number;
}

static inline sl_vec3 actor_home(const actor *a)
{
    return a->values[ACTOR_AT].point;
}
