// Nothing large flashes more than three times a second. This looks at the frames themselves, with the thresholds of the
// Web Content Accessibility Guidelines: a flash is two opposite changes of a tenth of full luminance, and large is a
// quarter of 341 by 256 pixels on a screen of 1024 by 768. Luminance is taken over patches, 16 across and 9 down, so
// that the fine detail of something that moves does not count.
#include "support/support.h"

#include "menu/actions.h"
#include "play/follow.h"
#include "play/pose.h"
#include "support/arcade.h"

enum { PATCH = 8, COLUMNS = 16, ROWS = 9, WIDTH = PATCH * COLUMNS, HEIGHT = PATCH * ROWS, MOST_CHANGES = 6 };

static const double LARGE = 0.25 * 341 * 256 / (1024 * 768);
static const double LEAST_CHANGE = 0.1;

static double luminance(sl_color color)
{
    const double red = pow((color >> 16 & 0xFF) / 255.0, 2.2);
    const double green = pow((color >> 8 & 0xFF) / 255.0, 2.2);
    const double blue = pow((color & 0xFF) / 255.0, 2.2);
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

static double luminance_of_patch(int patch)
{
    const int left = patch % COLUMNS * PATCH;
    const int top = patch / COLUMNS * PATCH;
    double sum = 0;
    for (int y = top; y < top + PATCH; y++)
        for (int x = left; x < left + PATCH; x++)
            sum += luminance(sl_image_row(application.stage.frame, y)[x]);
    return sum / (PATCH * PATCH);
}

typedef struct watched_patch {
    double extreme; // since its last change
    int way;        // of that: 1 or -1, and 0 before the first
    int changes;
} watched_patch;

static void watch(watched_patch *patch, double now)
{
    const double change = now - patch->extreme;
    if (change * patch->way > 0) {
        patch->extreme = now;
    } else if (fabs(change) >= LEAST_CHANGE) {
        patch->extreme = now;
        patch->way = change > 0 ? 1 : -1;
        patch->changes++;
    }
}

// The share of the frame that changes more than so often, over a second of frames that `next_frame` makes.
static double share_changing(void (*next_frame)(void), int most_changes)
{
    enum { PATCHES = COLUMNS * ROWS };
    watched_patch patches[PATCHES];
    for (int index = 0; index < PATCHES; index++)
        patches[index] = (watched_patch){.extreme = luminance_of_patch(index)};
    for (int frame = 0; frame < TICKS_PER_SECOND; frame++) {
        next_frame();
        for (int index = 0; index < PATCHES; index++)
            watch(&patches[index], luminance_of_patch(index));
    }
    int count = 0;
    for (int index = 0; index < PATCHES; index++)
        count += patches[index].changes > most_changes;
    return (double)count / PATCHES;
}

// As fast as can be, at something that never falls.
static void fire(void)
{
    key_down("F");
    key_up("F");
    application.session.world->held = 0;
    application.session.world->actors[0].health = 99;
    run_frames(1);
}

// Something does flash, but slowly, with room to spare; and not at all once that is switched off.
static void assert_safe_and_switchable(const char *statements)
{
    forget_preferences();
    write_own_level(statements);
    open_app((app_desc){.level_path = "own.level", .stage.no_overlay = true}, WIDTH, HEIGHT);
    application.settings.no_damage = true;
    application.settings.shake = false;
    assert_true(share_changing(fire, 2) > LARGE / 2);
    assert_true(share_changing(fire, MOST_CHANGES) < LARGE / 2);
    application.settings.flashes = false;
    run_frames(2);
    assert_true(share_changing(fire, 2) < LARGE / 2);
    close_app();
}

TEST(a_huge_enemy_under_fire)
{
    assert_safe_and_switchable("actor hopper at=9,0,0.5 size=9,9\n"
                               "fill a 3,1,0 3,9,0\n"
                               "fill a 3,9,0 14,9,0\n"
                               "fill a 14,0,0 14,9,0\n");
}

TEST(shots_that_light_a_pale_wall_in_the_dark)
{
    assert_safe_and_switchable("ambient #303030\n"
                               "actor sign at=30,0,0.5\n"
                               "tile pale color=#c0c0c0\n"
                               "fill pale 8,-6,0 16,9,0\n");
}

static sl_camera_desc fixed_view;

// The camera is held still, since scenery that scrolls past a pixel is no flash.
static void replay_one_tick(void)
{
    session *play = &application.session;
    playhead_step(&play->playback, play->world);
    world_pose(play->world, POSE_STEPS);
    assert_true(stage_begin(play->stage, NULL));
    stage_aim(play->stage, fixed_view);
    stage_draw(play->stage, play->world->scene, &(sl_hit){0}, 0);
    stage_show(play->stage);
}

TEST(the_fight_with_the_boss)
{
    forget_preferences();
    open_app((app_desc){0}, WIDTH, HEIGHT);
    session *play = &application.session;
    for (int number = 0; plan_count_actors(&application.level.plan, "shutter") == 0; number++) {
        assert_true(number < application.story.chapters.count);
        app_demonstrate(&application, number);
    }
    while (!play->world->boss)
        assert_true(playhead_step(&play->playback, play->world));
    double worst = 0;
    while (play->world->boss) {
        assert_true(play->world->tick < application.watched.ticks);
        fixed_view = follow_camera(play->world, POSE_STEPS, WIDTH, HEIGHT);
        replay_one_tick();
        worst = fmax(worst, share_changing(replay_one_tick, MOST_CHANGES));
    }
    print_message("At worst %.2f%% of the frame flashes, of the %.2f%% allowed\n", 100 * worst, 100 * LARGE);
    assert_true(worst < LARGE);
    close_app();
}

RUN_TESTS(T(the_fight_with_the_boss), T(a_huge_enemy_under_fire), T(shots_that_light_a_pale_wall_in_the_dark))
