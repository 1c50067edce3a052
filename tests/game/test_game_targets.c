// Stepping through what can be clicked, with no mouse and no stick.
#include "support/support.h"

#include "menu/actions.h"
#include "play/follow.h"
#include "play/pose.h"
#include "screen/pointing.h"
#include "support/arcade.h"

static aim under_pointer(void)
{
    const stage *display = &application.stage;
    if (!display->has_pointer)
        return (aim){0};
    return aim_exactly(application.session.world, &display->camera, display->pointer_x, display->pointer_y);
}

static actor *next_target(void)
{
    tap_key("Tab");
    return under_pointer().actor;
}

TEST(each_thing_in_sight_has_a_turn_and_the_important_come_first)
{
    world *game = open_own_level("actor coin at=2,1,0.5\n"
                                 "actor turret at=12,0,0.5\n"
                                 "actor switch at=8,3,-2\n"
                                 "actor switch at=4,3,-2\n"
                                 "actor switch at=-5,3,-2\n" // hidden by the wall
                                 "fill a -8,1,-1 -3,6,-1\n"
                                 "actor switch at=60,3,-2\n"); // out of the frame
    const int order[] = {3, 2, 1, 0, 3, 2};
    for (int turn = 0; turn < SL_LENGTH(order); turn++)
        assert_ptr_equal(next_target(), &game->actors[order[turn]]);
    close_app();
}

TEST(a_sliver_is_enough_and_the_click_is_exact_again_on_replay)
{
    world *game = open_own_level("actor switch at=2.5,1.5,-1.1 size=3,3 opens=out\n"
                                 "actor exit at=0,0,0.5 name=out\n"
                                 "box a min=0,0,-1.05 max=3.3,6,-1\n"
                                 "box a min=3.4,0,-1.05 max=6,6,-1\n");
    application.settings.forgiving = false;
    assert_ptr_equal(next_target(), &game->actors[0]);
    tap_key("Return");
    assert_int_equal(game->player.stance, STANCE_WON);
    assert_false(application.stage.has_pointer);
    close_app();
    assert_contains(run_program("replay own.level own.replay")->out, "won");
    assert_contains(run_program("replay own.level own.replay --ignore-clicks")->out, "unfinished");
}

TEST(the_pointer_stays_on_its_target_through_a_run_and_a_peek_until_that_leaves_the_frame)
{
    world *game = open_own_level("actor switch at=6,3,-4\n");
    next_target();
    key_down("D");
    key_down("E");
    for (int frame = 0; frame < 60; frame++) {
        run_frames(1);
        assert_ptr_equal(under_pointer().actor, &game->actors[0]);
    }
    key_up("E");
    run_frames(200);
    assert_false(application.stage.has_pointer);
    close_app();
}

TEST(a_pad_breaks_a_block_with_two_buttons)
{
    const world *game = open_own_level("tile cracked\n"
                                       "physics cracked breakable\n"
                                       "block cracked 4,2,0\n");
    SDL_Joystick *pad = plug_in_pad();
    tap(pad, SDL_CONTROLLER_BUTTON_Y);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, SDL_JOYSTICK_AXIS_MAX);
    run_frames(3);
    assert_int_equal(game->broken.count, 1);
    close_app();
}

TEST(the_directions_drag_a_block_that_is_held_and_leave_the_player_be)
{
    const world *game = open_own_level("actor slider at=3,2,0.5 move=4,0\n"
                                       "actor slider at=-4,1,0.5 move=0,3\n");
    next_target();
    key_down("Return");
    hold_key("D", 24);
    run_frames(30);
    key_up("Return");
    run_frames(20);
    assert_near(game->actors[0].body.at.x, 5, 1e-9);

    next_target();
    key_down("Return");
    hold_key("W", 60);
    key_up("Return");
    run_frames(20);
    assert_near(game->actors[1].body.at.y, 4, 1e-9);
    assert_near(game->player.body.at.x, 0, 0);

    hold_key("D", 10);
    assert_true(game->player.body.at.x > 0.5);
    close_app();
}

// The shipped levels
// ---------------------------------------------------------------------------------------------------

enum { MOST_PRESSES = 6 };

static bool is_same_target(aim a, aim b)
{
    if (a.actor || b.actor)
        return a.actor == b.actor;
    return a.verb && b.verb && memcmp(&a.hit.object.cell, &b.hit.object.cell, sizeof a.hit.object.cell) == 0;
}

// With the world at the moment of the click. Nothing depends on what can be picked up or locked on to.
static void assert_key_could_click(const gesture *click)
{
    session *play = &application.session;
    world *game = play->world;
    world_pose(game, click->between);
    stage_aim(play->stage, follow_camera(game, click->between, click->width, click->height));
    sl_camera recorded;
    const sl_camera_desc desc = follow_camera(game, click->between, click->width, click->height);
    assert_true(sl_camera_make(&recorded, &desc, NULL));
    const aim wanted = aim_forgivingly(game, &recorded, click->x, click->y);
    if (!wanted.verb || (wanted.actor && wanted.actor->kind->touch) || strcmp(wanted.verb, "Lock on") == 0)
        return;

    play->targeting = (targeting){0};
    for (int presses = 1; presses <= MOST_PRESSES; presses++) {
        pointing_next_target(play);
        if (is_same_target(under_pointer(), wanted))
            return;
    }
    fail_msg("%s, tick %d: '%s' is over %d presses away", game->plan->title, game->tick, wanted.verb, MOST_PRESSES);
}

static void check_clicks_of_tick(const playhead *head, int tick)
{
    const replay *run = head->replay;
    for (int index = head->next_cue; index < run->cues.count && run->cues.items[index].tick == tick; index++) {
        const cue *each = &run->cues.items[index];
        if (each->kind == CUE_GESTURE && each->gesture.kind == ORDER_CLICK)
            assert_key_could_click(&each->gesture);
    }
}

TEST(every_click_that_wins_the_game_is_a_few_presses_away)
{
    forget_preferences();
    open_app((app_desc){0}, 640, 360);
    for (int number = 0; number < application.story.chapters.count; number++) {
        app_demonstrate(&application, number);
        run_frames(1);
        session *play = &application.session;
        do
            check_clicks_of_tick(&play->playback, play->world->tick);
        while (playhead_step(&play->playback, play->world));
        assert_int_equal(play->world->player.stance, STANCE_WON);
        assert_true(play->playback.clicks > 0);
    }
    close_app();
}

RUN_TESTS(T(each_thing_in_sight_has_a_turn_and_the_important_come_first),
          T(a_sliver_is_enough_and_the_click_is_exact_again_on_replay),
          T(the_pointer_stays_on_its_target_through_a_run_and_a_peek_until_that_leaves_the_frame),
          T(a_pad_breaks_a_block_with_two_buttons), T(the_directions_drag_a_block_that_is_held_and_leave_the_player_be),
          T(every_click_that_wins_the_game_is_a_few_presses_away))
