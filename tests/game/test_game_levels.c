// The game's statements, the shipped levels and their replays.
#include "support/support.h"

#include "menu/app.h"
#include "play/follow.h"
#include "play/pose.h"

#define SHIPPED "'" SOURCE_DIR "/data/levels/%s.level' '" SOURCE_DIR "/data/replays/%s.replay'"

static world *load_chapter(int number, level_file *loaded, replay *r)
{
    char path[4096];
    snprintf(path, sizeof path, SOURCE_DIR "/data/levels/%s.level", STORY[number].name);
    assert_true(level_load(loaded, path, NULL));
    assert_string_equal(loaded->plan.title, STORY[number].title);
    snprintf(path, sizeof path, SOURCE_DIR "/data/replays/%s.replay", STORY[number].name);
    assert_true(replay_load(r, path, NULL));
    return world_create(loaded->scene, &loaded->plan, &loaded->plan.start, NULL);
}

TEST(every_replay_wins_and_none_without_its_clicks)
{
    long ticks = 0;
    for (const chapter *c = STORY; c < STORY + CHAPTERS; c++) {
        assert_string_equal(run_program("check '" SOURCE_DIR "/data/levels/%s.level'", c->name)->err, "");
        const char *out = run_program("replay " SHIPPED " --json", c->name, c->name)->out;
        assert_contains(out, "\"won\"");
        ticks += strtol(strstr(out, "\"ticks\":") + 8, NULL, 10);
        out = run_program("replay " SHIPPED " --json --ignore-clicks", c->name, c->name)->out;
        assert_contains(out, "\"clicks\":0");
        assert_null(strstr(out, "\"won\""));
    }
    assert_true(ticks >= 3L * 60 * TICKS_PER_SECOND);
}

static void check_every_pixel(world *w, sl_renderer *renderer, sl_image frame)
{
    const int between = random_below(POSE_STEPS);
    const sl_camera_desc desc = follow_camera(w, between, frame.width, frame.height);
    sl_camera camera;
    assert_true(sl_camera_make(&camera, &desc, NULL));
    world_pose(w, between);
    sl_render(renderer, w->scene, &camera, frame, &(sl_render_options){.show = SL_SHOW_OBJECTS});
    for (int y = 0; y < frame.height; y++)
        for (int x = 0; x < frame.width; x++)
            if (sl_image_row(frame, y)[x] != sl_object_color(w->scene, sl_pick(w->scene, &camera, x, y).object))
                fail_msg("%s, tick %d, pixel %d,%d", w->plan->title, w->tick, x, y);
}

TEST(every_pixel_of_frames_in_play_picks_what_was_drawn)
{
    sl_renderer *renderer = sl_renderer_create(NULL, NULL);
    sl_image frame;
    assert_true(sl_image_create(&frame, 321, 181, NULL));
    for (int number = 0; number < CHAPTERS; number++) {
        level_file loaded;
        replay r;
        world *w = load_chapter(number, &loaded, &r);
        for (playhead head = {.replay = &r}; playhead_step(&head, w);)
            if (w->tick % (r.ticks / 7) == r.ticks / 14)
                check_every_pixel(w, renderer, frame);
        assert_int_equal(w->player.stance, STANCE_WON);
        world_destroy(w);
        replay_free(&r);
        level_free(&loaded);
    }
    sl_image_free(&frame);
    sl_renderer_destroy(renderer);
}

TEST(a_replay_cut_after_any_line_is_valid)
{
    char *text = strdup(read_text(SOURCE_DIR "/data/replays/garden.replay"));
    int cues = 0;
    for (const char *end = text; (end = strchr(end, '\n')); cues++) {
        char *cut = strndup(text, (size_t)(++end - text));
        replay r;
        write_text("cut.replay", cut);
        assert_true(replay_load(&r, "cut.replay", NULL));
        assert_int_equal(r.count, *end ? cues : cues - 1);
        replay_free(&r);
        free(cut);
    }
    free(text);
}

TEST(the_games_statements_are_read_exactly)
{
    write_text("plan.level",
               "sightline-level 1\ntile \"a b\"\ntitle \"A \"\"fine\"\" # day\"\nmusic calm\nstart at=0.1,-3\n"
               "physics \"a b\" ladder\nactor door at=1,0.30000000000000004,0.5 name=\"a=b, c\" tile=\"a b\"\n");
    level_file loaded;
    assert_true(level_load(&loaded, "plan.level", NULL));
    const plan *p = &loaded.plan;
    const property_value *door = p->actors.items[0].values;
    assert_string_equal(p->title, "A \"fine\" # day");
    assert_true(p->music == TUNE_CALM && p->start.x == 0.1 && p->start.y == -3 && plan_physics(p, 1) == PHYSICS_LADDER);
    assert_true(door[ACTOR_AT].point.y == 0.30000000000000004 && door[ACTOR_TILE].tile == 1);
    assert_string_equal(door[ACTOR_NAME].text, "a=b, c");
    level_free(&loaded);
}

TEST(faults_and_warnings_name_their_line_and_cause)
{
    static const char *const cases[][2] = {{"actor dragon at=0,0,0", ":4: no kind of actor is named 'dragon'"},
                                           {"actor coin", ":4: 'actor' needs at="},
                                           {"actor coin at=0,0,0 speed=1", ":4: unknown key 'speed'"},
                                           {"actor moth at=0,0,0 speed=-1", ":4: speed= must be from"},
                                           {"physics a bouncy", ":4: a mode must be solid|"},
                                           {"actor switch at=0,0,0 opens=x", ":4: warning: the switch opens 'x', but"},
                                           {"start at=0.5,0", ":4: warning: the start is inside a wall"},
                                           {"", ": warning: there is no exit"}};
    for (int index = 0; index < COUNT(cases); index++) {
        char text[256];
        snprintf(text, sizeof text, "sightline-level 1\ntile a\nblock a 0,0,0\n%s", cases[index][0]);
        write_text("bad.level", text);
        const outcome *result = run_program("check bad.level");
        assert_contains(result->err, cases[index][1]);
        assert_int_equal(result->status, !strstr(cases[index][1], "warning"));
    }
}

RUN_TESTS(T(every_replay_wins_and_none_without_its_clicks), T(every_pixel_of_frames_in_play_picks_what_was_drawn),
          T(a_replay_cut_after_any_line_is_valid), T(the_games_statements_are_read_exactly),
          T(faults_and_warnings_name_their_line_and_cause))
