// Seeded random input, through SDL's own queue and an invisible window, for the game and the editor.
// MONKEY_EVENTS sets how many events they get between them, and MONKEY_SEED which.
#include "support/hands.h"
#include "support/jumble.h"

#include "menu/app.h"
#include "platform/window.h"

#include <malloc.h>
#include <unistd.h>

enum { ROUND = 2500, WIDTH = 480, HEIGHT = 240, DRIFT_BYTES = 1 << 20 };

static const char *const GAME_KEYS[] = {"D",     "D",     "D",     "D", "A", "W",  "S",
                                        "Space", "Space", "Space", "F", "C", "Up", "Down"};
static const char *const RARE_GAME_KEYS[] = {"Escape", "Return", "M", "F5", "F6", "F7"};

static int pointer[2];

static long setting(const char *name, long otherwise)
{
    const char *value = getenv(name);
    return value ? atol(value) : otherwise;
}

static int rounds(void)
{
    return (int)(setting("MONKEY_EVENTS", 6L * ROUND) / 2 / ROUND);
}

size_t __sanitizer_get_current_allocated_bytes(void) __attribute__((weak));

// It is called with the same things open each time.
static void assert_memory_is_steady(size_t *first)
{
    const size_t bytes = __sanitizer_get_current_allocated_bytes ? __sanitizer_get_current_allocated_bytes()
                                                                 : mallinfo2().uordblks + mallinfo2().hblkhd;
    *first = *first ? *first : bytes;
    assert_in_range(bytes, 0, *first + DRIFT_BYTES);
}

static void restore_size(sl_window *window)
{
    SDL_SetWindowFullscreen(window->sdl, 0);
    SDL_SetWindowSize(window->sdl, WIDTH, HEIGHT);
}

static void push(SDL_Event event)
{
    assert_int_equal(SDL_PushEvent(&event), 1);
}

static void push_key(const char *name, Uint16 modifiers, bool down)
{
    const SDL_Keysym key = {SDL_GetScancodeFromName(name), SDL_GetKeyFromName(name), modifiers};
    push(
        (SDL_Event){.key = {down ? SDL_KEYDOWN : SDL_KEYUP, .state = down, .repeat = !random_below(9), .keysym = key}});
}

static void push_button(bool down)
{
    const Uint8 which = random_below(5) ? SDL_BUTTON_LEFT : (Uint8)(1 + random_below(5));
    push((SDL_Event){.button = {down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP, .button = which, .state = down,
                                .x = pointer[0], .y = pointer[1]}});
}

// Mostly as a hand would move it, but also in leaps and out of the window.
static void push_move(void)
{
    for (int axis = 0; axis < 2; axis++)
        pointer[axis] =
            random_below(6) ? pointer[axis] + random_below(41) - 20 : random_below((axis ? HEIGHT : WIDTH) + 40) - 20;
    push((SDL_Event){.motion = {SDL_MOUSEMOTION, .x = pointer[0], .y = pointer[1]}});
}

static void push_mishap(sl_window *window)
{
    static const Uint8 mishaps[] = {SDL_WINDOWEVENT_FOCUS_LOST, SDL_WINDOWEVENT_LEAVE, SDL_WINDOWEVENT_EXPOSED};
    const int choice = random_below(30);
    if (choice < 3)
        SDL_SetWindowSize(window->sdl, 1 + random_below(WIDTH), 1 + random_below(HEIGHT));
    else if (choice < 15)
        restore_size(window);
    push(choice == 29 ? (SDL_Event){SDL_QUIT} : (SDL_Event){.window = {SDL_WINDOWEVENT, .event = mishaps[choice % 3]}});
}

// What game and editor both get. Returns false, having pushed nothing, about one time in three.
static bool push_common(sl_window *window)
{
    const int choice = random_below(100);
    if (choice < 40)
        push_move();
    else if (choice < 60)
        push_button(choice < 48);
    else if (choice < 62)
        push((SDL_Event){.wheel = {SDL_MOUSEWHEEL, .y = random_below(5) - 2}});
    else if (choice < 64)
        push((SDL_Event){.caxis = {SDL_CONTROLLERAXISMOTION, .axis = (Uint8)random_below(6),
                                   .value = (Sint16)(random_below(2) * (random_below(65536) - 32768))}});
    else if (choice < 65)
        push((SDL_Event){
            .cbutton = {SDL_CONTROLLERBUTTONDOWN, .button = (Uint8)random_below(15), .state = !random_below(3)}});
    else if (choice < 66)
        push_mishap(window);
    return choice < 66;
}

