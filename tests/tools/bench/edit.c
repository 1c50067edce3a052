// Times edits in a level of a million blocks, and what an autosave costs the frame that starts it.
// The status is 1 if a usual edit takes a millisecond, or an autosave a sixtieth of a second.
#include "editor/editor.h"

#include <unistd.h>

enum { SIDE = 500, EDITS = 2000, AUTOSAVES = 5, WIDTH = 1920, HEIGHT = 1080 };

// Rolling ground four blocks thick, in a quarter of a million lines.
static bool write_level(const char *file)
{
    FILE *to = fopen(file, "w");
    if (!to)
        return false;
    fputs("sightline-level 1\ntile a color=#60a040\ntile b color=#806040\n", to);
    for (int at = 0; at < SIDE * SIDE; at++) {
        const int x = at % SIDE, z = at / SIDE, y = (int)(6 * sl_sin(x * 5) * sl_cos(z * 7));
        fprintf(to, "fill %c %d,%d,%d %d,%d,%d\n", "ab"[(x + z) % 2], x, y, -z, x, y + 3, -z);
    }
    return fclose(to) == 0;
}

static int compare(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double timed(editor *e, sl_event event)
{
    const double began = sl_clock_now();
    editor_event(e, &event);
    return sl_clock_now() - began;
}

// From the press to the end of the release: the pick, the document, the history and the scene.
static double time_edits(editor *e)
{
    double seconds[EDITS];
    for (int at = 0; at < EDITS; at++) {
        const int x = 600 + at * 37 % 700, y = 450 + at * 53 % 300;
        e->tool = at % 2 ? TOOL_ERASE : TOOL_BUILD;
        seconds[at] = timed(e, (sl_event){SL_EVENT_PRESS, .x = x, .y = y}) +
                      timed(e, (sl_event){SL_EVENT_RELEASE, .x = x, .y = y});
    }
    qsort(seconds, EDITS, sizeof *seconds, compare);
    printf("%d edits in %d blocks: median %.3f ms, 99th percentile %.3f ms, slowest %.3f ms\n", e->draft->done,
           e->draft->doc.blocks.count, 1e3 * seconds[EDITS / 2], 1e3 * seconds[EDITS * 99 / 100],
           1e3 * seconds[EDITS - 1]);
    return e->draft->done > EDITS / 2 ? seconds[EDITS * 99 / 100] : HUGE_VAL;
}

static double time_autosaves(editor *e)
{
    double stall = 0, whole = 0;
    for (int at = 1; at <= AUTOSAVES; at++) {
        change_undo(e, false);
        editor_tick(e, 10.0 * at);
        const double began = sl_clock_now();
        editor_tick(e, 10.0 * at + 5);
        stall = fmax(stall, sl_clock_now() - began);
        autosave_wait(&e->files.autosave);
        whole = fmax(whole, sl_clock_now() - began);
    }
    printf("autosave, slowest of %d: %.3f ms of the frame, %.0f ms in the background\n", AUTOSAVES, 1e3 * stall,
           1e3 * whole);
    return *autosave_find(e->files.file.text).text ? stall : HUGE_VAL;
}

static void time_rectangle(editor *e)
{
    e->tool = TOOL_SELECT;
    double rectangle = HUGE_VAL, frame = HUGE_VAL;
    for (int round = 0; round < 5; round++) {
        const double began = sl_clock_now();
        sl_render(e->stage->renderer, e->draft->view.scene, &e->stage->camera, e->stage->frame, NULL);
        frame = fmin(frame, sl_clock_now() - began);
        timed(e, (sl_event){SL_EVENT_PRESS, .x = 200, .y = 80});
        rectangle = fmin(rectangle, timed(e, (sl_event){SL_EVENT_RELEASE, .x = 1600, .y = 1040}));
    }
    printf("rectangle, best of 5: %d blocks selected in %.1f ms; a frame takes %.1f ms\n",
           selection_size(&e->selection), 1e3 * rectangle, 1e3 * frame);
}

int main(void)
{
    const char *folder = getenv("TMPDIR");
    const path file = path_format("%s/bench-edit-%d.level", folder ? folder : "/tmp", (int)getpid());
    sl_error error = {"cannot write the level"};
    stage on = {.renderer = sl_renderer_create(NULL, &error), .overlay = true};
    const bool ready = on.renderer && sl_image_create(&on.frame, WIDTH, HEIGHT, &error) && write_level(file.text);
    editor *e = ready ? editor_open(&on, &(options){0}, file.text, &error) : NULL;
    unlink(file.text);
    if (!e) {
        fprintf(stderr, "%s\n", error.message);
        return 1;
    }
    e->view = (sl_camera_desc){.eye = sl_vec(250, 50, 10), .target = sl_vec(250, 0, -70)};
    editor_draw(e);
    const double edit = time_edits(e), stall = time_autosaves(e);
    time_rectangle(e);
    autosave_remove(&e->files.autosave, e->files.file.text);
    editor_close(e);
    sl_image_free(&on.frame);
    stage_close(&on);
    return edit >= 1e-3 || stall >= 1.0 / 60;
}
