// New, open, save and quit. Nothing here gives up changes or overwrites a file without asking.
#include "editor/editor.h"

#include <errno.h>
#include <unistd.h>

static const char TEMPLATE[] = "templates/new.level";

static void look_at_start(editor *e)
{
    const mirror *m = &e->draft->view;
    sl_box bounds = {0};
    const sl_vec3 target = sl_vec(m->plan.start.x + 5, m->plan.start.y + 3, 0.5);
    e->view = (sl_camera_desc){.eye = sl_add(target, sl_vec(0, 5.5, 22)), .target = target, .fov = TUNING.camera_fov};
    if (!m->plan.has_start && sl_scene_bounds(m->scene, &bounds))
        viewpoint_frame(&e->view, bounds);
}

static void adopt(editor *e, draft *d, path file)
{
    autosave_wait(&e->files.autosave);
    draft_close(e->draft);
    e->draft = d;
    e->files = (files){.file = file, .known = stamp_of(file.text)};
    e->brush = (brush){0};
    e->work = (sl_cell){0};
    e->problem_revision = -1;
    e->outdated = true;
    selection_clear(&e->selection);
    swatches_free(&e->swatches);
    editor_tidy(e);
    look_at_start(e);
}

static void recover(editor *e, int wanted)
{
    const files kept = e->files;
    sl_error error;
    draft *d = wanted ? draft_open(autosave_find(kept.file.text).text, &error) : NULL;
    if (d) {
        adopt(e, d, kept.file);
        d->saved = -1;
        e->files = kept;
        e->files.autosave.written = true;
    } else if (wanted) {
        dialog_object(e, error.message);
    } else {
        autosave_remove(&e->files.autosave, kept.file.text);
    }
}

static void offer_recovery(editor *e)
{
    const path found = autosave_find(e->files.file.text);
    if (*found.text)
        dialog_ask(
            e, (dialog){.answers = {{"Recover", {recover, true}}, {"Discard it", {recover, false}}}, .insists = true},
            "%s has work that was never saved%s. Recover it?", found.text,
            stamp_of(found.text).seconds < e->files.known.seconds ? ", but is older than the level" : "");
}

static draft *open_map(const editor *e, const char *map, sl_error *error)
{
    const char *chosen = getenv("TMPDIR");
    path level = path_format("%s/sightline-XXXXXX", chosen && *chosen ? chosen : "/tmp");
    const int descriptor = mkstemp(level.text);
    if (descriptor < 0) {
        sl_fail(error, "%s: cannot make a temporary level: %s", map, strerror(errno));
        return NULL;
    }
    close(descriptor);
    draft *d =
        import_write(map, level.text, &e->options.import, stderr, stderr, error) ? draft_open(level.text, error) : NULL;
    unlink(level.text);
    return d;
}

static path untitled(void)
{
    path name = path_absolute("untitled.level");
    for (int number = 2; stamp_of(name.text).inode; number++)
        name = path_absolute(path_format("untitled-%d.level", number).text);
    return name;
}

static draft *open_new(sl_error *error)
{
    path template;
    return data_path(template.text, TEMPLATE, error) ? draft_open(template.text, error) : NULL;
}

// On failure the present level stays, so a file that does not load is never the one that is saved to.
bool files_load(editor *e, const char *file, sl_error *error)
{
    const bool is_map = file && import_is_map(file),
               is_new = !file || (!is_map && access(file, F_OK) != 0 && errno == ENOENT);
    const path name = !file    ? untitled()
                      : is_map ? path_absolute(path_format("%.*s.level", (int)(strrchr(file, '.') - file), file).text)
                               : path_absolute(file);
    const stamp before = stamp_of(name.text);
    draft *d = is_new ? open_new(error) : is_map ? open_map(e, file, error) : draft_open(file, error);
    if (!d) {
        const sl_error cause = *error;
        const path rescue = autosave_find(name.text);
        return *rescue.text &&
               sl_fail(error, "%s\nUnsaved work is in %s, which is a level too.", cause.message, rescue.text);
    }
    adopt(e, d, name);
    const bool read_only =
        before.inode && (access(name.text, W_OK) != 0 || access(path_folder(name.text).text, W_OK) != 0);
    e->files.known = is_map ? (stamp){0} : before;
    e->files.needs_name = !file || is_map || read_only;
    d->saved = is_map ? -1 : 0;
    if (read_only)
        editor_say(e, "%s is read-only: saving will ask for a new name.", path_name(name.text));
    offer_recovery(e);
    return true;
}

static void load_in_place(editor *e, const char *file)
{
    const files left = e->files;
    const bool had_autosave = left.autosave.written;
    sl_error error;
    autosave_wait(&e->files.autosave);
    if (!files_load(e, file, &error)) {
        dialog_ask(e, (dialog){.answers = {{"OK"}}, .insists = true}, "Not opened. %s", error.message);
    } else if (had_autosave) {
        autosave_remove(&e->files.autosave, left.file.text);
        e->dialog.open &= strcmp(left.file.text, e->files.file.text) != 0; // it would offer what was just given up
    }
}