static void play_a_while(app *game, int *events)
{
    for (int burst = random_below(20); burst >= 0; burst--, ++*events)
        if (!push_common(game->stage.window))
            push_key(random_below(40) ? GAME_KEYS[random_below(COUNT(GAME_KEYS))]
                                      : RARE_GAME_KEYS[random_below(COUNT(RARE_GAME_KEYS))],
                     0, random_below(2));
    game->stage.window->input.overtaken_presses = random_below(2);
    app_frame(game, random_between(0, 0.25));
    game->quit = false;
    assert_false(game->failed);
}

// Whatever was done, and however often play went back for a late click, the recording must come to the same.
static void assert_recording_replays(app *game)
{
    char file[PATH_BYTES];
    level_file loaded;
    replay r;
    const world *live = game->session.world;
    snprintf(file, sizeof file, SOURCE_DIR "/data/levels/%s.level", STORY[game->chapter].name);
    assert_true(level_load(&loaded, file, NULL) && replay_save(&game->recorded, "monkey.replay", NULL));
    sl_error error = {""};
    replay_load(&r, "monkey.replay", &error);
    assert_string_equal(error.message, "");
    world *again = world_create(loaded.scene, &loaded.plan, &loaded.plan.start, NULL);
    playhead_finish(&(playhead){.replay = &r}, again);
    assert_int_equal(again->tick, live->tick);
    assert_int_equal(again->random, live->random);
    assert_int_equal(again->broken_count, live->broken_count);
    assert_memory_equal(&again->tally, &live->tally, sizeof(tally));
    assert_memory_equal(&again->player.body.at, &live->player.body.at, sizeof(sl_vec3));
    world_destroy(again);
    replay_free(&r);
    level_free(&loaded);
}

TEST(the_game)
{
    static app game;
    const options flags = {.camera = {WIDTH, HEIGHT}, .scale = 2, .renderer.threads = 1, .record = "monkey.replay"};
    size_t bytes = 0;
    int replayed = 0;
    seed_random((uint64_t)setting("MONKEY_SEED", 1));
    setenv("SDL_VIDEODRIVER", "dummy", 1);
    assert_true(app_open(&game, &flags, NULL));
    for (int round = 0; round < rounds(); round++) {
        app_play(&game, round % CHAPTERS);
        for (int events = 0, frame = 1; events < ROUND; frame++) {
            play_a_while(&game, &events);
            if (frame % 60 == 0 && game.session.recording && game.session.world->tick > 0) {
                assert_recording_replays(&game);
                replayed++;
            }
        }
        game.recording = true;
        app_play(&game, 1);
        app_play(&game, 0);
        restore_size(game.stage.window);
        app_frame(&game, 0);
        assert_memory_is_steady(&bytes);
    }
    assert_true(replayed >= rounds() / 2);
    assert_true(app_close(&game, NULL));
}

// One of the editor's own, as its table spells them.
static void push_command(void)
{
    int count = 0;
    while (command_at(count))
        count++;
    char keys[64];
    snprintf(keys, sizeof keys, "%s", command_at(random_below(count))->keys);
    keys[strcspn(keys, " ")] = '\0';
    const Uint16 held = (strstr(keys, "Ctrl+") ? KMOD_LCTRL : 0) | (strstr(keys, "Shift+") ? KMOD_LSHIFT : 0);
    push_key(strrchr(keys, '+') ? strrchr(keys, '+') + 1 : keys, held, true);
}

static void push_for_editor(const editor *e)
{
    static const char *const typed[] = {"1",  "2,3",  "1,2,3",  "-4", "#123456", "a",
                                        "\"", "1e99", "x y #z", "0",  "\xC3\xA9"};
    static const char *const keys[] = {"Return", "Escape", "Escape", "Backspace", "Space", "X", "D"};
    static const char *const dropped[] = {"sheet.png", "start.level", "gone.png", "."};
    const int choice = random_below(100);
    SDL_Event text = {SDL_TEXTINPUT};
    snprintf(text.text.text, sizeof text.text.text, "%s", typed[random_below(COUNT(typed))]);
    if (choice < 15 && e->ui.widgets.count > 0) {
        const sl_rect place = e->ui.widgets.items[random_below(e->ui.widgets.count)].pixels;
        pointer[0] = place.x + 2;
        pointer[1] = place.y + 2;
        push_button(true);
    } else if (choice < 40 && (e->dialog.open || e->playing)) {
        push(text);
    } else if (choice < 45 || e->dialog.open || e->playing) {
        push_key(keys[random_below(COUNT(keys))], 0, random_below(2));
    } else if (choice < 70) {
        push_key("Left Shift", random_below(4) ? 0 : (Uint16)random_below(KMOD_RALT), false);
    } else if (choice < 99 || random_below(4)) {
        push_command();
    } else {
        push((SDL_Event){.drop = {SDL_DROPFILE, .file = SDL_strdup(dropped[random_below(COUNT(dropped))])}});
    }
}

