// Where picking goes wrong elsewhere once a game moves the camera, or an editor changes the level.
#include "support/hands.h"
#include "support/pictures.h"

#include "play/follow.h"
#include "play/orders.h"
#include "play/pose.h"

// In the game

enum { FRAME_WIDTH = 160, FRAME_HEIGHT = 90 };

static gesture random_click(void)
{
    gesture click = {.kind = ORDER_CLICK, .width = FRAME_WIDTH, .height = FRAME_HEIGHT};
    click.between = random_below(POSE_STEPS);
    click.x = random_below(FRAME_WIDTH);
    click.y = 40 + random_below(30);
    return click;
}

// A recorded click poses the world again, so that too must come to what was drawn.
static void assert_click_names_what_is_shown(world *game, const gesture *click)
{
    const sl_object clicked = world_gesture(game, click).hit.object;
    const sl_camera camera = camera_of(follow_camera(game, click->between, FRAME_WIDTH, FRAME_HEIGHT));
    const sl_object shown = sl_pick(game->scene, &camera, click->x, click->y).object;
    assert_true(is_same_object(clicked, shown));
}

static void assert_player_is_picked(const world *game, const sl_camera *camera, int between)
{
    const sl_vec3 feet = pose_between(game->player.body.was, game->player.body.at, between);
    const sl_vec3 chest = sl_add(feet, sl_vec(0, 0.7, 0));
    sl_vec3 in_frame;
    assert_true(sl_camera_project(camera, chest, &in_frame));
    const sl_hit hit = sl_pick(game->scene, camera, (int)in_frame.x, (int)in_frame.y);
    assert_contains(sl_scene_tile_name(game->scene, hit.object.tile), "hero");
}

TEST(picks_hold_through_shake_interpolation_a_changing_field_of_view_and_a_blinking_player)
{
    write_text("play.level", "sightline-level 1\n"
                             "tile a\n"
                             "fill a -9,-1,0 99,-1,0\n"
                             "start at=0,0\n"
                             "actor platform at=4,2,0.5 move=5,2\n"
                             "actor coin at=6,3,0.5\n");
    level_file level;
    assert_true(level_load(&level, "play.level", NULL));
    world *game = world_create(level.scene, &level.plan, &level.plan.start, NULL);
    // The camera shakes and the player blinks, as after a hit, for longer than the test runs.
    game->camera.shaking = 40;
    game->player.mercy = 40;

    for (int tick = 0; tick < 24; tick++) {
        world_step(game, 1U << BUTTON_RIGHT);
        const gesture click = random_click();
        assert_click_names_what_is_shown(game, &click);
        if (tick > 0)
            assert_true(sl_length(game->camera.shake) > 0);
        assert_true(game->player.mercy > 0);

        sl_camera_desc narrowing = follow_camera(game, click.between, FRAME_WIDTH, FRAME_HEIGHT);
        narrowing.fov -= tick;
        const sl_camera camera = camera_of(narrowing);
        assert_picks_what_is_drawn(game->scene, &camera);
        assert_player_is_picked(game, &camera, click.between);
    }
    world_destroy(game);
    level_free(&level);
}

// In the editor

// Two sprites, a box and a block all have a face through this point.
static const sl_vec3 TIE = {.x = 5.5, .y = 3.5, .z = 1};

static void assert_editor_picks(const char *tile)
{
    send_event(pointer_on(SL_EVENT_MOVE, TIE));
    const sl_tile hovered = hands.editor->viewport.hover.hit.object.tile;
    assert_string_equal(sl_scene_tile_name(draft_scene(edited_draft()), hovered), tile);
}

TEST(the_winner_of_a_tie_survives_undo_saving_and_loading)
{
    write_text("ties.level", "sightline-level 1\n"
                             "tile first\n"
                             "tile second\n"
                             "tile box\n"
                             "tile block\n"
                             "start at=0,0\n"
                             "sprite first at=5.5,3.5,1 size=3,3\n"
                             "sprite second at=5.5,3.5,1 size=2,2\n"
                             "box box min=4,2,0 max=7,5,1\n"
                             "block block 5,3,0\n");
    open_editor("ties.level");
    static const char *const winners[] = {"second", "first", "box", "block"};
    for (int round = 0; round < SL_LENGTH(winners); round++) {
        const char *winner = winners[round];
        assert_editor_picks(winner);

        click_on(TIE);
        press_keys("Left Right Delete Ctrl+Z");
        assert_editor_picks(winner);

        press_keys("Ctrl+S");
        open_editor("ties.level");
        assert_editor_picks(winner);

        // Deleting the winner shows the next.
        click_on(TIE);
        press_keys("Delete Ctrl+S");
        open_editor("ties.level");
    }
    assert_editor_picks("");
}

RUN_TESTS(T(picks_hold_through_shake_interpolation_a_changing_field_of_view_and_a_blinking_player),
          T(the_winner_of_a_tie_survives_undo_saving_and_loading))
