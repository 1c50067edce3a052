// Every number that sets how the game feels. Lengths are in blocks, speeds in blocks a second, and times in ticks.
// An actor's own numbers are the properties of its kind.
#pragma once

enum { TICKS_PER_SECOND = 60 };
#define TICK_SECONDS (1.0 / TICKS_PER_SECOND)

typedef struct tuning {
    double width, height, slide_height;
    double run_speed, acceleration, climb_speed, slide_speed;
    double gravity, jump_speed, released_jump_speed, fall_speed, corner_reach, step_height;
    int coyote_ticks, buffer_ticks, slide_ticks, drop_ticks;

    int health, stun_ticks, mercy_ticks, respawn_ticks;
    double knockback_speed, knockback_lift, hazard_margin, pit_depth;

    int reload_ticks, charge_ticks, shot_ticks, enemy_shot_ticks, shot_damage, charged_damage;
    double shot_speed, lock_range, wake_range, drag_speed;

    double camera_distance, camera_rise, camera_fov, camera_height, look_ahead, look_speed;
    double camera_slack_up, camera_slack_down, camera_ease_x, camera_ease_y;

    double forgiveness; // as a share of the frame's shorter side
    double stick_speed; // of the pointer, in the frame's shorter sides a second
} tuning;

extern const tuning TUNING;
