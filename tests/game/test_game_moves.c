// How the player moves, in small levels driven by buttons alone.
#include "support/support.h"

#include "play/actor.h"

enum {
    LEFT = 1 << BUTTON_LEFT,
    RIGHT = 1 << BUTTON_RIGHT,
    UP = 1 << BUTTON_UP,
    DOWN = 1 << BUTTON_DOWN,
    JUMP = 1 << BUTTON_JUMP,
    SHOOT = 1 << BUTTON_SHOOT,
    SLIDE = 1 << BUTTON_SLIDE
};

static level_file loaded;
static world *w;

static void end_world(void)
{
    world_destroy(w);
    level_free(&loaded);
}

// The floor's top is at 0, from -20 to 20, and the player starts at 0.5.
static const body *begin(const char *statements)
{
    char text[8192];
    snprintf(text, sizeof text,
             "sightline-level 1\ntile a\ntile ledge\ntile ladder\ntile spikes\nphysics ledge one-way\n"
             "physics ladder ladder\nphysics spikes hazard\nfill a -20,-1,0 19,-1,0\nstart at=0.5,0\n%s",
             statements);
    write_text("moves.level", text);
    end_world();
    assert_true(level_load(&loaded, "moves.level", NULL));
    w = world_create(loaded.scene, &loaded.plan, &loaded.plan.start, NULL);
    assert_non_null(w);
    return &w->player.body;
}

// Returns the greatest height reached.
static double hold(buttons held, int ticks)
{
    double highest = -HUGE_VAL;
    for (; ticks > 0; ticks--) {
        world_step(w, held);
        highest = fmax(highest, w->player.body.at.y);
    }
    return highest;
}

TEST(runs_at_once_and_jumps_as_high_as_the_button_is_held)
{
    const body *b = begin("");
    hold(RIGHT, 3);
    assert_near(b->velocity.x, TUNING.run_speed, 1e-9);
    assert_near(hold(JUMP, 60), 3.2, 0.15);
    hold(0, 1);
    hold(JUMP, 2);
    assert_near(hold(0, 60), 1, 0.3);
}

TEST(runs_up_a_low_step_but_not_a_high_one)
{
    const body *b = begin("box a min=2,0,0 max=9,0.25,1\nbox a min=2.25,0,0 max=9,0.5,1\nbox a min=4,0,0 max=9,1,1\n");
    hold(RIGHT, 60);
    assert_near(b->at.y, 0.5, 1e-9);
    assert_near(b->at.x, 4 - TUNING.width / 2, 1e-9);
}

TEST(a_jump_may_be_a_tenth_of_a_second_late_or_early)
{
    for (int ticks = 5; ticks <= 8; ticks += 3) {
        const body *b = begin("start at=19,0");
        while (b->grounded)
            hold(RIGHT, 1);
        hold(0, ticks - 1);
        assert_int_equal(hold(JUMP, 20) > 1, ticks == 5);

        b = begin("start at=0,5");
        while (!b->grounded)
            hold(0, 1);
        const int landing = w->tick;
        begin("start at=0,5");
        hold(0, landing - ticks);
        hold(JUMP, ticks);
        assert_int_equal(hold(JUMP, 20) > 1, ticks == 5);
    }
}

TEST(a_head_slips_round_a_corner_but_not_a_ceiling)
{
    begin("block a 1,2,0\nstart at=0.9,0");
    assert_true(hold(JUMP, 30) > 3);
    begin("block a 1,2,0\nstart at=1.3,0");
    assert_true(hold(JUMP, 30) < 1);
}

TEST(only_a_slide_passes_a_low_gap_and_it_never_ends_inside)
{
    const body *b = begin("fill a 2,1,0 12,5,0");
    hold(RIGHT, 60);
    assert_true(b->at.x < 2);
    hold(SLIDE, 90);
    assert_true(b->at.x > 13);
    assert_int_equal(w->player.stance, STANCE_FREE);
}

TEST(ladders_and_ledges_are_passed_upward_stood_on_and_left_downward)
{
    const body *b = begin("fill ladder 0,0,0 0,4,0");
    hold(UP, 90);
    assert_true(b->grounded && fabs(b->at.y - 5) < 1e-6);
    hold(DOWN, 90);
    assert_true(b->grounded && fabs(b->at.y) < 1e-6);
    b = begin("block ledge 0,1,0");
    hold(JUMP, 60);
    assert_near(b->at.y, 2, 1e-6);
    hold(DOWN, 1);
    hold(DOWN | JUMP, 40);
    assert_near(b->at.y, 0, 1e-6);
}

