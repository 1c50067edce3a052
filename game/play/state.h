// All that changes while a level is played, as plain data. world.h starts it and steps it; the files beside this one
// each work on one of its parts. A variable that points to the world is called `game`.
#pragma once

#include "pick/allowance.h"
#include "play/aids.h"
#include "play/buttons.h"
#include "play/plan.h"
#include "play/sounds.h"
#include "play/tuning.h"

#include <sightline/follow.h>
#include <sightline/pick.h>
#include <sightline/runner.h>

enum { MAX_SHOTS = 96, MAX_PARTICLES = 192, MAX_ORDERS = 32, ACTOR_MEMORY_SLOTS = 6 };

// The least time from one flash of anything large to its next. Over three a second can bring on a seizure.
enum { FLASH_PERIOD_TICKS = 21 };

typedef struct ghost_run ghost_run;

// What the player and the actors move and collide as.
typedef sl_body body;

struct actor {
    const actor_kind *kind;
    const property_value *values; // the plan's
    body body;

    sl_tile look;                    // its first frame
    sl_tile extras[MAX_EXTRA_CLIPS]; // the first frame of each of its kind's extras
    int frame;
    int flash;      // ticks left of turning white after a hit
    int flash_rest; // and until it may do so again

    int health;
    bool shielded; // plain shots bounce off
    bool immune;   // all shots do
    bool done;     // pressed, taken, lit or defeated
    bool asleep;   // for want of light; it cannot be clicked, and if it is a box it is not there
    bool gone;     // no longer shown or stepped

    double shine; // how far its light reaches, if it is a lamp

    // These three mean what the kind likes.
    int phase;
    int timer; // goes up by one before each `tick`
    double memory[ACTOR_MEMORY_SLOTS];

    // Several actors may share a name, and the first of them keeps the count for all.
    actor *opens;     // the first actor with the name in its opens=, or NULL
    actor *namesake;  // the first actor with its own name, or NULL if it has none
    int openers_left; // how many that open this name are not done
};

typedef enum stance {
    STANCE_FREE,
    STANCE_SLIDING,
    STANCE_ZIPPING,
    STANCE_HANGING,
    STANCE_DEFEATED,
    STANCE_WON,
} stance;

typedef struct player {
    body body;
    sl_runner runner;
    stance stance;
    int stance_ticks; // how long it has had that stance
    int health;
    int charge;    // how many ticks the shoot button has been held
    actor *lock;   // the enemy that shots home on, or NULL
    actor *zip;    // what it flies to or hangs from, or NULL
    bool is_flung; // it still has the speed of a flight

    hero_animation animation;
    int animation_start; // the tick on which it began

    // Each of these counts down the ticks that are left of it.
    int stun;       // the buttons do nothing
    int mercy;      // nothing hurts
    int reload;     // a press does not fire
    int arm_out;    // it is drawn shooting
    int fading_in;  // after a defeat
    int dull_shots; // a plain shot gives no light
} player;

// The art of shots and particles.
typedef enum effect {
    EFFECT_SHOT,
    EFFECT_CHARGED_SHOT,
    EFFECT_ENEMY_SHOT,
    EFFECT_EXPLOSION,
    EFFECT_SPARK,
    EFFECT_DUST,
    EFFECT_COUNT,
} effect;

// What shots and particles have in common: a sprite that flies for a while.
typedef struct flight {
    sl_vec3 at, was; // of its centre
    sl_vec3 velocity;
    effect effect;
    double size;
    int age, life; // in ticks; it is there while its age is under its life
} flight;

typedef enum shot_kind { SHOT_PLAIN, SHOT_CHARGED, SHOT_ENEMY } shot_kind;

typedef struct shot {
    flight flight;
    shot_kind kind;
    actor *target; // what it homes on, or NULL
    bool is_dull;  // it gives no light
} shot;

// It is only for looks, and meets nothing.
typedef struct particle {
    flight flight;
    sl_tile tile; // if not 0, shown in place of the effect
    double gravity;
    bool flies_to_player;
} particle;

typedef enum order_kind { ORDER_CLICK, ORDER_DRAG, ORDER_RELEASE } order_kind;

// What a use of the pointer came to, waiting for the next tick.
typedef struct order {
    order_kind kind;
    sl_hit hit; // of a click
    sl_ray ray; // of a drag
} order;

// A block or a box that a click has broken, and all that is needed to put it back.
typedef struct rubble {
    sl_object object;
    sl_box box;
} rubble;

typedef struct tally {
    int coins, gems, ticks, defeats;
} tally;

struct world {
    sl_scene *scene;
    const plan *plan;
    feel feel;      // the plan's, with every setting filled in
    sl_space space; // the scene and the movers
    int tick;
    buttons held;
    buttons pressed; // held in this tick, and not in the last
    sounds heard;    // in the last tick
    tally tally;
    aids aids;
    uint64_t random;

    bool has_player;
    player player;
    sl_follower camera;
    sl_vec3 steady_was;    // what that looked at a tick ago, but for the shake
    double peek, peek_was; // how far the camera is swung to the right, in degrees, and how far it was a tick ago
    sl_vec3 checkpoint;    // where the player returns
    double pit;            // below this height all is lost

    actor *actors; // in the plan's order
    int actor_count;
    sl_mover *movers; // those of them that are boxes; `space` has their count

    actor *dragged; // the mover that the pointer holds, or NULL
    sl_vec3 grip;   // where it was taken hold of, from its place
    sl_vec3 pull;   // the place that the pointer asks it to take

    // Actors set these two afresh on each tick.
    const actor *boss;     // while it fights, the camera frames it and the HUD shows its health
    const char *sign_text; // of the sign that the player is at

    const actor *last_boss; // `boss` as the last tick left it, for actors that come before it

    shot shots[MAX_SHOTS];
    particle particles[MAX_PARTICLES];
    int oldest_particle;
    order orders[MAX_ORDERS];
    int order_count;
    SL_ARRAY(rubble) broken;

    // The first tile of each piece of the game's own art.
    sl_tile hero_tile, shadow_tile;
    sl_tile effect_tiles[EFFECT_COUNT];
    hero_layout hero_layout;
    const ghost_run *ghost; // to show, or NULL; it is borrowed, and changes nothing

    // The world's part of the scene. Actor N is the first sprite or box plus N, and all else that is posed follows.
    int first_sprite, sprite_end;
    int first_box, box_end;
    int first_light, light_end;
    sl_color night; // the level's own ambient light, which lit lamps add to

    sl_allowance *sight; // for all the lines of sight of the tick that is running, or NULL between ticks

    world *past; // for world_remember, with actors of its own
};

static inline void world_sound(world *game, sound which)
{
    game->heard |= sound_bit(which);
}

// For counters of the ticks that are left, which stop at 0.
static inline void count_down(int *ticks)
{
    if (*ticks > 0)
        (*ticks)--;
}
