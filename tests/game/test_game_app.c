// The whole game: in an invisible window with a virtual gamepad, and in a real one.
#include "support/desktop.h"

#include "menu/app.h"

#include <SDL.h>

// The exit is at the start, but shut until the switch, which fills the middle of the frame, is clicked.
static const char SMALL[] = "sightline-level 1\ntile a\nfill a -9,-1,0 9,-1,0\nstart at=0,0\n"
                            "actor switch at=2.5,1.5,-1 size=2,2 opens=out\nactor exit at=0,0,0.5 name=out\n";

static app game;
static options flags;

static void open_game(char *const *path, const char *watched, int width, int height)
{
    setenv("SDL_VIDEODRIVER", "dummy", 1);
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    flags = (options){.arguments = path, .argument_count = path != NULL, .replay = watched};
    flags.camera = (sl_camera_desc){.width = width, .height = height};
    assert_true(app_open(&game, &flags, NULL));
    unsetenv("SDL_VIDEODRIVER");
    app_frame(&game, 0);
}

static void frames(int count)
{
    for (; count > 0; count--)
        app_frame(&game, TICK_SECONDS);
}

static void tap(SDL_Joystick *pad, int which)
{
    for (int down = 1; down >= 0; down--) {
        SDL_JoystickSetVirtualButton(pad, which, (Uint8)down);
        frames(2);
    }
}

TEST(a_gamepad_plugged_in_late_starts_the_game_points_and_takes_a_coin)
{
    open_game(NULL, NULL, 320, 180);
    SDL_Joystick *pad = SDL_JoystickOpen(SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, 6, 15, 0));
    frames(2);
    tap(pad, SDL_CONTROLLER_BUTTON_A);
    assert_int_equal(game.screen, SCREEN_PLAY);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_RIGHTY, 14000);
    for (int tries = 0; tries < 40 && game.session.world->tally.coins == 0; tries++)
        tap(pad, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER);
    assert_int_equal(game.session.world->tally.coins, 1);
    tap(pad, SDL_CONTROLLER_BUTTON_DPAD_LEFT);
    assert_true(game.session.world->player.body.at.x < game.level.plan.start.x);
    tap(pad, SDL_CONTROLLER_BUTTON_START);
    assert_int_equal(game.screen, SCREEN_PAUSE);
    assert_true(app_close(&game, NULL));
}

TEST(frame_rate_and_window_shape_change_nothing)
{
    static char *const path[] = {SOURCE_DIR "/data/levels/garden.level"};
    tally results[2];
    for (int run = 0; run < 2; run++) {
        open_game(path, SOURCE_DIR "/data/replays/garden.replay", run ? 40 : 128, run ? 70 : 36);
        while (game.screen == SCREEN_PLAY)
            app_frame(&game, run ? random_between(0.001, 0.15) : 0.1);
        assert_int_equal(game.session.world->player.stance, STANCE_WON);
        results[run] = game.session.world->tally;
        assert_true(app_close(&game, NULL));
    }
    assert_memory_equal(&results[0], &results[1], sizeof(tally));
}

TEST(a_near_miss_counts_only_when_forgiven)
{
    static char *const path[] = {"small.level"};
    write_text(*path, SMALL);
    open_game(path, NULL, 640, 360);
    const world *w = game.session.world;
    int edge = 320;
    while (world_aim(w, &game.stage.camera, edge + 1, 180, false).verb)
        edge++;
    const aim near = world_aim(w, &game.stage.camera, edge + 3, 180, true);
    assert_ptr_equal(near.actor, &w->actors[0]);
    assert_null(world_aim(w, &game.stage.camera, edge + 3, 180, false).verb);
    assert_null(world_aim(w, &game.stage.camera, edge + 9, 180, true).verb);
    assert_true(app_close(&game, NULL));
}

TEST(settings_and_progress_are_kept_and_damage_is_set_aside)
{
    settings chosen = settings_default(), read;
    progress won = {0};
    sl_error message;
    chosen.keys[BUTTON_JUMP][0] = sl_key_named("Left Ctrl");
    assert_true(progress_note_win(&won, "garden", (tally){5, 1, 900}));
    assert_false(progress_note_win(&won, "garden", (tally){9, 0, 950}));
    assert_true(settings_save(&chosen, NULL) && progress_save(&won, NULL));
    assert_true(settings_load(&read, &message) && progress_load(&won, &message));
    assert_memory_equal(read.keys, chosen.keys, sizeof read.keys);
    assert_true(won.records[0].ticks == 900 && won.records[0].coins == 9 && won.records[0].gems == 1);

    write_text(".local/share/sightline/settings.txt", "sightline-settings 1\nsound 1\nbind jump Nokey\n");
    open_game(NULL, NULL, 64, 36);
    assert_contains(game.notice.message, "settings.txt:3: no key is named 'Nokey'");
    assert_contains(read_text(".local/share/sightline/settings.txt.damaged-1"), "Nokey");
    assert_int_equal(game.settings.sound_volume, settings_default().sound_volume);
    assert_true(app_close(&game, NULL));
}

static int loudest(synth *s)
{
    int16_t samples[SL_AUDIO_RATE / 4];
    int peak = 0;
    synth_render(s, samples, COUNT(samples));
    for (int at = 0; at < COUNT(samples); at++)
        peak = abs(samples[at]) > peak ? abs(samples[at]) : peak;
    return peak;
}

TEST(every_sound_is_heard_and_every_tune_loops_without_clipping)
{
    for (int which = 0; which < SOUND_COUNT; which++) {
        synth s = {.sound_volume = 1};
        synth_play(&s, 1U << which);
        assert_in_range(loudest(&s), 1000, INT16_MAX - 1);
    }
    for (tune which = 0; which < TUNE_NONE; which++) {
        synth s = {0};
        synth_set_tune(&s, which);
        assert_int_equal(loudest(&s), 0);
        s.music_volume = 1;
        for (int quarter = 0; quarter < 120; quarter++)
            assert_in_range(loudest(&s), 300, INT16_MAX - 1);
    }
}

TEST(a_click_recorded_in_a_real_window_wins_again_without_one)
{
    write_text("small.level", SMALL);
    open_window("play small.level --size=800x600 --scale=2 --record=small.replay");
    assert_contains(click_at(400, 300), "game:switch.0");
    for (int tries = 0; tries < 500 && !strstr(read_text("small.replay"), "click"); tries++)
        SDL_Delay(20);
    assert_int_equal(close_window(), 0);
    assert_contains(read_text("small.replay"), "size=400,300 pixel=200,150");
    assert_contains(run_program("replay small.level small.replay")->out, "won");
    assert_contains(run_program("replay small.level small.replay --ignore-clicks")->out, "unfinished");
}

RUN_TESTS(T(a_gamepad_plugged_in_late_starts_the_game_points_and_takes_a_coin),
          T(frame_rate_and_window_shape_change_nothing), T(a_near_miss_counts_only_when_forgiven),
          T(settings_and_progress_are_kept_and_damage_is_set_aside),
          T(every_sound_is_heard_and_every_tune_loops_without_clipping),
          WINDOW_TEST(a_click_recorded_in_a_real_window_wins_again_without_one))
