// The run loop, actions and gamepads, in an invisible window.
#include "loop/steps.h"
#include "support/monkey.h"
#include "support/support.h"

#include <sightline/mesh.h>

static const double TICK = 1.0 / 64; // a power of two, so that times add up exactly

// A box goes one unit to the right in each tick, and the camera one unit back.
typedef struct toy {
    sl_scene *scene;
    sl_tile tile;
    sl_action left, right, jump;
    int ticks, jumps, ticks_held;
    double push;
    int clicks;
    sl_click clicked;
    bool presses_while_drawing;
} toy;

static toy game;
static sl_loop *loop;

static bool tick(void *context, const sl_input *input)
{
    toy *self = context;
    self->ticks++;
    if (sl_action_pressed(input, &self->jump))
        self->jumps++;
    if (sl_action_held(input, &self->jump))
        self->ticks_held++;
    self->push = sl_action_axis(input, &self->left, &self->right);
    return self->ticks < 100;
}

static sl_picture pose(const void *context, double between)
{
    const toy *self = context;
    const double x = self->ticks + between;
    const sl_box box = {.min = sl_vec(x - 0.25, -1, 0), .max = sl_vec(x + 0.25, 1, 1)};
    assert_true(sl_scene_set_box(self->scene, 0, (sl_solid){.tile = self->tile, .box = box}, NULL));
    return (sl_picture){.scene = self->scene, .camera = {.eye = sl_vec(0, 0, 5 + self->ticks)}};
}

static void press_middle(void)
{
    const SDL_MouseButtonEvent press = {
        .type = SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_LEFT, .state = SDL_PRESSED, .x = 32, .y = 32};
    push_event((SDL_Event){.button = press});
}

static void overlay(const void *context, sl_image frame)
{
    (void)frame;
    if (((const toy *)context)->presses_while_drawing)
        press_middle();
}

static void click(void *context, const sl_click *press)
{
    toy *self = context;
    self->clicks++;
    self->clicked = *press;
}

static int open_toy(void **state)
{
    (void)state;
    setenv("SDL_VIDEODRIVER", "dummy", 1);
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    game = (toy){.scene = sl_scene_create(NULL)};
    game.tile = sl_scene_add_tile(game.scene, &(sl_tile_desc){.name = "box"}, NULL);
    assert_true(sl_action_bind(&game.left, "left", "A|Pad stick left", NULL));
    assert_true(sl_action_bind(&game.right, "right", "D|Pad stick right", NULL));
    assert_true(sl_action_bind(&game.jump, "jump", "Space|Pad a|Mouse left", NULL));
    const sl_loop_desc desc = {
        .window = {.width = 64, .height = 64},
        .renderer = {.threads = 1},
        .ticks_per_second = 64,
        .game = &game,
        .game_size = sizeof game,
        .tick = tick,
        .pose = pose,
        .overlay = overlay,
        .click = click,
    };
    loop = sl_loop_open(&desc, NULL);
    assert_true(sl_loop_step(loop, 0));
    return 0;
}

static int close_toy(void **state)
{
    (void)state;
    assert_true(sl_loop_close(loop, NULL));
    sl_scene_destroy(game.scene);
    return unsetenv("SDL_VIDEODRIVER");
}

#define TOY_TEST(name) cmocka_unit_test_setup_teardown(name, open_toy, close_toy)

// The loop ------------------------------------------------------------------------------------------------------------

TEST(ticks_follow_the_time_and_a_frame_shows_what_is_left_over)
{
    sl_loop_step(loop, 2.25 * TICK);
    assert_int_equal(game.ticks, 2);
    assert_near(sl_scene_box(game.scene, 0).box.min.x, 2, 0);
    sl_loop_step(loop, 0.75 * TICK);
    assert_int_equal(game.ticks, 3);
    sl_loop_step(loop, -1);
    sl_loop_step(loop, NAN);
    sl_loop_step(loop, 1000);
    assert_int_equal(game.ticks, 3 + 12); // a fifth of a second
    while (sl_loop_step(loop, 7 * TICK))
        assert_true(game.ticks < 100);
    assert_int_equal(game.ticks, 100);
}

TEST(a_click_during_a_slow_frame_hits_what_was_on_the_screen)
{
    game.presses_while_drawing = true;
    sl_loop_step(loop, 2 * TICK);
    game.presses_while_drawing = false;
    sl_loop_step(loop, 0);
    assert_int_equal(game.clicks, 1);
    assert_int_equal(game.clicked.hit.object.kind, SL_BOX);
    assert_near(game.clicked.ray.origin.z, 5 - 0.125, 1e-9);
    assert_int_equal(game.ticks, 2);

    press_middle();
    sl_loop_step(loop, 0);
    assert_int_equal(game.clicks, 2);
    assert_int_equal(game.clicked.hit.object.kind, SL_NOTHING);
}

