// Peeking, lighting and zipping, and the watchers that see along a line.
#include "support/pictures.h"
#include "support/playing.h"
#include "support/stack.h"
#include "support/support.h"

#include "base/string.h"
#include "play/aim.h"
#include "play/follow.h"
#include "play/player.h"
#include "play/pose.h"
#include "play/sight.h"
#include "screen/button_input.h"

// Peeking -------------------------------------------------------------------------------------------------------------

static const char HIDDEN_SWITCH[] = "fill a -3,0,-3 3,5,-3\n"
                                    "actor switch at=3,0,-7\n";

static sl_vec3 place_in_frame(const world *game, sl_vec3 point)
{
    const sl_camera camera = camera_of(follow_camera(game, POSE_STEPS, 640, 360));
    sl_vec3 place;
    assert_true(sl_camera_project(&camera, point, &place));
    return place;
}

TEST(a_peek_swings_about_the_player_and_eases_back)
{
    const world *game = play_statements("");
    play_hold(NOTHING, 10);
    const sl_camera_desc at_rest = follow_camera(game, POSE_STEPS, 640, 360);
    const sl_vec3 feet = place_in_frame(game, game->player.body.at);

    play_hold(PEEK_RIGHT, 90);
    const sl_camera_desc swung = follow_camera(game, POSE_STEPS, 640, 360);
    const sl_vec3 way = sl_sub(swung.eye, swung.target);
    assert_near(way.x / way.z, 0.7002, 1e-4); // the tangent of 35 degrees
    assert_near(sl_length(sl_sub(place_in_frame(game, game->player.body.at), feet)), 0, 1e-6);

    play_hold(NOTHING, 5);
    assert_true(game->peek > 15 && game->peek < 35);
    play_hold(NOTHING, 120);
    assert_true(follow_camera(game, POSE_STEPS, 640, 360).eye.x == at_rest.eye.x);
}

TEST(a_click_made_while_peeking_is_picked_again_on_replay)
{
    play_statements(HIDDEN_SWITCH);
    assert_false(play_click(play_actor("switch", 0)));
    play_hold(PEEK_LEFT, 60);
    assert_false(play_click(play_actor("switch", 0)));
    play_hold(PEEK_RIGHT, 25); // it is still swinging
    assert_true(play_click(play_actor("switch", 0)));
    play_hold(NOTHING, 1);
    assert_true(replay_save(&played.tape, "peek.replay", NULL));

    world *again = play_statements(HIDDEN_SWITCH);
    assert_true(replay_load(&played.tape, "peek.replay", NULL));
    playhead head = {.replay = &played.tape};
    playhead_finish(&head, again);
    assert_true(play_actor("switch", 0)->done);
}

static int ticks_held(button_input *input, buttons wanted, int ticks)
{
    const settings chosen = settings_default();
    sl_input keys = {0};
    int count = 0;
    for (int tick = 0; tick < ticks; tick++)
        count += button_input_take(input, &keys, &chosen) == wanted;
    return count;
}

TEST(the_wheel_peeks_for_a_while_or_until_it_is_turned_back)
{
    button_input input = {0};
    button_input_wheel(&input, 1);
    assert_int_equal(ticks_held(&input, PEEK_RIGHT, 400), 180);
    button_input_wheel(&input, -1);
    assert_int_equal(ticks_held(&input, PEEK_LEFT, 20), 20);
    button_input_wheel(&input, 1);
    button_input_wheel(&input, 1);
    assert_int_equal(ticks_held(&input, NOTHING, 200), 200);
}

// Light ---------------------------------------------------------------------------------------------------------------

static void light_lamp(void)
{
    assert_true(play_click(play_actor("lamp", 0)));
    play_hold(NOTHING, 40);
}

