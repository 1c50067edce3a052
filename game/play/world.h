// A level being played. It advances 60 ticks a second, and what happens depends only on the plan, the buttons held at
// each tick and the orders that clicks have given: never on the clock, the window or libm.
#pragma once

#include "play/plan.h"
#include "play/tuning.h"

#include <sightline/pick.h>

enum { MAX_SHOTS = 96, MAX_PARTICLES = 192, MAX_ORDERS = 32 };

#define BUTTON_CHOICES "left|right|up|down|jump|shoot|slide"
typedef enum button {
    BUTTON_LEFT,
    BUTTON_RIGHT,
    BUTTON_UP,
    BUTTON_DOWN,
    BUTTON_JUMP,
    BUTTON_SHOOT,
    BUTTON_SLIDE,
    BUTTON_COUNT
} button;
typedef unsigned buttons; // a bit for each

typedef enum sound {
    SOUND_JUMP,
    SOUND_LAND,
    SOUND_SLIDE,
    SOUND_SHOOT,
    SOUND_CHARGED,
    SOUND_BLAST,
    SOUND_HIT,
    SOUND_DEFLECT,
    SOUND_EXPLODE,
    SOUND_ENEMY_SHOT,
    SOUND_HURT,
    SOUND_DEFEAT,
    SOUND_COIN,
    SOUND_TREASURE,
    SOUND_LOCK,
    SOUND_SWITCH,
    SOUND_RUMBLE,
    SOUND_CHECKPOINT,
    SOUND_WIN,
    SOUND_MENU,
    SOUND_COUNT
} sound;
typedef unsigned sounds; // a bit for each

// A thing's place is the middle of its base. `was` is its place a tick ago, for drawing between ticks.
typedef struct body {
    sl_vec3 at, was, velocity;
    double width, height;
    bool grounded, facing_left;
} body;

struct actor {
    const actor_kind *kind;
    const property_value *values;
    body body;
    sl_tile look, parts[2];
    int frame, flash;
    int health;
    int phase, timer; // the kind's own; the timer counts up while the player is near
    double memory[4]; // the kind's own
    bool shielded;    // plain shots bounce off
    bool done;        // pressed, taken or defeated
    bool gone;
    actor *opens, *namesake; // the first actor with the name in opens=, and with its own name
    int waiting;             // how many that open this one are not done
};

typedef enum stance { STANCE_FREE, STANCE_SLIDING, STANCE_CLIMBING, STANCE_DEFEATED, STANCE_WON } stance;

typedef struct player {
    body body;
    stance stance;
    int stance_ticks, health, charge;
    int coyote, buffer, dropping, stun, mercy, reload, aiming; // ticks left
    bool rising;                                               // from a jump that letting go would cut short
    actor *lock;
} player;

typedef enum effect {
    EFFECT_SHOT,
    EFFECT_CHARGED_SHOT,
    EFFECT_ENEMY_SHOT,
    EFFECT_EXPLOSION,
    EFFECT_SPARK,
    EFFECT_DUST,
    EFFECT_COUNT
} effect;

// A shot or a particle, placed by its centre. It is there while its age is under its life.
typedef struct mote {
    sl_vec3 at, was, velocity;
    effect effect;
    sl_tile tile; // if not 0, shown in place of the effect
    double size, gravity;
    int age, life;
    actor *target; // of a locked shot
    bool homeward; // a particle that flies to the player
} mote;

typedef struct follower {
    sl_vec3 at, was, shake;
    double lead, level;
    int shaking;
} follower;

// What a click came to, waiting for the next tick.
typedef enum order_kind { ORDER_CLICK, ORDER_DRAG, ORDER_RELEASE } order_kind;
typedef struct order {
    order_kind kind;
    sl_hit hit; // of a click
    sl_ray ray; // of a drag
} order;

typedef struct rubble {
    sl_object object;
    sl_box box;
} rubble;

typedef struct tally {
    int coins, gems, ticks;
} tally;

struct world {
    sl_scene *scene;
    const plan *plan;
    int tick;
    buttons held, pressed;
    sounds heard; // in the last tick
    tally tally;
    uint64_t random;

    bool has_player;
    player player;
    follower camera;
    sl_vec3 checkpoint;
    double pit; // below this height all is lost

    actor *actors, **movers;
    int actor_count, mover_count;
    actor *dragged;
    sl_vec3 grip;       // where it was taken hold of, from its place
    sl_vec3 pull;       // the place that the pointer asks it to take
    const actor *boss;  // while it fights, the camera frames it and the HUD shows its health
    const char *notice; // the text of the sign that the player is at

    mote shots[MAX_SHOTS], particles[MAX_PARTICLES];
    int next_particle;
    order orders[MAX_ORDERS];
    int order_count;
    rubble *broken;
    int broken_count;

    sl_tile hero, shadow, effects[EFFECT_COUNT];
    int first_sprite, first_box; // actor N is this sprite or box plus N; the rest of what is posed follows
    int sprite_end, box_end;

    world *past; // for world_remember, with actors of its own
};

// Borrows the scene and the plan, neither of which others may change until world_destroy puts the scene back as it
// was (but for the game's tiles, and empty places for sprites and boxes). With no start there is no player, and the
// world is only for posing.
world *world_create(sl_scene *scene, const plan *p, const sl_vec3 *start, sl_error *error);
void world_destroy(world *w);

// One tick. It leaves the scene unfit to draw or pick until it is posed again.
void world_step(world *w, buttons held);

// Notes how things stand; and goes back to that, after which the scene must be posed again.
void world_remember(world *w);
void world_rewind(world *w);

static inline bool has_button(buttons set, button b)
{
    return set >> b & 1;
}

static inline void world_sound(world *w, sound s)
{
    w->heard |= 1U << s;
}
