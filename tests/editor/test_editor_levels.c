// The editor on whole levels: those that ship, new ones and maps.
#include "support/hands.h"

#include <glob.h>

static char *text_in_place(void)
{
    char *text;
    size_t size;
    FILE *to = open_memstream(&text, &size);
    assert_true(document_write(&hands.e->draft->doc, hands.e->draft->doc.folder.text, to));
    fclose(to);
    return text;
}

TEST(shipped_levels_save_as_they_are_and_an_erased_block_changes_a_few_lines)
{
    glob_t levels;
    assert_int_equal(glob(SOURCE_DIR "/data/*/*.level", 0, NULL, &levels), 0);
    for (size_t at = 0; at < levels.gl_pathc; at++) {
        open_editor(levels.gl_pathv[at]);
        char *text = text_in_place();
        assert_string_equal(text, read_text(levels.gl_pathv[at]));
        write_text("before.txt", text);
        free(text);
        draft *d = hands.e->draft;
        assert_int_equal(block_count(), sl_scene_count(d->view.scene).blocks);
        draft_set_block(d, cell_at(sl_add(d->view.plan.start, sl_vec(0, -0.5, 0.5))), 0);
        assert_true(draft_commit(d) && d->done == 1);
        text = text_in_place();
        write_text("after.txt", text);
        free(text);
        assert_int_equal(system("diff before.txt after.txt | grep -c '^[<>]' > count.txt"), 0);
        assert_in_range(atoi(read_text("count.txt")), 1, 14);
    }
    globfree(&levels);
}

TEST(a_file_does_not_grow_with_the_history_of_its_edits)
{
    static const char LEVEL[] = "sightline-level 1\ntile a\ntile b\nfill a 0,0,0 9,9,0\n";
    write_text("grow.level", LEVEL);
    for (int round = 1; round <= 6; round++) {
        open_editor("grow.level");
        draft *d = hands.e->draft;
        draft_set_block(d, (sl_cell){.on = {4, 4, 0}}, block_of(draft_tile_named(d, round % 2 ? "b" : "a"), false));
        assert_true(draft_commit(d));
        press_keys("Ctrl+S");
        assert_int_equal(strlen(read_text("grow.level")), strlen(LEVEL) + (round % 2 ? strlen("block b 4,4,0\n") : 0));
    }
}

TEST(a_flood_fills_what_is_enclosed_and_refuses_what_is_not)
{
    write_text("ring.level", "sightline-level 1\ntile a\nstart at=0,0\nfill a 3,0,0 7,0,0\nfill a 3,4,0 7,4,0\n"
                             "fill a 3,1,0 3,3,0\nfill a 7,1,0 7,3,0\n");
    open_editor("ring.level");
    press_keys("5");
    click_on(sl_vec(10.5, 2.5, 1));
    assert_contains(hands.e->message.message, "enclosed");
    click_on(sl_vec(5.5, 2.5, 1));
    assert_int_equal(block_count(), 25);
    press_keys("E");
    click_on(sl_vec(5.5, 2.5, 1));
    assert_int_equal(block_count(), 0);
}

TEST(a_locked_layer_is_drawn_but_neither_picked_nor_changed)
{
    open_editor(NULL);
    const int before = block_count();
    click_widget("Layers");
    click_widget("Lock");
    press_keys("E");
    click_on(sl_vec(5.5, -0.5, 1));
    assert_int_equal(hands.e->hover.hit.object.kind, SL_NOTHING);
    assert_contains(hands.e->message.message, "layer 0 is locked");
    assert_int_equal(sl_scene_count(hands.e->draft->view.scene).blocks, before);
}

TEST(a_map_opens_unsaved_and_is_saved_as_a_level)
{
    static const char MAP[] = "<map orientation='orthogonal' width='2' height='1' tilewidth='16' tileheight='16'>"
                              "<tileset firstgid='1' name='t' tilewidth='16' tileheight='16' tilecount='1' columns='1'>"
                              "<image source='t.png' width='16' height='16'/></tileset>"
                              "<layer name='ground' width='2' height='1'><data encoding='csv'>1,1</data></layer></map>";
    write_picture("t.png", 16, 16, 0xFF808080);
    write_text("map.tmx", MAP);
    if (strstr(run_program("check map.tmx")->err, "this build cannot"))
        skip();
    open_editor("map.tmx");
    assert_true(draft_is_changed(hands.e->draft));
    press_keys("Ctrl+S Return");
    assert_string_equal(read_text("map.tmx"), MAP);
    assert_contains(read_text("map.level"), "image=t.png");
    assert_contains(run_program("check map.level")->out, "2 blocks");
}

TEST(an_image_beside_a_new_level_is_named_from_there)
{
    write_picture("dot.png", 8, 8, 0xFF808080);
    open_editor("fresh.level");
    send_event((sl_event){SL_EVENT_DROP, .text = "dot.png"});
    press_keys("Ctrl+S");
    assert_contains(read_text("fresh.level"), "tile dot image=dot.png rect=0,0,8,8\n");
    assert_int_equal(run_program("check fresh.level")->status, 0);
}

TEST(the_reach_that_is_shown_is_the_jump_of_the_game)
{
    open_editor(NULL);
    press_keys("Shift+Tab");
    world *w = hands.e->session.world;
    for (int tick = 0; tick < 20; tick++)
        world_step(w, 1U << BUTTON_RIGHT);
    sl_vec3 shown = w->player.body.at;
    for (int tick = 1; tick <= 40; tick++) {
        world_step(w, 1U << BUTTON_RIGHT | 1U << BUTTON_JUMP);
        shown = sl_add(shown, playtest_jump_step(tick));
        assert_near(shown.x, w->player.body.at.x, 0.01);
        assert_near(shown.y, w->player.body.at.y, 0.01);
    }
}

RUN_TESTS(T(shipped_levels_save_as_they_are_and_an_erased_block_changes_a_few_lines),
          T(a_file_does_not_grow_with_the_history_of_its_edits),
          T(a_flood_fills_what_is_enclosed_and_refuses_what_is_not),
          T(a_locked_layer_is_drawn_but_neither_picked_nor_changed), T(a_map_opens_unsaved_and_is_saved_as_a_level),
          T(an_image_beside_a_new_level_is_named_from_there), T(the_reach_that_is_shown_is_the_jump_of_the_game))
