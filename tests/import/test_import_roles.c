// What imported things are to the game, and where they stand in depth.
#include "support/maps.h"

#include "play/world.h"

static sl_tags tags_at(level_file *level, double x, double y)
{
    plan_tag_tiles(&level->plan, level->scene);
    const sl_box probe = {sl_vec(x - 0.01, y - 0.01, 0), sl_vec(x + 0.01, y + 0.01, 1)};
    sl_tags found = 0;
    for (sl_tags tag = TAG_SOLID; tag <= TAG_HAZARD; tag *= 2)
        found |= sl_scene_overlaps(level->scene, probe, tag) ? tag : 0;
    return found;
}

#define TILE(id, body) "<tile id='" #id "'>" body "</tile>"
#define WALL LAYER("name='Walls'", "0,0,3")

TEST(each_common_way_of_saying_what_a_tile_is)
{
    static const struct {
        const char *map, *flags, *said;
        sl_tags first, second;
    } cases[] = {
        {MAP(3, 1, SHEET_WITH(TILE(0, PROPERTY("collides", "true"))) LAYER("name='World'", "1,2,0")), "",
         "1 solid (property)", TAG_SOLID, 0},
        {MAP(3, 1, SHEET_WITH(TILE(0, PROPERTY("solid", "false"))) LAYER("name='Terrain'", "1,2,0")), "",
         "1 solid (layer's name)", 0, TAG_SOLID},
        {MAP(3, 1, SHEET_WITH("<tile id='0' class='Ladder'/>" TILE(1, PROPERTY("isSpike", "1"))) LAYER("", "1,2,0")),
         "", "1 ladder (class), 1 hazard (property)", TAG_LADDER, TAG_HAZARD},
        {MAP(3, 1, SHEET_WITH(TILE(1, OBJECTS("", "<object width='4' height='4'/>"))) LAYER("", "1,2,0")), "",
         "1 solid (collision shapes)", 0, TAG_SOLID},
        {MAP(3, 1, SHEET LAYER("", "1,2,0") OBJECTS("name='Collisions'", "<object width='4' height='4'/>")), "",
         "1 solid (under a collision layer)", TAG_SOLID, 0},
        {MAP(3, 1, SHEET LAYER("name='Ground'", "1,1,1") LAYER("name='collision' visible='0'", "0,2,2")), "",
         "hidden layer 'collision': 2 solid", 0, TAG_SOLID},
        {MAP(3, 1, SHEET LAYER("name='Platforms'", "7,1,0")), "", "1 one-way", TAG_ONE_WAY, TAG_SOLID},
        {MAP(3, 1, SHEET_WITH(TILE(0, PROPERTY("solid", "true"))) LAYER("name='BG'", "1,0,0") WALL), "",
         "'BG': 1 decor", 0, 0},
        {MAP(3, 1, SHEET "<group name='DeathZones'>" LAYER("", "1,0,0") "</group>" WALL), "", "1 hazard", TAG_HAZARD,
         0},
        {MAP(3, 1, SHEET LAYER("name='a'", "1,0,0") LAYER("name='Ground'", "0,1,0")), "--solid=a --decor ground",
         "'a': 1 solid (flag)", TAG_SOLID, 0},
        {"{\"width\":2,\"height\":1,\"tilewidth\":4,\"tileheight\":4,\"layers\":[{\"type\":\"tilelayer\",\"data\":[1,2]"
         "}],"
         "\"tilesets\":[{\"firstgid\":1,\"image\":\"sheet.png\",\"tilewidth\":4,\"tileheight\":4,"
         "\"tileproperties\":{\"0\":{\"solid\":true}},\"tiles\":{\"1\":{\"type\":\"lava\"}}}]}",
         "", "1 solid (property), 1 hazard (class)", TAG_SOLID, TAG_HAZARD},
    };
    level_file level = {0};
    for (int at = 0; at < COUNT(cases); at++) {
        assert_contains(import_into(&level, cases[at].map, cases[at].flags), cases[at].said);
        assert_int_equal(tags_at(&level, 0.5, 0.9), cases[at].first);
        assert_int_equal(tags_at(&level, 1.5, 0.9), cases[at].second);
    }
    level_free(&level);
}

