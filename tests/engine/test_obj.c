#include "support/jumble.h"

// Looks at x and y from 0 to 4, at ten pixels to a cell.
static sl_camera front(void)
{
    return camera_of((sl_camera_desc){40, 40, sl_vec(2, 2, 9), sl_vec(2, 2, 0), .ortho = 4});
}

// A letter for the colour in the middle of each cell, from the top left.
static const char *cells_of(const char *statements)
{
    static char letters[17];
    char level[512];
    snprintf(level, sizeof level, "sightline-level 1\nshading none\ntile plain\n%s\n", statements);
    sl_scene *scene = load_text(level);
    const sl_camera camera = front();
    sl_image picture = draw(scene, &camera, NULL, NULL);
    for (int at = 0; at < 16; at++) {
        const sl_color c = sl_image_row(picture, at / 4 * 10 + 5)[at % 4 * 10 + 5];
        letters[at] = ".BGCRMYW"[(c >> 21 & 4) | (c >> 14 & 2) | (c >> 7 & 1)];
    }
    assert_picks_what_is_drawn(scene, &camera);
    sl_image_free(&picture);
    sl_scene_destroy(scene);
    return letters;
}

TEST(a_file_in_blenders_style_keeps_its_materials_vertex_colours_and_concave_faces)
{
    write_text("my things.mtl",
               "# MTL\r\nnewmtl Red paint\r\nNs 250.0\r\nKd 0.8 0.0 0.0\r\nillum 2\r\n\r\nnewmtl None\r\nKd 1 1 1\r\n");
    write_text(
        "thing.obj",
        "\xEF\xBB\xBF# OBJ\r\nmtllib my things.mtl\r\no Ell\r\nv 3 1 0\r\nv 1 1 0\r\nv 1 3 0\r\nv 0 3 0\r\nv 0 0 0\r\n"
        "v 3.000000 0 -0.000000\r\nvn 0 0 1\r\ns off\r\nusemtl Red paint\r\nf 1//1 2//1 3//1 4//1 5//1 6//1 \r\n"
        "o Square\r\nv 3 3 0 0 1 0\r\nv 4 3 0 0 1 0\r\nv\t4 4 0 0 1 0\r\nv 3 4 0 0 1 0\r\nusemtl None\r\nf -4 -3 -2 "
        "-1\r\nl 1 2");
    assert_string_equal(cells_of("mesh plain file=thing.obj"), "...GR...R...RRR.");
    assert_string_equal(cells_of("mesh plain file=thing.obj at=4,0,0 turn=0,0,90"), "G......R...R.RRR");
    assert_string_equal(cells_of("mesh plain file=thing.obj at=0,4,0 scale=1,-1,1"), "RRR.R...R......G");
    assert_string_equal(cells_of("mesh plain file=thing.obj matrix=1,0,0,1,0,1,0,0,0,0,1,0"), ".....R...R...RRR");
}

TEST(a_file_in_magicavoxels_style_takes_its_palette_unless_the_tile_has_an_image)
{
    assert_true(sl_image_save((sl_image){(sl_color[]){0xFFFF0000, 0xFF0000FF}, 2, 1, 2}, "vox.png", NULL));
    assert_true(sl_image_save((sl_image){(sl_color[]){0xFF00FF00, 0xFFFFFF00}, 2, 1, 2}, "other.png", NULL));
    write_text("vox.mtl", "newmtl palette\nillum 1\nKa 0.000 0.000 0.000\nKd 0.2 0.2 0.2\nmap_Kd C:\\art\\vox.png\n");
    write_text("vox.obj", "o \n\nmtllib vox.mtl\nusemtl palette\nvn 0 0 1\nvt 0.25 0.5\nvt 0.75 0.5\nv 0 0 0\nv 4 0 "
                          "0\nv 4 1.9 0\nv 0 3.9 0\n"
                          "v 0 4 0\nv 4 4 0\nv 4 2 0\nf 1/1/1 2/1/1 3/1/1\nf 5/2/1 6/2/1 7/2/1\n");
    assert_string_equal(cells_of("mesh plain file=vox.obj"), ".BBB...B...R.RRR");
    assert_string_equal(cells_of("tile own image=other.png\nmesh own file=vox.obj"), ".YYY...Y...G.GGG");
}

TEST(a_pick_gives_the_mesh_the_triangle_and_the_texture_coordinate)
{
    write_text(
        "quad.obj",
        "mtllib gone.mtl\nv 0 0 0\nv 4 0 0\nv 4 4 0\nv 0 4 0\nvt 0 0\nvt 1 0\nvt 1 1\nvt 0 1\nf 1/1 2/2 3/3 4/4\n");
    write_text("quad.level", "sightline-level 1\ntile a\nmesh a file=quad.obj\nmesh a file=quad.obj\n");
    assert_contains(
        run_program("pick quad.level --size=4x4 --ortho=4 --eye=2,2,9 --target=2,2,0 0,1")->out,
        "{\"kind\":\"mesh\",\"tile\":\"a\",\"index\":1,\"triangle\":1,\"uv\":[0.125,0.625],\"point\":[0.5,2.5,0]");
}

TEST(a_bad_file_is_refused_with_both_lines)
{
    static const char *const cases[][2] = {
        {"v 0 0\n", "bad.obj:2: this needs 3 numbers"},
        {"v 0,5 0 0\n", "bad.obj:2: '0,5' is not a number; write decimals with a point"},
        {"f 1 1 2\n", "bad.obj:2: '2' is not one of the 1"},
        {"f 1/1 1/1 1/1\n", "bad.obj:2: '1' is not one of the 0"},
        {"f 1 1 99999999999999999999999\n", "is not one of"},
        {"f 1 1\n", "bad.obj:2: a face needs three corners"},
        {"v 1e20 0 0\nf 1 1 2\n", "bad.obj:3: a vertex is beyond"},
        {"v 1e6 0 0\nf 1 1 2\n", "the mesh reaches over"},
        {"", "bad.obj: has no faces"}};
    write_text("bad.level", "sightline-level 1\ntile a\nmesh a file=bad.obj\n");
    for (int at = 0; at < COUNT(cases); at++) {
        char text[128];
        sl_error error;
        snprintf(text, sizeof text, "v 0 0 0\n%s", cases[at][0]);
        write_text("bad.obj", text);
        assert_null(sl_level_load("bad.level", &error));
        assert_contains(error.message, "bad.level:3: ");
        assert_contains(error.message, cases[at][1]);
    }
}

RUN_TESTS(T(a_file_in_blenders_style_keeps_its_materials_vertex_colours_and_concave_faces),
          T(a_file_in_magicavoxels_style_takes_its_palette_unless_the_tile_has_an_image),
          T(a_pick_gives_the_mesh_the_triangle_and_the_texture_coordinate), T(a_bad_file_is_refused_with_both_lines))
