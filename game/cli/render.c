#include "cli/commands.h"
#include "cli/still.h"

static status render_to_file(const still *s, const options *o, sl_error *error)
{
    sl_renderer *renderer = sl_renderer_create(&o->renderer, error);
    sl_image frame = {0};
    bool done = renderer && sl_image_create(&frame, s->camera.width, s->camera.height, error);
    if (done) {
        sl_render(renderer, s->scene, &s->camera, frame, &(sl_render_options){.show = o->show});
        done = sl_image_save(frame, o->output, error);
    }
    sl_image_free(&frame);
    sl_renderer_destroy(renderer);
    return done ? STATUS_OK : STATUS_BAD_INPUT;
}

status command_render(const options *o, sl_error *error)
{
    if (!o->output) {
        sl_fail(error, "it needs -o FILE.png");
        return STATUS_BAD_USAGE;
    }
    still s;
    status result = still_open(&s, o, error);
    if (result == STATUS_OK)
        result = render_to_file(&s, o, error);
    still_close(&s);
    return result;
}
