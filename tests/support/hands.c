#include "support/hands.h"

workbench hands;

void open_editor(const char *file)
{
    if (!hands.stage.renderer) {
        hands.stage = (stage){.renderer = sl_renderer_create(&(sl_renderer_desc){.threads = 1}, NULL), .overlay = true};
        assert_true(sl_image_create(&hands.stage.frame, HANDS_WIDTH, HANDS_HEIGHT, NULL));
    }
    sl_error error = {""};
    editor_close(hands.e);
    hands.modifiers = 0;
    hands.e = editor_open(&hands.stage, &(options){0}, file, &error);
    assert_string_equal(error.message, "");
    editor_draw(hands.e);
}

void send_event(sl_event event)
{
    event.modifiers |= hands.modifiers;
    editor_event(hands.e, &event);
    editor_draw(hands.e);
}

void press_keys(const char *chords)
{
    char copy[256], *rest = copy;
    snprintf(copy, sizeof copy, "%s", chords);
    for (const char *name; (name = strsep(&rest, " "));) {
        const sl_key key = sl_key_named(strrchr(name, '+') ? strrchr(name, '+') + 1 : name);
        const unsigned held = (strstr(name, "Ctrl+") ? SL_CTRL : 0) | (strstr(name, "Shift+") ? SL_SHIFT : 0);
        assert_int_not_equal(key, 0);
        send_event((sl_event){SL_EVENT_KEY_DOWN, key, .shortcut = key, .modifiers = held});
    }
}

void type_line(const char *text)
{
    send_event((sl_event){SL_EVENT_TEXT, .text = text});
    press_keys("Return");
}

sl_event pointer_on(sl_event_kind kind, sl_vec3 point)
{
    sl_vec3 at;
    assert_true(sl_camera_project(&hands.stage.camera, point, &at));
    return (sl_event){kind, .x = (int)at.x, .y = (int)at.y};
}

sl_event pointer_on_widget(sl_event_kind kind, const char *label)
{
    const ui *u = &hands.e->ui;
    for (const widget *w = u->widgets.items; w < u->widgets.items + u->widgets.count; w++)
        if (strcmp(w->label, label) == 0)
            return (sl_event){kind, .x = w->pixels.x + w->pixels.width / 2, .y = w->pixels.y + w->pixels.height / 2};
    fail_msg("nothing is labelled '%s'", label);
    return (sl_event){0};
}

static void click(sl_event event)
{
    send_event(event);
    event.kind = SL_EVENT_RELEASE;
    send_event(event);
}

void click_on(sl_vec3 point)
{
    click(pointer_on(SL_EVENT_PRESS, point));
}

void click_widget(const char *label)
{
    click(pointer_on_widget(SL_EVENT_PRESS, label));
}

void drag_between(sl_vec3 from, sl_vec3 to)
{
    send_event(pointer_on(SL_EVENT_PRESS, from));
    send_event(pointer_on(SL_EVENT_MOVE, sl_scale(sl_add(from, to), 0.5)));
    send_event(pointer_on(SL_EVENT_RELEASE, to));
}

const char *saved_text(void)
{
    assert_true(document_save(&hands.e->draft->doc, "saved.level", NULL));
    return read_text("saved.level");
}

int block_count(void)
{
    return hands.e->draft->doc.blocks.count;
}

bool block_at(int x, int y, int z)
{
    return cells_get(&hands.e->draft->doc.blocks, (sl_cell){.on = {x, y, z}});
}

void write_picture(const char *file, int width, int height, sl_color color)
{
    sl_image picture;
    assert_true(sl_image_create(&picture, width, height, NULL));
    for (int at = 0; at < width * height; at++)
        picture.pixels[at] = color ^ (at % 3 == 1 ? 0x808080 : 0);
    assert_true(sl_image_save(picture, file, NULL));
    sl_image_free(&picture);
}
