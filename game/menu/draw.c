// How the menus look. They are laid out on a page 360 high in the middle of the frame.
#include "menu/menu.h"

#include "screen/hud.h"
#include "screen/ink.h"

#include <string.h>

enum { PAGE_HEIGHT = 360, ITEM_HEIGHT = 20, ITEM_PITCH = 23, BAR_WIDTH = 80, HERO_SIDE = 24 };

static const struct layout {
    int top, width; // of the list
    double veil;
} LAYOUTS[SCREEN_PLAY] = {
    [SCREEN_TITLE] = {254, 130, 0},    [SCREEN_LEVELS] = {110, 230, 0.2},   [SCREEN_OPTIONS] = {110, 230, 0.55},
    [SCREEN_PAUSE] = {100, 150, 0.55}, [SCREEN_CLEARED] = {200, 150, 0.55}, [SCREEN_ENDING] = {316, 150, 0.55},
};

// In a frame that is too low, the page is squeezed.
static int page_y(const app *a, int y)
{
    const int height = ink_height(&a->stage);
    return height >= PAGE_HEIGHT ? y + (height - PAGE_HEIGHT) / 2 : y * height / PAGE_HEIGHT;
}

static int middle(const app *a)
{
    return ink_width(&a->stage) / 2;
}

sl_rect menu_item_rect(const app *a, const menu *m, int index)
{
    const struct layout *layout = &LAYOUTS[a->screen];
    const int top = (int)fmin(page_y(a, layout->top), ink_height(&a->stage) - m->count * ITEM_PITCH);
    return (sl_rect){middle(a) - layout->width / 2, top + index * ITEM_PITCH, layout->width, ITEM_HEIGHT};
}

sl_rect menu_bar_rect(sl_rect item)
{
    return (sl_rect){item.x + item.width - BAR_WIDTH - 8, item.y + 6, BAR_WIDTH, 8};
}

static void draw_item(const app *a, const menu_item *item, sl_rect r, bool selected)
{
    const stage *on = &a->stage;
    const sl_color color = !item->choose ? INK_GREY : selected ? INK_GOLD : STAGE_WHITE;
    const bool alone = !item->volume && !*item->value;
    ink_panel(on, r, selected ? STAGE_ORANGE : 0xFF4A4266);
    ink_text(on, r.x + (alone ? r.width / 2 : 10), r.y + 7, alone ? ALIGN_CENTRE : ALIGN_LEFT, 1, color, "%s",
             item->label);
    ink_text(on, r.x + r.width - 10, r.y + 7, ALIGN_RIGHT, 1, item->choose ? INK_CYAN : INK_GREY, "%s", item->value);
    const sl_rect bar = menu_bar_rect(r);
    for (int step = 0; item->volume && step < MAX_VOLUME; step++)
        ink_rect(on, (sl_rect){bar.x + step * BAR_WIDTH / MAX_VOLUME, bar.y, BAR_WIDTH / MAX_VOLUME - 2, bar.height},
                 step < *item->volume ? INK_CYAN : 0xFF4A4266);
    const int frame = (int)(a->seconds * 12) % 6 * HERO_SIDE;
    if (selected)
        ink_image(on, (sl_rect){r.x - HERO_SIDE - 4, r.y - 4, HERO_SIDE, HERO_SIDE}, a->hero,
                  (sl_rect){frame, HERO_SIDE, HERO_SIDE, HERO_SIDE});
}

static void draw_heading(const app *a, int y, const char *text)
{
    ink_text(&a->stage, middle(a), page_y(a, y), ALIGN_CENTRE, ink_width(&a->stage) < 400 ? 2 : 3, INK_GOLD, "%s",
             text);
}

static void draw_line(const app *a, int y, sl_color color, const char *text)
{
    ink_text(&a->stage, middle(a), page_y(a, y), ALIGN_CENTRE, 1, color, "%s", text);
}

static void draw_title(const app *a)
{
    const int size = ink_width(&a->stage) < 2 * a->logo.width ? 1 : 2, bob = (int)(2.5 * sl_sin(a->seconds * 120));
    const sl_rect whole = {0, 0, a->logo.width, a->logo.height};
    ink_image(
        &a->stage,
        (sl_rect){middle(a) - whole.width * size / 2, page_y(a, 26) + bob, whole.width * size, whole.height * size},
        a->logo, whole);
    ink_panel(&a->stage, (sl_rect){middle(a) - 90, page_y(a, 112) - 5, 180, 17}, INK_GOLD);
    draw_line(a, 112, STAGE_WHITE, "What you see is what you click");
}

// Coins and gems, out of those in the level that is loaded.
static void draw_haul(const app *a, int y, int coins, int gems)
{
    const stage *on = &a->stage;
    const int x = middle(a), top = page_y(a, y);
    ink_icon(on, a->session.icons, ICON_COIN, x - 66, top);
    ink_text(on, x - 46, top + 5, ALIGN_LEFT, 1, INK_GOLD, "%d/%d", coins, hud_total(&a->level.plan, "coin"));
    ink_icon(on, a->session.icons, ICON_GEM, x + 18, top);
    ink_text(on, x + 38, top + 5, ALIGN_LEFT, 1, INK_CYAN, "%d/%d", gems, hud_total(&a->level.plan, "gem"));
}