TEST(a_platform_carries_its_rider_both_ways)
{
    const body *b = begin("actor platform at=0.5,2,0.5 move=8,5 speed=9\nstart at=0.5,2.5");
    for (int tick = 0; tick < 400; tick++) {
        hold(0, 1);
        assert_near(sl_length(sl_sub(b->at, w->actors[0].body.at)), 0.5, 1e-6);
    }
}

TEST(spikes_and_pits_send_the_player_back_to_the_checkpoint)
{
    for (int spikes = 0; spikes < 2; spikes++) {
        const body *b =
            begin(spikes ? "actor checkpoint at=4,0,0.5\nblock spikes 8,0,0" : "actor checkpoint at=4,0,0.5");
        while (w->player.stance != STANCE_DEFEATED && w->tick < 600)
            hold(RIGHT, 1);
        assert_int_equal(b->at.x < 9, spikes);
        hold(0, TICKS_PER_SECOND);
        assert_near(b->at.x, 4, 1e-9);
        assert_int_equal(w->player.health, TUNING.health);
    }
}

TEST(a_hit_knocks_back_once_and_a_charge_beats_armour)
{
    const body *b = begin("actor beetle at=1,0,0.5 speed=0");
    hold(0, 30);
    assert_int_equal(w->player.health, TUNING.health - 1);
    assert_true(b->at.x < 0);
    begin("actor turret at=6,0,0.5 seconds=60");
    hold(SHOOT, TUNING.charge_ticks);
    assert_int_equal(w->actors[0].health, 4);
    hold(0, 30);
    assert_true(w->actors[0].gone);
}

// A closed room of clutter and of doors that slam to and fro, some faster than a block a tick.
static void begin_random_room(void)
{
    char text[4096] = "fill a -7,0,0 -7,9,0\nfill a 7,0,0 7,9,0\nfill a -7,9,0 7,9,0\nactor switch at=0,0,-9 opens=d\n";
    for (int thing = 0; thing < 16; thing++) {
        const size_t used = strlen(text);
        const int x = (2 + random_below(5)) * (thing % 2 ? 1 : -1), y = random_below(8);
        const int across = random_below(17) - 8, up = random_below(9) - 4;
        if (thing < 11)
            snprintf(text + used, sizeof text - used, "block a %d,%d,0\n", x, y);
        else
            snprintf(text + used, sizeof text - used, "actor %s at=%d,%d,0.5 size=1.5,1 name=d move=%d,%d speed=%d\n",
                     thing < 15 ? "door" : "platform", x, y, across, up, thing % 2 ? 5 : 300);
    }
    begin(text);
}

TEST(nothing_ever_puts_the_player_in_or_through_a_wall)
{
    for (uint64_t seed = 0; seed < 150; seed++) {
        seed_random(seed);
        begin_random_room();
        const body *b = &w->player.body;
        for (buttons held = 0; w->tick < 900; hold(held, 1)) {
            held = w->tick % 9 ? held : (buttons)random_below(1 << BUTTON_COUNT);
            w->actors[0].done ^= random_below(40) == 0;
            if (random_below(100) == 0)
                w->player.body.velocity = random_point(sl_vec(-900, -900, 0), sl_vec(900, 900, 0));
            if (world_blocks(w, body_box(b)) || fabs(b->at.x) > 7 || b->at.y < -1e-6 || b->at.y > 9)
                fail_msg("seed %d, tick %d: at %g,%g", (int)seed, w->tick, b->at.x, b->at.y);
        }
    }
}

RUN_TESTS(T(runs_at_once_and_jumps_as_high_as_the_button_is_held), T(runs_up_a_low_step_but_not_a_high_one),
          T(a_jump_may_be_a_tenth_of_a_second_late_or_early), T(a_head_slips_round_a_corner_but_not_a_ceiling),
          T(only_a_slide_passes_a_low_gap_and_it_never_ends_inside),
          T(ladders_and_ledges_are_passed_upward_stood_on_and_left_downward), T(a_platform_carries_its_rider_both_ways),
          T(spikes_and_pits_send_the_player_back_to_the_checkpoint),
          T(a_hit_knocks_back_once_and_a_charge_beats_armour), T(nothing_ever_puts_the_player_in_or_through_a_wall))