TEST(slopes_and_shapes_collide_where_they_are)
{
    level_file level = {0};
    import_into(&level,
                MAP(2, 2,
                    SHEET_WITH(TILE(0, OBJECTS("", "<object width='4' height='2'/>")))
                        LAYER("name='Ground'", "0,0,6,1073741825")
                            OBJECTS("name='Ground'", "<object x='16' y='8' rotation='-90'>"
                                                     "<polygon points='0,0 8,0 0,8'/></object>")),
                "");
    static const double solid[][2] = {{0.1, 0.1}, {0.9, 0.9}, {1.5, 0.4}, {4.1, 1.7}, {5.6, 0.2}};
    static const double clear[][2] = {{0.1, 0.4}, {0.6, 0.9}, {1.5, 0.6}, {3.9, 0.5}, {5.3, 1.3}};
    for (int at = 0; at < COUNT(solid); at++) {
        assert_int_equal(tags_at(&level, solid[at][0], solid[at][1]), TAG_SOLID);
        assert_int_equal(tags_at(&level, clear[at][0], clear[at][1]), 0);
    }
    level_free(&level);
}

TEST(layers_stand_in_order_and_parallax_further_off)
{
    level_file level = {0};
    import_into(&level,
                MAP(4, 1,
                    SHEET LAYER("parallaxx='0.5'", "1,0,0,0") LAYER("", "0,1,0,0") LAYER("name='Ground'", "0,0,1,0")
                        LAYER("", "0,0,0,1")),
                "");
    assert_true(sl_scene_sprite(level.scene, 0).centre.z < -5);
    assert_near(sl_scene_sprite(level.scene, 1).centre.z, -0.05, 0.04);
    assert_int_not_equal(sl_scene_block(level.scene, (sl_cell){.x = 2}), 0);
    assert_near(sl_scene_sprite(level.scene, 2).centre.z, 1.05, 0.04);
    level_free(&level);
}

TEST(an_unlabelled_map_gets_ground_and_a_safe_start)
{
    level_file level = {0};
    assert_contains(import_into(&level,
                                MAP(5, 3,
                                    SHEET LAYER("name='a'", "3,3,3,3,3, 3,3,3,3,3, 3,3,3,3,3")
                                        LAYER("name='b'", "0,0,0,0,0, 0,0,0,0,0, 1,1,1,1,1")
                                            LAYER("name='Spikes'", "0,0,0,0,0, 2,2,0,0,0, 0,0,0,0,0")),
                                ""),
                    "'b': 5 solid (a guess");
    assert_true(level.plan.start.x == 3.5 && level.plan.start.y == 1);
    level_free(&level);
}

TEST(a_buried_start_moves_to_where_there_is_a_floor)
{
    level_file level = {0};
    import_into(&level,
                MAP(1, 2, SHEET LAYER("name='Ground'", "1,1") OBJECTS("", "<object name='start' x='2' y='8'/>")), "");
    assert_true(level.plan.start.x == 0.5 && level.plan.start.y == 2);
    level_free(&level);
}

#define COURSE \
    MAP(6, 3, \
        SHEET LAYER("name='Ground'", "0,0,0,0,0,0, 0,0,0,0,0,0, 1,1,1,1,1,1") \
            OBJECTS("", "<object name='Spawn Point' x='2' y='9'><point/></object>" \
                        "<object type='coin' gid='4' x='8' y='8'/><object name='exit' x='20' width='4' height='8'/>"))

TEST(the_player_runs_from_the_start_through_a_coin_to_the_exit)
{
    level_file level = {0};
    import_into(&level, COURSE, "");
    assert_true(level.plan.start.x == 0.5 && level.plan.start.y == 1);
    assert_string_equal(sl_scene_tile_name(level.scene, level.plan.actors.items[1].values[ACTOR_TILE].tile), "sheet-3");
    world *w = world_create(level.scene, &level.plan, &level.plan.start, NULL);
    for (int tick = 0; tick < 60; tick++)
        world_step(w, 1U << BUTTON_RIGHT);
    assert_int_equal(w->tally.coins, 1);
    assert_int_equal(w->player.stance, STANCE_WON);
    world_destroy(w);
    import_into(&level, COURSE, "--start=4,2");
    assert_true(level.plan.start.x == 4 && level.plan.start.y == 2);
    level_free(&level);
}

TEST(commands_take_a_map_directly)
{
    try_import(COURSE, "");
    const char *pick = "pick map.tmx 0,0 --size=1x1 --ortho=1 --eye=3.5,0.5,9 --target=3.5,0.5,0";
    assert_contains(run_program("%s", pick)->out, "\"cell\":[3,0,0]");
    assert_contains(run_program("%s --decor=Ground", pick)->out, "\"kind\":\"sprite\"");
    assert_string_equal(read_text("map.tmx"), COURSE);
}

RUN_TESTS(T(each_common_way_of_saying_what_a_tile_is), T(slopes_and_shapes_collide_where_they_are),
          T(layers_stand_in_order_and_parallax_further_off), T(an_unlabelled_map_gets_ground_and_a_safe_start),
          T(a_buried_start_moves_to_where_there_is_a_floor),
          T(the_player_runs_from_the_start_through_a_coin_to_the_exit), T(commands_take_a_map_directly))