static void run_errand(editor *e, int errand_to_run)
{
    const path other = e->files.other;
    e->files.errand = ERRAND_NONE;
    e->quit = errand_to_run == ERRAND_QUIT;
    if (e->quit && e->files.autosave.written)
        autosave_remove(&e->files.autosave, e->files.file.text);
    if (errand_to_run == ERRAND_NEW || errand_to_run == ERRAND_OPEN)
        load_in_place(e, errand_to_run == ERRAND_NEW ? NULL : other.text);
}

// What is typed is in the dialog's text; `then` is an errand.
static void write_to(editor *e, int then)
{
    const path file = e->dialog.text;
    sl_error error;
    if (!document_save(&e->draft->doc, file.text, &error)) {
        dialog_ask(e, (dialog){.answers = {{"Save as", {files_save_as, then}}}},
                   "Not saved. %s. Your changes are still here, and the file is as it was.", error.message);
        return;
    }
    if (e->files.autosave.written)
        autosave_remove(&e->files.autosave, e->files.file.text);
    e->draft->saved = e->draft->done;
    e->files.file = file;
    e->files.known = stamp_of(file.text);
    e->files.needs_name = false;
    editor_say(e, "Saved %s", file.text);
    editor_trace(e, "saved");
    run_errand(e, then);
}

static void write_with_care(editor *e, path file, int then)
{
    const bool is_own = strcmp(file.text, e->files.file.text) == 0 && e->files.known.inode;
    const stamp now = stamp_of(file.text);
    e->dialog.text = file;
    if (!now.inode || (is_own && stamp_is(now, e->files.known)))
        write_to(e, then);
    else
        dialog_ask(
            e, (dialog){.answers = {{"Save as", {files_save_as, then}}, {"Overwrite", {write_to, then}}}, .text = file},
            is_own ? "%s has changed on disk since it was opened." : "%s already exists.", file.text);
}

static void take_name(editor *e, int then)
{
    const char *typed = e->dialog.text.text;
    if (!*path_name(typed))
        dialog_object(e, "Type a name for the file.");
    else
        write_with_care(
            e, path_absolute(path_format("%s%s", typed, path_ends_with(typed, ".level") ? "" : ".level").text), then);
}

void files_save_as(editor *e, int then)
{
    const char *file = e->files.file.text;
    const bool writable = access(path_folder(file).text, W_OK) == 0;
    dialog_ask(e,
               (dialog){.answers = {{"Save", {take_name, then}}},
                        INPUT_FILE,
                        path_absolute(writable ? file : path_name(file))},
               "Save the level as:");
}

void files_save(editor *e, int then)
{
    if (e->files.needs_name)
        files_save_as(e, then);
    else
        write_with_care(e, e->files.file, then);
}

// The autosave is brought up to date first, since whatever asks for a quit may not wait for the answer.
static void leave(editor *e, errand next)
{
    if (!draft_is_changed(e->draft)) {
        run_errand(e, (int)next);
        return;
    }
    const bool kept = next == ERRAND_QUIT && autosave_now(&e->files.autosave, e->draft, e->files.file.text, NULL);
    e->quit = kept && e->dialog.open && e->files.errand == ERRAND_QUIT && e->dialog.answers[0].then.run == files_save;
    e->files.errand = next;
    dialog_ask(e, (dialog){.answers = {{"Save", {files_save, (int)next}}, {"Discard", {run_errand, (int)next}}}},
               "Save the changes to %s?", path_name(e->files.file.text));
    editor_trace(e, "asking");
}

static void take_file_to_open(editor *e, int unused)
{
    (void)unused;
    e->files.other = e->dialog.text;
    if (*path_name(e->files.other.text) && stamp_of(e->files.other.text).inode)
        leave(e, ERRAND_OPEN);
    else
        dialog_object(e, "There is no such file.");
}

void files_leave(editor *e, int next)
{
    gesture_cancel(e);
    if (next == ERRAND_OPEN)
        dialog_ask(e, (dialog){.answers = {{"Open", {take_file_to_open}}}, INPUT_FILE, path_folder(e->files.file.text)},
                   "Open a level or a Tiled map:");
    else if (e->dialog.open && e->dialog.answers[0].then.run == recover)
        e->quit = true; // the offer stands for the next start
    else
        leave(e, (errand)next);
}

void files_drop(editor *e, const char *file)
{
    gesture_cancel(e);
    e->files.other = path_absolute(file);
    if (path_ends_with(file, ".level") || import_is_map(file))
        leave(e, ERRAND_OPEN);
    else
        images_add(e, e->files.other.text);
}
