// Files of format version 1, which every later release must open whole. Add to fixtures/; never change what is there.
#include "support/support.h"

#include "play/replay.h"
#include "screen/settings.h"

#define V1 SOURCE_DIR "/tests/fixtures/v1"

TEST(a_level)
{
    level_file level;
    sl_error error = {""};
    level_load(&level, V1 "/all.level", &error);
    assert_string_equal(error.message, "");
    const sl_scene_counts n = sl_scene_count(level.scene);
    assert_true(n.tiles == 4 && n.blocks == 13 && n.boxes == 1 && n.sprites == 1 && n.meshes == 1);
    assert_near(sl_scene_sprite(level.scene, 0).turn, 30, 0);
    assert_int_equal(sl_scene_atmosphere(level.scene).zenith, 0xFF102040);
    assert_string_equal(level.plan.title, "A \"level\"");
    assert_int_equal(level.plan.actors.count, 4);
    assert_int_equal(plan_physics(&level.plan, sl_scene_find_tile(level.scene, "a")), PHYSICS_ONE_WAY);
    level_free(&level);
}

TEST(a_replay)
{
    replay loaded;
    assert_true(replay_load(&loaded, V1 "/all.replay", NULL));
    assert_true(loaded.count == 5 && loaded.ticks == 2500);
    assert_true(loaded.cues[1].gesture.between == 128 && loaded.cues[1].gesture.x == 640);
    replay_free(&loaded);
}

// From a copy, because a file that fails to load is set aside.
TEST(settings_and_progress)
{
    static progress won;
    settings chosen;
    sl_error error;
    assert_int_equal(system("mkdir -p .local/share && cp -r '" V1 "/sightline' .local/share/"), 0);
    assert_true(settings_load(&chosen, &error) && progress_load(&won, &error));
    assert_true(chosen.sound_volume == 7 && settings_binds(&chosen, (action)BUTTON_JUMP, sl_key_named("Left Ctrl")));
    assert_int_equal(progress_find(&won, "garden")->ticks, 4210);
}

RUN_TESTS(T(a_level), T(a_replay), T(settings_and_progress))
