// Files as people save them, where they keep them, and files that ask for too much.
#include "support/desktop.h"
#include "support/hands.h"
#include "support/jumble.h"

#include "screen/preferences.h"

#include <ctype.h>
#include <locale.h>
#include <sys/stat.h>
#include <unistd.h>

// With a byte-order mark, a comment above, CRLF, blank lines, tabs, loose commas and equals signs, capitals and no
// final newline.
static void write_untidily(const char *file, const char *text)
{
    FILE *to = fopen(file, "wb");
    fputs("\xEF\xBB\xBF# mine\r\n", to);
    for (const char *at = text; at[1]; at++)
        if (*at == '\n' || *at == ' ' || *at == ',' || *at == '=')
            fputs(*at == '\n' ? " \r\n\r\n\t" : *at == ' ' ? "\t " : *at == ',' ? ", " : " = ", to);
        else
            fputc(toupper(*at), to);
    fclose(to);
}

TEST(replays_and_settings_load_however_they_are_spelt)
{
    char file[PATH_BYTES];
    replay r;
    settings s;
    sl_error error;
    write_untidily(
        "a.replay",
        "sightline-replay 1\nkeys 4 right jump\nclick 9 between=3 size=64,48 pixel=5,-6 forgive=yes\nend 20\n");
    assert_true(replay_load(&r, "a.replay", NULL));
    assert_true(r.count == 2 && r.ticks == 20 && r.cues[0].held == (1U << BUTTON_RIGHT | 1U << BUTTON_JUMP));
    assert_true(r.cues[1].gesture.height == 48 && r.cues[1].gesture.y == -6 && r.cues[1].gesture.forgiving);
    replay_free(&r);
    assert_true(preference_path(file, "settings", NULL));
    write_untidily(file, "sightline-settings 1\nsound 3\nbind jump q tab\nforgive no\n");
    assert_true(settings_load(&s, &error));
    assert_true(s.sound_volume == 3 && !s.forgiving && s.keys[BUTTON_JUMP][1] == sl_key_named("Tab"));

    static const char *const refused[][2] = {{"\xFF\xFEs", "UTF-16"}, {"sightline-%s 2\n", "from a newer Sightline"}};
    for (int at = 0; at < COUNT(refused); at++) {
        write_text(file, path_format(refused[at][0], "settings").text);
        assert_false(settings_load(&s, &error));
        assert_contains(error.message, refused[at][1]);
        write_text("a.replay", path_format(refused[at][0], "replay").text);
        assert_false(replay_load(&r, "a.replay", &error));
        assert_contains(error.message, refused[at][1]);
    }
}

#define FOLDER "d\xC3\xA9j\xC3\xA0 vu, #2"
#define ODD_NAME "a \"\"b\"\" \\n #\xC3\xA9=1,\t2"

TEST(odd_names_and_folders_stay_text_in_json_and_in_saved_levels)
{
    assert_int_equal(mkdir(FOLDER, 0777), 0);
    write_picture(FOLDER "/m\xC3\xBC #1.png", 4, 4, 0xFF204060);
    write_text(FOLDER "/a.level", "sightline-level 1\ntile \"" ODD_NAME "\" image=\"m\xC3\xBC #1.png\"\nstart at=0,0\n"
                                  "block \"" ODD_NAME "\" 5,3,0\n");
    open_editor(FOLDER "/a.level");
    press_keys("B");
    click_on(sl_vec(5.5, 3.5, 1));
    assert_contains(saved_text(), "image=\"" FOLDER "/m\xC3\xBC #1.png\"");
    const char *line = run_program("pick saved.level 4,4 --size=9x9 --eye=5.5,3.5,9 --target=5.5,3.5,0")->out;
    assert_contains(line, "\"tile\":\"a \\\"b\\\" \\\\n #\xC3\xA9=1,\\u00092\",\"cell\":[5,3,1]");
    assert_int_equal(run_program("render '" FOLDER "/a.level' -o '" FOLDER "/\xC3\xA9.png' --size=9x9")->status, 0);
}

