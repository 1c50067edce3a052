#include "play/replay.h"

#include "play/pose.h"
#include "play/saving.h"

#include <stdlib.h>

enum { VERSION = 1, MAX_CUES = 1 << 21, MAX_PIXEL = 1 << 20 };
static const char *const GESTURE_NAMES[] = {
    [ORDER_CLICK] = "click", [ORDER_DRAG] = "drag", [ORDER_RELEASE] = "release"};

void replay_free(replay *r)
{
    free(r->cues);
    *r = (replay){0};
}

static void add_cue(replay *r, cue c)
{
    if (r->count == r->capacity) {
        const int capacity = r->capacity ? 2 * r->capacity : 256;
        cue *cues = capacity <= MAX_CUES ? realloc(r->cues, (size_t)capacity * sizeof *cues) : NULL;
        r->spoilt |= !cues;
        if (!cues)
            return;
        r->cues = cues;
        r->capacity = capacity;
    }
    r->cues[r->count++] = c;
    r->held = c.is_gesture ? r->held : c.held;
}

void replay_record_step(replay *r, world *w, buttons held)
{
    if (r && w->tick < MAX_REPLAY_TICKS) {
        if (held != r->held)
            add_cue(r, (cue){.tick = w->tick, .held = held});
        r->ticks = w->tick + 1;
    }
    world_step(w, held);
}

aim replay_record_gesture(replay *r, world *w, const gesture *g)
{
    if (r && w->tick < MAX_REPLAY_TICKS)
        add_cue(r, (cue){.tick = w->tick, .is_gesture = true, .gesture = *g});
    return world_gesture(w, g);
}

void replay_rewind(replay *r, const replay *earlier)
{
    r->count = earlier->count;
    r->ticks = earlier->ticks;
    r->held = earlier->held;
}

static void read_within(sl_reader *reader, const char *name, int count, int *numbers, int least, int most)
{
    sl_reader_integers(reader, name, count, numbers);
    for (int at = 0; at < count; at++)
        if (numbers[at] < least || numbers[at] > most)
            sl_reader_fail(reader, "%s must be from %d to %d, not %d", name, least, most, numbers[at]);
}

static gesture read_gesture(sl_reader *reader, order_kind kind)
{
    gesture g = {.kind = kind};
    if (kind == ORDER_RELEASE)
        return g;
    int size[2], pixel[2];
    read_within(reader, "between=", 1, &g.between, 0, POSE_STEPS);
    read_within(reader, "size=", 2, size, 1, SL_IMAGE_MAX_SIDE);
    read_within(reader, "pixel=", 2, pixel, -MAX_PIXEL, MAX_PIXEL);
    const bool forgiving = kind == ORDER_CLICK && sl_reader_choice(reader, "forgive=", "no|yes");
    return (gesture){kind, g.between, size[0], size[1], pixel[0], pixel[1], forgiving};
}

static int read_tick(const replay *r, sl_reader *reader)
{
    int tick;
    read_within(reader, "a tick", 1, &tick, r->count ? r->cues[r->count - 1].tick : 0, MAX_REPLAY_TICKS);
    return tick;
}

// Without an `end`, a replay lasts until its last input has had its effect.
static void read_statement(replay *r, sl_reader *reader)
{
    if (sl_reader_is(reader, "end")) {
        r->ticks = read_tick(r, reader);
        return;
    }
    order_kind kind = ORDER_CLICK;
    while (kind <= ORDER_RELEASE && !sl_reader_is(reader, GESTURE_NAMES[kind]))
        kind++;
    cue c = {.is_gesture = kind <= ORDER_RELEASE};
    if (!c.is_gesture && !sl_reader_is(reader, "keys"))
        return;
    c.tick = read_tick(r, reader);
    if (c.is_gesture)
        c.gesture = read_gesture(reader, kind);
    while (!c.is_gesture && sl_reader_has(reader, "a button"))
        c.held |= 1U << sl_reader_choice(reader, "a button", BUTTON_CHOICES);
    add_cue(r, c);
    r->ticks = c.tick + 1;
    if (r->spoilt)
        sl_reader_fail(reader, "the replay is over the limit of %d changes of input, or of memory", MAX_CUES);
}

bool replay_load(replay *r, const char *path, sl_error *error)
{
    *r = (replay){0};
    sl_reader *reader = sl_reader_open(path, "sightline-replay", VERSION, error);
    while (reader && sl_reader_next(reader))
        read_statement(r, reader);
    return reader && sl_reader_close(reader, error);
}

static void write_cue(FILE *to, const cue *c)
{
    const gesture *g = &c->gesture;
    char name[TEXT_BYTES];
    fprintf(to, "%s %d", c->is_gesture ? GESTURE_NAMES[g->kind] : "keys", c->tick);
    for (button b = 0; b < BUTTON_COUNT; b++)
        if (has_button(c->held, b))
            fprintf(to, " %s", choice_name(BUTTON_CHOICES, (int)b, name));
    if (c->is_gesture && g->kind != ORDER_RELEASE)
        fprintf(to, " between=%d size=%d,%d pixel=%d,%d", g->between, g->width, g->height, g->x, g->y);
    if (c->is_gesture && g->kind == ORDER_CLICK)
        fprintf(to, " forgive=%s", g->forgiving ? "yes" : "no");
    fputc('\n', to);
}

bool replay_save(const replay *r, const char *path, sl_error *error)
{
    saving file;
    if (r->spoilt)
        return sl_fail(error, "%s: the recording was too long to keep", path);
    if (!saving_begin(&file, "sightline-replay", VERSION, error))
        return false;
    for (int index = 0; index < r->count; index++)
        write_cue(file.stream, &r->cues[index]);
    fprintf(file.stream, "end %d\n", r->ticks);
    return saving_finish(&file, path, error);
}

bool playhead_step(playhead *p, world *w)
{
    const replay *r = p->replay;
    if (w->tick >= r->ticks)
        return false;
    for (; p->next < r->count && r->cues[p->next].tick <= w->tick; p->next++) {
        const cue *c = &r->cues[p->next];
        if (!c->is_gesture) {
            p->held = c->held;
        } else if (!p->ignore_clicks) {
            world_gesture(w, &c->gesture);
            p->clicks += c->gesture.kind == ORDER_CLICK;
            p->last_gesture = c->gesture.kind == ORDER_RELEASE ? p->last_gesture : c;
        }
    }
    world_step(w, p->held);
    return true;
}

const char *playhead_finish(playhead *p, world *w)
{
    while (w->player.stance != STANCE_WON)
        if (!playhead_step(p, w))
            return w->player.stance == STANCE_DEFEATED ? "lost" : "unfinished";
    return "won";
}