static void show(editor *e)
{
    assert_true(stage_begin(e->stage, NULL));
    editor_draw(e);
    stage_show(e->stage);
}

static void edit_once(editor *e, double now)
{
    const path home = path_folder("here");
    if (!push_common(e->stage->window))
        push_for_editor(e);
    for (sl_event event; stage_event(e->stage, 0, &event);) {
        editor_event(e, &event);
        e->quit = false;
        if (e->dialog.open && e->dialog.input == INPUT_FILE) // it must not save outside the test's folder
            e->dialog.open = strcmp(path_folder(e->dialog.text.text).text, home.text) == 0;
        if (e->outdated)
            show(e);
    }
    if (random_below(16) == 0) {
        editor_tick(e, now);
        show(e);
    }
}

// Equal in its text, its counts and its picture.
static void assert_saves_and_reloads_equal(editor *e)
{
    sl_error error = {""};
    gesture_cancel(e);
    playtest_stop(e);
    assert_true(document_save(&e->draft->doc, "check.level", NULL));
    draft *again = draft_open("check.level", &error);
    assert_string_equal(error.message, "");
    assert_true(document_save(&again->doc, "again.level", NULL));
    assert_int_equal(system("cmp check.level again.level"), 0);
    assert_int_equal(again->doc.blocks.count, e->draft->doc.blocks.count);
    again->view.lens = e->draft->view.lens;
    assert_true(draft_reload(again) && mirror_pose(&again->view, true, NULL) &&
                mirror_pose(&e->draft->view, true, NULL));
    const sl_camera *camera = &e->stage->camera;
    sl_image live = draw(e->draft->view.scene, camera, NULL, NULL),
             loaded = draw(again->view.scene, camera, NULL, NULL);
    assert_same_image(live, loaded);
    sl_image_free(&live);
    sl_image_free(&loaded);
    draft_close(again);
    show(e);
}

static void start_afresh(editor *e)
{
    autosave_wait(&e->files.autosave);
    assert_int_equal(system("rm -f ./*.level ./*.autosave ./.*.level"), 0);
    write_picture("sheet.png", 32, 16, 0xFF20C040);
    write_text("m.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
    write_text("start.level",
               "sightline-level 1\r\nsky #6fa0d8 # air\r\ntile a image=sheet.png rect=0,0,16,16\r\n"
               "tile \"b #2\" opacity=0.6\r\ntile c frames=a,a seconds=1\r\nfill a 0,-1,0 15,-1,0\r\n"
               "fill c 3,2,-1 6,4,-1\r\nbox \"b #2\" min=9,1,0 max=12,2,1\r\nsprite a at=7,5,0.5 size=2,1\r\n"
               "mesh a file=m.obj at=2,6,0 scale=2\r\nstart at=1.5,0\r\nactor platform at=9,4,0.5\r\n"
               "actor switch at=5.5,0,0.5 opens=d\r\nactor door at=7.5,0,0.5 name=d");
    e->dialog.open = false;
    e->zoom_steps = 0;
    SDL_SetClipboardText("");
    restore_size(e->stage->window);
    assert_true(files_load(e, "start.level", &(sl_error){""}));
    show(e);
}

TEST(the_editor)
{
    const options flags = {.camera = {WIDTH, HEIGHT}, .renderer.threads = 1};
    stage on;
    size_t bytes = 0;
    long steps = 0;
    setenv("SDL_VIDEODRIVER", "dummy", 1);
    const stage_desc window = options_stage(&flags, "");
    assert_true(stage_open(&on, &window, &(sl_error){""}));
    editor *e = editor_open(&on, &flags, NULL, &(sl_error){""});
    for (int round = 0; round < rounds(); round++) {
        seed_random((uint64_t)setting("MONKEY_SEED", 1) * 1000 + (uint64_t)round);
        start_afresh(e);
        assert_memory_is_steady(&bytes);
        for (int event = 1; event <= ROUND; event++) {
            edit_once(e, (round * ROUND + event) * 0.01);
            if (event % 250 == 0) {
                steps += e->draft->done;
                assert_saves_and_reloads_equal(e);
            }
        }
    }
    assert_true(steps > 10 * rounds());
    editor_close(e);
    stage_close(&on);
}

RUN_TESTS(T(the_game), T(the_editor))