// The program never takes up the user's locale, but SDL may, and so may a program that uses the library.
TEST(a_decimal_comma_locale_changes_nothing)
{
    static const char level[] = "sightline-level 1\ntile a\nsprite a at=5.25,3.12345678901234567,0.5 size=1.5,2.5e-1\n";
    assert_int_equal(system("localedef -i de_DE -f ISO-8859-1 ./comma"), 0);
    assert_int_equal(setenv("LOCPATH", path_folder("here").text, 1) | setenv("LC_ALL", "comma", 1), 0);
    assert_true(setlocale(LC_NUMERIC, "") && *localeconv()->decimal_point == ',');
    sl_scene *scene = load_text(level);
    setlocale(LC_NUMERIC, "C");
    assert_true(sl_scene_sprite(scene, 0).centre.y == 3.12345678901234567 && sl_scene_sprite(scene, 0).width == 1.5);
    sl_scene_destroy(scene);

    assert_contains(run_program("pick test.level 0,0 --size=1x1 --eye=5.25,3.125,9 --target=5.25,3.125,0")->out,
                    "\"point\":[5.25,3.125,0.5]");
    open_window("edit test.level --size=640x360");
    xdotool("windowfocus --sync $W key ctrl+a Right ctrl+s");
    await_event("saved");
    assert_contains(read_text("test.level"), "sprite a at=6.25,3.12");
    assert_int_equal(unsetenv("LOCPATH") | unsetenv("LC_ALL"), 0);
}

// A PNG of one pixel whose data goes on for 170 MB: a zero, and then the longest repeats that deflate has.
static void write_bomb(const char *file, int side)
{
    enum { GROUPS = 82000 };
    static const unsigned char eight_repeats[] = {0x18, 0x05, 0xA3, 0x60, 0x14, 0x8C, 0x82,
                                                  0x51, 0x30, 0x0A, 0x46, 0xC1, 0x28};
    const unsigned char high = (unsigned char)(side >> 8), low = (unsigned char)side;
    const unsigned size = 3 + GROUPS * sizeof eight_repeats;
    FILE *to = fopen(file, "wb");
    fwrite("\x89PNG\r\n\x1A\n\0\0\0\rIHDR", 1, 16, to);
    fwrite((unsigned char[]){0, 0, high, low, 0, 0, high, low, 8, 6, 0, 0, 0, 0, 0, 0, 0}, 1, 17, to);
    fprintf(to, "%c%c%c%cIDAT\x78\x01\x63", 0, size >> 16, size >> 8, size);
    for (int group = 0; group < GROUPS; group++)
        fwrite(eight_repeats, 1, sizeof eight_repeats, to);
    fwrite("\0\0\0\0\0\0\0\0IEND\0\0\0\0", 1, 16, to);
    fclose(to);
}

// Sanitizers reserve far more address space than they use.
static const char *refusal_in_3_gb(const char *file)
{
    const char *limit = SANITIZED ? "" : "ulimit -v 3000000; ";
    assert_int_equal(WEXITSTATUS(system(path_format("%s'%s' check %s 2>err.txt", limit, PROGRAM, file).text)), 1);
    return read_text("err.txt");
}

TEST(a_bad_image_is_named_with_its_cause)
{
    static const char *const cases[][2] = {{"short.png", "short.png: is damaged or cut short"},
                                           {"vast.png", "vast.png: is 30000x30000 pixels"},
                                           {"bomb.png", "bomb.png: is damaged or cut short (Out of memory)"},
                                           {"gone.png", "gone.png: No such file"},
                                           {"folder.png", "folder.png: is a folder"}};
    write_picture("short.png", 64, 64, 0xFF123456);
    write_bomb("vast.png", 30000);
    write_bomb("bomb.png", 1);
    assert_int_equal(truncate("short.png", 70) | mkdir("folder.png", 0777), 0);
    for (int at = 0; at < COUNT(cases); at++) {
        write_text("bad.level", path_format("sightline-level 1\ntile a image=%s\n", cases[at][0]).text);
        assert_contains(refusal_in_3_gb("bad.level"), path_format("bad.level:2: %s", cases[at][1]).text);
    }
}

TEST(a_small_file_cannot_ask_for_endless_work_or_memory)
{
    static const char *const cases[][2] = {
        {"fill a -32768,-32768,%d 32767,32767,32767\n", ":3: that is"},
        {"fill a 0,0,0 4095,0,0 # the same cells, %d times\n", "steps of work"},
        {"fill a -32768,0,%1$d 32767,0,%1$d # one row of each chunk\n", "the limit of 400000 chunks"}};
    for (int at = 0; at < (SANITIZED ? 1 : COUNT(cases)); at++) { // the others would take them minutes
        FILE *file = fopen("bad.level", "w");
        fputs("sightline-level 1\ntile a\n", file);
        for (int line = 0; line < 90000; line++)
            fprintf(file, cases[at][0], 8 * line);
        fclose(file);
        assert_contains(refusal_in_3_gb("bad.level"), cases[at][1]);
    }
}

RUN_TESTS(T(replays_and_settings_load_however_they_are_spelt),
          T(odd_names_and_folders_stay_text_in_json_and_in_saved_levels),
          WINDOW_TEST(a_decimal_comma_locale_changes_nothing), T(a_bad_image_is_named_with_its_cause),
          T(a_small_file_cannot_ask_for_endless_work_or_memory))
