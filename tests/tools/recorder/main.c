// Records a replay by following a route through a level: recorder LEVEL ROUTE REPLAY. docs/game.md lists the steps.
#include "bot.h"

enum { STEP_TICKS = 1800, DUEL_TICKS = 18000, PAUSE_TICKS = 14 };

static double read_number(sl_reader *route, const char *name)
{
    double number;
    sl_reader_numbers(route, name, 1, &number);
    return number;
}

// Of that kind, the one whose place in the level is nearest the next number.
static const actor *read_actor(const bot *b, sl_reader *route, const char *kind_name)
{
    const actor_kind *kind = kind_named(kind_name);
    const double x = read_number(route, "an x");
    const actor *best = NULL;
    for (const actor *a = b->world->actors; a < b->world->actors + b->world->actor_count; a++)
        if (a->kind == kind && (!best || fabs(actor_home(a).x - x) < fabs(actor_home(best).x - x)))
            best = a;
    if (!best)
        sl_reader_fail(route, "the level has no %s", kind_name);
    return best;
}

static void travel(bot *b, double x, bool fights)
{
    while (bot_has_time(b) && (bot_toward(b, x) || !b->world->player.body.grounded)) {
        if (fights)
            bot_fight(b);
        bot_collect(b);
        bot_tick(b, bot_toward(b, x));
    }
}

static void go(bot *b, sl_reader *route)
{
    travel(b, read_number(route, "an x"), true);
}

static void run(bot *b, sl_reader *route)
{
    travel(b, read_number(route, "an x"), false);
}

static void jump(bot *b, sl_reader *route)
{
    const double x = read_number(route, "an x");
    do
        bot_tick(b, bot_toward(b, x) | 1U << BUTTON_JUMP);
    while (bot_has_time(b) && !b->world->player.body.grounded);
    bot_tick(b, 0);
}

static void slide(bot *b, sl_reader *route)
{
    const double x = read_number(route, "an x");
    bot_tick(b, bot_toward(b, x) | 1U << BUTTON_SLIDE);
    while (bot_has_time(b) && b->world->player.stance == STANCE_SLIDING)
        bot_tick(b, 0);
}

static void climb(bot *b, sl_reader *route)
{
    const double y = read_number(route, "a y");
    while (bot_has_time(b) && b->world->player.body.at.y < y)
        bot_tick(b, 1U << BUTTON_UP);
}

static void wait(bot *b, sl_reader *route)
{
    bot_wait(b, (int)sl_clamp(read_number(route, "ticks"), 0, STEP_TICKS));
}

static void await(bot *b, sl_reader *route)
{
    const actor *a = read_actor(b, route, "platform");
    const double along = read_number(route, "at=");
    while (a && bot_has_time(b) && fabs(sl_length(sl_sub(a->body.at, actor_home(a))) - along) > 0.2) {
        bot_fight(b);
        bot_collect(b);
        bot_tick(b, 0);
    }
}

static void look_and_click(bot *b, const actor *a)
{
    bot_wait(b, PAUSE_TICKS);
    while (a && bot_has_time(b) && !bot_click_actor(b, a))
        bot_tick(b, 0);
}

static void click(bot *b, sl_reader *route)
{
    look_and_click(b, read_actor(b, route, sl_reader_text(route, "a kind")));
    bot_wait(b, PAUSE_TICKS);
}

static void smash(bot *b, sl_reader *route)
{
    sl_cell cell;
    sl_reader_integers(route, "a cell", 3, cell.on);
    while (bot_has_time(b) && sl_scene_block(b->world->scene, cell)) {
        bot_click_block(b, cell);
        bot_wait(b, PAUSE_TICKS);
    }
}

static void drag(bot *b, sl_reader *route)
{
    const actor *a = read_actor(b, route, "slider");
    sl_vec3 by = {0};
    sl_reader_numbers(route, "by=", 2, by.on);
    look_and_click(b, a);
    if (a)
        bot_drag(b, a, by);
}

static void duel(bot *b, sl_reader *route)
{
    const actor *boss = read_actor(b, route, "shutter");
    b->deadline += DUEL_TICKS;
    if (boss)
        bot_duel(b, boss);
    b->defeats = 0; // it comes back from the checkpoint, as anyone would
}

static const struct step {
    const char *name;
    void (*take)(bot *b, sl_reader *route);
} STEPS[] = {{"go", go},       {"run", run},     {"jump", jump},   {"slide", slide}, {"climb", climb}, {"wait", wait},
             {"await", await}, {"click", click}, {"break", smash}, {"drag", drag},   {"duel", duel}};

static bool follow(bot *b, const char *path, sl_error *error)
{
    sl_reader *route = sl_reader_open(path, "sightline-route", 1, error);
    while (route && sl_reader_next(route)) {
        b->deadline = b->world->tick + STEP_TICKS;
        for (size_t at = 0; at < sizeof STEPS / sizeof *STEPS; at++)
            if (sl_reader_is(route, STEPS[at].name))
                STEPS[at].take(b, route);
        const sl_vec3 at = b->world->player.body.at;
        if (b->defeats || b->world->tick >= b->deadline)
            sl_reader_fail(route, "%s, at %.1f,%.1f", b->defeats ? "defeated" : "stuck", at.x, at.y);
    }
    return route && sl_reader_close(route, error) &&
           (b->world->player.stance == STANCE_WON || sl_fail(error, "%s: the route ends short of the exit", path));
}

int main(int argc, char **argv)
{
    sl_error error = {"usage: recorder LEVEL ROUTE REPLAY"};
    level_file loaded = {0};
    bot b = {0};
    bool done = argc == 4 && level_load(&loaded, argv[1], &error);
    b.world = done ? world_create(loaded.scene, &loaded.plan, &loaded.plan.start, &error) : NULL;
    done = b.world && follow(&b, argv[2], &error) && replay_save(&b.replay, argv[3], &error);
    if (done)
        printf("%s: %d ticks, %d hearts left, %d gems\n", argv[3], b.replay.ticks, b.world->player.health,
               b.world->tally.gems);
    else
        fprintf(stderr, "%s\n", error.message);
    replay_free(&b.replay);
    world_destroy(b.world);
    level_free(&loaded);
    return !done;
}