TEST(a_late_click_and_a_timely_one_each_get_their_own_frame)
{
    game.presses_while_drawing = true;
    sl_loop_step(loop, 2 * TICK);
    press_middle();
    sl_loop_step(loop, 0);
    assert_int_equal(game.clicks, 2);
    assert_int_equal(game.clicked.hit.object.kind, SL_NOTHING);
}

TEST(a_click_on_the_sky_still_has_its_button_and_its_ray)
{
    const SDL_MouseButtonEvent press = {
        .type = SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_RIGHT, .state = SDL_PRESSED, .x = 60, .y = 3};
    push_event((SDL_Event){.button = press});
    sl_loop_step(loop, 0);
    const sl_click got = game.clicked;
    assert_true(got.button == SL_BUTTON_RIGHT && got.hit.object.kind == SL_NOTHING);
    double distance;
    assert_true(sl_ray_plane(got.ray, sl_vec(0, 0, 0), sl_vec(0, 0, 1), &distance));
    const sl_vec3 aim = sl_add(got.ray.origin, sl_scale(got.ray.direction, distance));
    assert_near(aim.x, 5 / sqrt(3) * 28.5 / 32, 1e-6);
    assert_near(aim.y, aim.x, 1e-6);
}

TEST(a_loop_keeps_off_the_screensaver_and_input_methods)
{
    assert_false(SDL_IsScreenSaverEnabled());
    assert_false(SDL_IsTextInputActive());
}

static sl_picture pose_nothing(const void *context, double between)
{
    (void)context;
    (void)between;
    return (sl_picture){0};
}

TEST(a_loop_that_cannot_run_says_why)
{
    sl_error error;
    assert_false(sl_loop_run(&(sl_loop_desc){0}, &error));
    assert_contains(error.message, "needs a pose function");
    setenv("SDL_VIDEODRIVER", "dummy", 1);
    assert_false(sl_loop_run(&(sl_loop_desc){.pose = pose_nothing}, &error));
    assert_contains(error.message, "gave no scene");
    unsetenv("SDL_VIDEODRIVER");
}

TEST(an_empty_choice_of_driver_is_no_display)
{
    write_text("empty.level", "sightline-level 1\n");
    const char *command = "SDL_VIDEODRIVER= timeout 30 '" PROGRAM "' view empty.level 2>err.txt";
    assert_int_not_equal(system(command), 0);
    assert_contains(read_text("err.txt"), "there is no display");
}

// sdl2-compat sets this hint as it starts, which halves the window on a dense Wayland screen.
TEST(scaling_to_the_display_stays_off)
{
    SDL_SetHint("SDL_VIDEO_WAYLAND_SCALE_TO_DISPLAY", "1");
    assert_string_equal(SDL_GetHint("SDL_VIDEO_WAYLAND_SCALE_TO_DISPLAY"), "0");
}

// Actions -------------------------------------------------------------------------------------------------------------

static void push_space(Uint32 type)
{
    const SDL_KeyboardEvent key = {
        .type = type,
        .state = type == SDL_KEYDOWN ? SDL_PRESSED : SDL_RELEASED,
        .keysym = {.scancode = SDL_SCANCODE_SPACE},
    };
    push_event((SDL_Event){.key = key});
}

TEST(a_slow_click_is_dropped_only_if_it_keeps_a_key_waiting)
{
    static sl_triangle stack[1000];
    for (int index = 0; index < SL_LENGTH(stack); index++)
        stack[index] = (sl_triangle){
            .corners = {{.position = {-0.1, -0.1, 2}}, {.position = {0.1, -0.1, 2}}, {.position = {0, 0.1, 2}}}};
    const sl_mesh mesh = {.tile = game.tile, .shape = sl_scene_add_shape(game.scene, stack, SL_LENGTH(stack), NULL)};
    for (int index = 0; index < 3000; index++)
        assert_true(sl_scene_set_mesh(game.scene, index, mesh, NULL));

    for (int has_key = 0; has_key < 2; has_key++) {
        SDL_Delay(1100); // a window is patient for a second
        press_middle();
        if (has_key)
            push_space(SDL_KEYDOWN);
        sl_loop_step(loop, 0);
        assert_int_equal(game.clicks, 1);
        assert_int_equal(game.clicked.hit.object.kind, SL_MESH);
    }
}

