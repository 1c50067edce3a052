// The numbers that set how the game feels. Lengths are in blocks, speeds in blocks a second, and times in ticks.
// An actor's own numbers are the properties of its kind.
#pragma once

enum { TICKS_PER_SECOND = 60 };
#define TICK_SECONDS (1.0 / TICKS_PER_SECOND)

typedef struct tuning {
    // The player's size.
    double width, height, slide_height;

    // Moving.
    double run_speed, climb_speed, slide_speed;
    double acceleration, gravity; // in blocks a second, each second
    double jump_speed;
    double released_jump_speed; // what a jump is cut to when its button is let go
    double fall_speed;          // the fastest fall
    double corner_reach;        // how far a jump slips aside to miss a corner
    double step_height;         // the highest step that can be walked up
    int coyote_ticks;           // how long after leaving the ground a jump still works
    int buffer_ticks;           // how long before landing a jump may be pressed
    int slide_ticks;
    int drop_ticks; // how long ledges let the player through, after down and jump

    // Getting hurt.
    int health;
    int stun_ticks;  // out of control after a hit
    int mercy_ticks; // safe from another hit
    int respawn_ticks;
    double knockback_speed, knockback_lift;
    double hazard_margin; // how far the player may reach into a hazard
    double pit_depth;     // how far below the level the player is lost

    // Shooting.
    int reload_ticks, charge_ticks;
    int shot_ticks, enemy_shot_ticks; // how long a shot flies
    int shot_damage, charged_damage;
    double shot_speed;
    double lock_range; // a lock breaks beyond this
    double wake_range; // enemies sleep beyond this

    // The camera.
    double camera_distance, camera_rise; // from its target to its eye
    double camera_fov;                   // in degrees
    double camera_height;                // of its target above the ground
    double look_ahead, look_speed;       // how far it leads the player, and how fast that changes sides
    double camera_slack_up, camera_slack_down;
    double camera_ease_x, camera_ease_y; // the share of the way to its goal that it goes in a tick

    // The pointer.
    double drag_speed;  // of a dragged block
    double forgiveness; // how far a click may miss, as a share of the frame's shorter side
    double stick_speed; // of a gamepad's pointer, in the frame's shorter sides a second
} tuning;

extern const tuning TUNING;
