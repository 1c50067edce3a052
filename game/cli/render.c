// `sightline render` draws one frame to a file, with no display.
#include "cli/commands.h"
#include "cli/still.h"

static bool draw_and_save(sl_renderer *renderer, const still *subject, const options *given, sl_error *error)
{
    sl_image frame;
    if (!sl_image_create(&frame, subject->camera.width, subject->camera.height, error))
        return false;
    const sl_render_options drawing = {.show = given->show};
    sl_render(renderer, subject->scene, &subject->camera, frame, &drawing);
    const bool saved = sl_image_save(frame, given->output, error);
    sl_image_free(&frame);
    return saved;
}

static bool render_to_file(const still *subject, const options *given, sl_error *error)
{
    sl_renderer *renderer = sl_renderer_create(&given->renderer, error);
    if (!renderer)
        return false;
    const bool saved = draw_and_save(renderer, subject, given, error);
    sl_renderer_destroy(renderer);
    return saved;
}

status command_render(const options *given, sl_error *error)
{
    if (!given->output)
        return bad_usage(error, "it needs -o FILE.png");
    still subject;
    status result = still_open(&subject, given, error);
    if (result == STATUS_OK)
        result = status_of(render_to_file(&subject, given, error));
    still_close(&subject);
    return result;
}