TEST(a_press_counts_for_one_tick_however_short_or_long_it_is)
{
    push_space(SDL_KEYDOWN);
    push_space(SDL_KEYUP);
    sl_loop_step(loop, 0);
    sl_loop_step(loop, 3 * TICK);
    assert_int_equal(game.jumps, 1);
    assert_int_equal(game.ticks_held, 1);

    push_space(SDL_KEYDOWN);
    sl_loop_step(loop, 3 * TICK);
    assert_int_equal(game.jumps, 2);
    assert_int_equal(game.ticks_held, 4);
}

TEST(a_mouse_button_is_let_go_with_the_focus)
{
    press_middle();
    sl_loop_step(loop, 2 * TICK);
    push_event((SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}});
    sl_loop_step(loop, 2 * TICK);
    assert_int_equal(game.ticks_held, 2);
}

TEST(a_bad_binding_is_named_and_changes_nothing)
{
    sl_action jump;
    sl_error error;
    assert_true(sl_action_bind(&jump, "jump", "space", NULL));
    assert_false(sl_action_bind(&jump, "jump", "Z|Spacebar", &error));
    assert_contains(error.message, "no key is named 'Spacebar'");
    assert_false(sl_action_bind(&jump, "jump", "1|2|3|4|5|6|7|8|9", &error));
    assert_contains(error.message, "more than 8 keys");
    assert_true(sl_action_has_key(&jump, sl_key_named("Space")));
    assert_false(sl_action_has_key(&jump, sl_key_named("Z")));
    assert_false(sl_action_has_key(&jump, 0));
}

// Gamepads ------------------------------------------------------------------------------------------------------------

static SDL_Joystick *plug_in_pad(void)
{
    enum { AXES = 6, BUTTONS = 15, HATS = 0 };
    SDL_Joystick *pad =
        SDL_JoystickOpen(SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, AXES, BUTTONS, HATS));
    sl_loop_step(loop, TICK);
    sl_loop_step(loop, TICK);
    return pad;
}

static void push_stick(SDL_Joystick *pad, double amount)
{
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, (Sint16)(amount * SDL_JOYSTICK_AXIS_MAX));
    sl_loop_step(loop, TICK);
    sl_loop_step(loop, TICK);
}

static void set_button(SDL_Joystick *pad, Uint8 pressed)
{
    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_A, pressed);
    sl_loop_step(loop, TICK);
}

TEST(a_stick_is_analogue_beyond_its_dead_zone)
{
    SDL_Joystick *pad = plug_in_pad();
    push_stick(pad, 0.15);
    assert_near(game.push, 0, 0);
    push_stick(pad, 0.4);
    assert_near(game.push, 0.25, 0.001);
    push_stick(pad, 1);
    assert_near(game.push, 1, 0);
    push_stick(pad, -0.8);
    assert_near(game.push, -0.75, 0.001);
}

TEST(a_second_pad_does_not_release_what_the_first_holds)
{
    SDL_Joystick *first = plug_in_pad();
    SDL_Joystick *second = plug_in_pad();
    push_stick(first, 1);
    push_stick(second, 0.1);
    push_stick(second, -0.1);
    assert_near(game.push, 1, 0);

    set_button(first, SDL_PRESSED);
    set_button(second, SDL_PRESSED);
    set_button(second, SDL_RELEASED);
    assert_int_equal(game.ticks_held, 3);

    SDL_JoystickDetachVirtual(0);
    sl_loop_step(loop, TICK);
    assert_int_equal(game.ticks_held, 3);
    assert_near(game.push, 0, 0);
}

RUN_TESTS(TOY_TEST(ticks_follow_the_time_and_a_frame_shows_what_is_left_over),
          TOY_TEST(a_click_during_a_slow_frame_hits_what_was_on_the_screen),
          TOY_TEST(a_late_click_and_a_timely_one_each_get_their_own_frame),
          TOY_TEST(a_click_on_the_sky_still_has_its_button_and_its_ray),
          TOY_TEST(a_loop_keeps_off_the_screensaver_and_input_methods), T(a_loop_that_cannot_run_says_why),
          T(an_empty_choice_of_driver_is_no_display), TOY_TEST(scaling_to_the_display_stays_off),
          TOY_TEST(a_press_counts_for_one_tick_however_short_or_long_it_is),
          TOY_TEST(a_mouse_button_is_let_go_with_the_focus), T(a_bad_binding_is_named_and_changes_nothing),
          TOY_TEST(a_stick_is_analogue_beyond_its_dead_zone),
          TOY_TEST(a_second_pad_does_not_release_what_the_first_holds),
          TOY_TEST(a_slow_click_is_dropped_only_if_it_keeps_a_key_waiting))