TEST(a_lamp_wakes_only_what_it_reaches_and_sees)
{
    const world *game = play_statements("ambient #202020\n"
                                        "actor lamp at=0,3,-6 range=8\n"
                                        "actor sunflower at=5,3,-6\n"
                                        "actor sunflower at=9,3,-6\n"
                                        "actor sunflower at=-5,3,-6\n"
                                        "fill a -3,2,-7 -3,5,-6\n");
    play_hold(NOTHING, 10);
    assert_false(play_actor("sunflower", 0)->done);
    light_lamp();
    assert_true(play_actor("sunflower", 0)->done);
    assert_false(play_actor("sunflower", 1)->done);
    assert_false(play_actor("sunflower", 2)->done);

    world_pose(played.game, 0);
    const sl_light cast = sl_scene_light(game->scene, 0);
    assert_true(cast.shadows && cast.radius > 8 && cast.at.z == -6);
    assert_true(sl_scene_atmosphere(game->scene).ambient > 0xFF202020);
    world_destroy(played.game);
    played.game = NULL;
    assert_int_equal(sl_scene_atmosphere(played.level.scene).ambient, 0xFF202020);
}

TEST(a_bloom_bears_the_player_only_in_lamplight)
{
    const world *game = play_statements("actor lamp at=3,3,-4 seconds=3\n"
                                        "actor bloom at=0,1.5,0.5\n");
    play_hold(JUMP, 60);
    assert_near(game->player.body.at.y, 0, 1e-6);
    light_lamp();
    play_hold(JUMP, 60);
    assert_near(game->player.body.at.y, 2, 1e-6);
    play_hold(NOTHING, 180);
    assert_near(game->player.body.at.y, 0, 1e-6);
    assert_true(play_click(play_actor("lamp", 0)));
}

TEST(sight_passes_holes_and_actors_but_not_movers)
{
    world *game = play_statements("tile clear opacity=0.4\n"
                                  "sprite clear at=0,1,-2 size=2,2\n"
                                  "sprite a at=5,1,-2 size=2,2\n"
                                  "actor door at=10,0,-2\n"
                                  "actor coin at=15,0.5,-2\n");
    for (int posed = 0; posed < 2; posed++) {
        assert_true(sight_is_clear(game, sl_vec(0, 1, -5), sl_vec(0, 1, 3)));
        assert_false(sight_is_clear(game, sl_vec(5, 1, -5), sl_vec(5, 1, 3)));
        assert_true(sight_is_clear(game, sl_vec(5, 1, -5), sl_vec(5, 1, -3)));
        assert_false(sight_is_clear(game, sl_vec(10, 1, -5), sl_vec(10, 1, 3)));
        assert_true(sight_is_clear(game, sl_vec(15, 1, -5), sl_vec(15, 1, 3)));
        pose_clear(game);
    }
}

TEST(a_crowd_of_actors_does_not_hide_a_wall_from_sight)
{
    sl_string text = {0};
    for (int coin = 0; coin < 100; coin++)
        sl_string_format(&text, "actor coin at=0,0.5,%g\n", -2 - coin * 0.05);
    sl_string_add(&text, "block a 0,1,-12\n");
    const world *game = play_statements(sl_string_text(&text));
    sl_string_free(&text);
    assert_true(sight_is_clear(game, sl_vec(0.1, 1.1, -1), sl_vec(0.1, 1.1, -10)));
    assert_false(sight_is_clear(game, sl_vec(0.1, 1.1, -1), sl_vec(0.1, 1.1, -14)));
}

// Watchers ------------------------------------------------------------------------------------------------------------

TEST(a_watcher_with_sight_hurts_only_along_a_clear_line)
{
    const world *game = play_statements("actor watcher at=0,3,-7 sight=13 seconds=1\n"
                                        "fill a -1,0,-2 0,4,-2\n");
    play_hold(NOTHING, 600);
    assert_int_equal(game->player.health, TUNING.health);
    play_hold(RIGHT, 25); // out and back again, in less than its second
    play_hold(LEFT, 25);
    play_hold(NOTHING, 120);
    assert_int_equal(game->player.health, TUNING.health);
    play_hold(RIGHT, 25);
    play_hold(NOTHING, 70);
    assert_int_equal(game->player.health, TUNING.health - 1);
}

static void fire_charged_shot_at(const actor *enemy)
{
    assert_true(play_click(enemy));
    play_hold(SHOOT, TUNING.charge_ticks + 1);
    play_hold(NOTHING, 60);
}