static void draw_levels(const app *a)
{
    draw_heading(a, 60, "Levels");
    const record *best = progress_find(&a->progress, STORY[a->chapter].name);
    if (a->selected != a->chapter)
        return;
    ink_panel(&a->stage, (sl_rect){middle(a) - 80, page_y(a, 240) - 4, 160, ICON_SIZE + 8}, 0xFF4A4266);
    draw_haul(a, 240, best ? best->coins : 0, best ? best->gems : 0);
}

static void draw_options(const app *a)
{
    draw_heading(a, 60, "Options");
    draw_line(a, 262, STAGE_WHITE, "Keys can be changed in settings.txt, in ~/.local/share/sightline");
}

static void draw_pause(const app *a)
{
    static const char *const names[] = {"Left", "Right", "Climb", "Drop", "Jump", "Shoot", "Slide", "Use"};
    draw_heading(a, 56, "Paused");
    ink_panel(&a->stage, (sl_rect){middle(a) - 170, page_y(a, 240) - 8, 340, 66}, 0xFF4A4266);
    for (action which = 0; which <= ACTION_CLICK; which++) {
        char key[KEY_NAME_BYTES];
        const int x = middle(a) - 120 + (int)which / 4 * 165, y = page_y(a, 240) + (int)which % 4 * 14;
        ink_text(&a->stage, x, y, ALIGN_RIGHT, 1, INK_GREY, "%s", names[which]);
        ink_text(&a->stage, x + 10, y, ALIGN_LEFT, 1, STAGE_WHITE, "%s",
                 settings_key_name(&a->settings, which, a->session.on_pad, key));
    }
}

static void draw_cleared(const app *a)
{
    const world *w = a->session.world;
    char clock[CLOCK_BYTES];
    draw_heading(a, 56, w->player.stance == STANCE_WON ? "Lamp lit!" : "End of the replay");
    ink_panel(&a->stage, (sl_rect){middle(a) - 90, page_y(a, 86), 180, page_y(a, 188) - page_y(a, 86)}, INK_GOLD);
    draw_line(a, 97, STAGE_WHITE, a->level.plan.title);
    ink_text(&a->stage, middle(a), page_y(a, 116), ALIGN_CENTRE, 2, STAGE_WHITE, "%s",
             clock_text(w->tally.ticks, clock));
    if (a->is_best)
        draw_line(a, 138, INK_CYAN, "Best time!");
    draw_haul(a, 160, w->tally.coins, w->tally.gems);
}

static void draw_ending(const app *a)
{
    const stage *on = &a->stage;
    char clock[CLOCK_BYTES];
    tally total = {0};
    draw_heading(a, 26, "The light is back");
    draw_line(a, 60, STAGE_WHITE, "The Shutter is broken, and every lamp is burning.");
    draw_line(a, 73, STAGE_WHITE, "Wick walks home by the long way, looking at everything.");
    ink_image(on, (sl_rect){middle(a) - 36, page_y(a, 100) - (int)fabs(8 * sl_sin(a->seconds * 200)), 72, 72}, a->hero,
              (sl_rect){7 * HERO_SIDE, HERO_SIDE, HERO_SIDE, HERO_SIDE});
    ink_panel(on, (sl_rect){middle(a) - 115, page_y(a, 188) - 8, 230, 98}, INK_GOLD);
    for (int number = 0; number < CHAPTERS; number++) {
        const record *best = progress_find(&a->progress, STORY[number].name);
        const int y = page_y(a, 188) + 17 * number;
        ink_icon(on, a->session.icons, best ? ICON_LIT_LAMP : ICON_LAMP, middle(a) - 107, y - 4);
        ink_text(on, middle(a) - 86, y, ALIGN_LEFT, 1, STAGE_WHITE, "%s", STORY[number].title);
        if (!best)
            continue;
        ink_text(on, middle(a) + 104, y, ALIGN_RIGHT, 1, INK_CYAN, "%s", clock_text(best->ticks, clock));
        total = (tally){total.coins + best->coins, total.gems + best->gems, total.ticks + best->ticks};
    }
    ink_text(on, middle(a), page_y(a, 188) + 74, ALIGN_CENTRE, 1, INK_GOLD, "%d coins and %d gems in %s", total.coins,
             total.gems, clock_text(total.ticks, clock));
    draw_line(a, 292, STAGE_WHITE, "Thank you for playing");
}

// The last line says what came of it; the rest is on the terminal.
static void draw_notice(const app *a)
{
    const char *last = strrchr(a->notice.message, '\n');
    stage_label(&a->stage, 0, 0, last ? last + 1 : a->notice.message);
}

void menu_draw(app *a)
{
    static void (*const pages[SCREEN_PLAY])(const app *) = {
        [SCREEN_TITLE] = draw_title, [SCREEN_LEVELS] = draw_levels,   [SCREEN_OPTIONS] = draw_options,
        [SCREEN_PAUSE] = draw_pause, [SCREEN_CLEARED] = draw_cleared, [SCREEN_ENDING] = draw_ending};
    if (a->screen != SCREEN_PLAY) {
        const menu m = menu_of(a);
        ink_veil(&a->stage, LAYOUTS[a->screen].veil);
        pages[a->screen](a);
        for (int index = 0; index < m.count; index++)
            draw_item(a, &m.items[index], menu_item_rect(a, &m, index), index == a->selected);
    }
    if (a->notice_left > 0 && a->stage.overlay)
        draw_notice(a);
}