TEST(lamplight_blinds_a_watcher_and_opens_it_to_fire)
{
    const world *game = play_statements("actor watcher at=0,3,-7 sight=13 seconds=4\n"
                                        "actor lamp at=4,3,-7\n");
    const actor *watcher = play_actor("watcher", 0);
    fire_charged_shot_at(watcher);
    assert_int_equal(watcher->health, watcher->kind->health);
    light_lamp();
    play_hold(NOTHING, 600);
    assert_int_equal(game->player.health, TUNING.health);
    fire_charged_shot_at(watcher);
    assert_true(watcher->gone);
}

// Zipping -------------------------------------------------------------------------------------------------------------

static void zip_for(int ticks)
{
    assert_true(play_click(play_actor("beacon", 0)));
    play_hold(NOTHING, ticks);
}

TEST(a_click_flies_the_player_to_a_beacon_to_hang_there)
{
    const player *hero = &play_statements("actor beacon at=9,6,0.5\n")->player;
    zip_for(300);
    assert_int_equal(hero->stance, STANCE_HANGING);
    assert_near(hero->body.at.x, 9, 1e-6);
    assert_near(hero->body.at.y, 5.2, 1e-6);
    play_hold(DOWN, 60);
    assert_true(hero->body.grounded);
}

// Where a jump that is made so many ticks after the click comes down.
static double landing_after(int ticks)
{
    const player *hero = &play_statements("actor beacon at=9,1,0.5\n")->player;
    zip_for(ticks);
    do {
        play_hold(RIGHT | JUMP, 1);
    } while (!hero->body.grounded);
    return hero->body.at.x;
}

TEST(a_jump_out_of_a_flight_keeps_its_speed)
{
    assert_true(landing_after(25) > 18);
    assert_true(landing_after(100) < 15);
}

TEST(a_wall_or_a_hit_ends_a_flight)
{
    world *game = play_statements("actor beacon at=9,1,0.5\nfill a 4,0,0 4,8,0\n");
    zip_for(90);
    assert_int_equal(game->player.stance, STANCE_FREE);
    assert_true(game->player.body.grounded && game->player.body.at.x < 4);

    game = play_statements("actor beacon at=9,6,0.5\n");
    zip_for(90);
    player_hurt(game, sl_vec(0, 0, 0));
    play_hold(NOTHING, 90);
    assert_true(game->player.body.grounded);
}

TEST(a_beacon_works_only_while_it_is_lit)
{
    const player *hero = &play_statements("actor beacon at=6,5,0.5 lit=lamp\n"
                                          "actor lamp at=4,3,-4 seconds=3\n")
                              ->player;
    play_hold(NOTHING, 5);
    assert_false(play_click(play_actor("beacon", 0)));
    light_lamp();
    zip_for(60);
    assert_int_equal(hero->stance, STANCE_HANGING);
    play_hold(NOTHING, 180);
    assert_true(hero->body.grounded);

    hero = &play_statements("actor beacon at=6,5,0.5 seconds=1\n")->player;
    zip_for(60);
    assert_int_equal(hero->stance, STANCE_HANGING);
    play_hold(NOTHING, 40);
    assert_int_equal(hero->stance, STANCE_FREE);
    play_hold(NOTHING, 90);
    assert_true(play_click(play_actor("beacon", 0)));
}

// Ferries -------------------------------------------------------------------------------------------------------------

TEST(a_ferry_waits_to_be_ridden_and_comes_back)
{
    world *game = play_statements("actor ferry at=0,1,0.5 move=30,0\n");
    const actor *ferry = play_actor("ferry", 0);
    play_hold(NOTHING, 200);
    assert_true(ferry->body.at.x == 0);
    play_hold(JUMP, 100);
    assert_true(ferry->body.at.x > 0);
    play_hold(LEFT, 60);
    play_hold(NOTHING, 300);
    assert_true(ferry->body.at.x == 0);

    play_hold(RIGHT, (int)(-game->player.body.at.x * 8));
    play_hold(JUMP, 900);
    assert_true(ferry->body.at.x == 30);
    player_defeat(game);
    play_hold(NOTHING, TUNING.respawn_ticks + 1);
    assert_true(ferry->body.at.x == 0);
    play_stop();
}

TEST(a_ferry_stays_in_view_from_a_bridge)
{
    world *game = play_statements("fill a -2,6,0 2,6,0\n"
                                  "actor ferry at=3,0,0.5\n");
    game->player.body.at.y = 7;
    play_hold(NOTHING, 120);
    assert_near(game->player.body.at.y, 7, 0.01);
    assert_true(place_in_frame(game, play_actor("ferry", 0)->body.at).y < 360);
    play_stop();
}

// Limits on work ------------------------------------------------------------------------------------------------------

// Picks pass through the stack, after trying all of it.
static world *play_with_stack(int thousands, const char *options)
{
    const char *const before = "tile stack opacity=0.1\n"
                               "actor switch at=20,10,-9 size=2,2\n";
    return play_statements(with_stack(before, thousands, options));
}

TEST(a_line_through_too_many_faces_is_taken_to_be_blocked)
{
    assert_true(sight_is_clear(play_with_stack(1, "at=0,1,-2"), sl_vec(0, 1, -5), sl_vec(0, 1, 3)));
    const world *game = play_with_stack(100, "at=0,1,-2");
    assert_false(sight_is_clear(game, sl_vec(0, 1, -5), sl_vec(0, 1, 3)));
    assert_true(sight_is_clear(game, sl_vec(4, 1, -5), sl_vec(4, 1, 3)));
}

TEST(a_tick_looks_along_only_so_many_costly_lines)
{
    enum { WATCHERS = 400 };
    sl_string text = {0};
    sl_string_add(&text, with_stack("tile stack opacity=0.1\n", 100, "at=0,1,-2"));
    sl_string_add(&text, "actor watcher at=4,1,-5 sight=14\n");
    for (int watcher = 0; watcher < WATCHERS; watcher++)
        sl_string_add(&text, "actor watcher at=0,0.5,-5 sight=14\n");
    sl_string_add(&text, "actor watcher at=4,1,-5 sight=14\n");
    play_statements(sl_string_text(&text));
    sl_string_free(&text);
    play_hold(NOTHING, 2);
    const actor *first = play_actor("watcher", 0);
    const actor *last = play_actor("watcher", WATCHERS + 1);
    assert_int_not_equal(first->phase, last->phase); // they stand in one place, but only the first has got to look
}

TEST(among_too_many_faces_a_click_is_still_exact_but_forgives_less)
{
    const sl_camera camera = camera_of(
        (sl_camera_desc){.width = 1000, .height = 1000, .eye = sl_vec(20, 11, 9), .target = sl_vec(20, 11, 0)});
    world *game = play_with_stack(1, "at=20,11,0 scale=9");
    world_pose(game, 0);
    int edge = 500;
    while (aim_exactly(game, &camera, edge + 1, 500).verb)
        edge++;
    assert_non_null(aim_forgivingly(game, &camera, edge + 8, 500).verb);

    game = play_with_stack(100, "at=20,11,0 scale=9");
    world_pose(game, 0);
    assert_non_null(aim_exactly(game, &camera, edge, 500).verb);
    assert_non_null(aim_forgivingly(game, &camera, edge + 1, 500).verb);
    assert_null(aim_forgivingly(game, &camera, edge + 8, 500).verb);
}

RUN_TESTS(T(a_peek_swings_about_the_player_and_eases_back), T(a_click_made_while_peeking_is_picked_again_on_replay),
          T(the_wheel_peeks_for_a_while_or_until_it_is_turned_back), T(a_lamp_wakes_only_what_it_reaches_and_sees),
          T(a_bloom_bears_the_player_only_in_lamplight), T(sight_passes_holes_and_actors_but_not_movers),
          T(a_crowd_of_actors_does_not_hide_a_wall_from_sight), T(a_watcher_with_sight_hurts_only_along_a_clear_line),
          T(lamplight_blinds_a_watcher_and_opens_it_to_fire), T(a_click_flies_the_player_to_a_beacon_to_hang_there),
          T(a_jump_out_of_a_flight_keeps_its_speed), T(a_wall_or_a_hit_ends_a_flight),
          T(a_beacon_works_only_while_it_is_lit), T(a_ferry_waits_to_be_ridden_and_comes_back),
          T(a_ferry_stays_in_view_from_a_bridge), T(a_line_through_too_many_faces_is_taken_to_be_blocked),
          T(among_too_many_faces_a_click_is_still_exact_but_forgives_less),
          T(a_tick_looks_along_only_so_many_costly_lines))
