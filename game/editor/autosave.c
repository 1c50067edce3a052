#include "editor/autosave.h"

#include "screen/preferences.h"

#include <errno.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

static const double DELAY = 1.5, RETRY = 4;

static path beside(const char *file)
{
    return path_format("%s.autosave", file);
}

static path elsewhere(const char *file)
{
    uint32_t hash = 2166136261U; // FNV-1a, to tell apart files of one name
    for (const char *at = file; *at; at++)
        hash = (hash ^ (uint8_t)*at) * 16777619U;
    path sibling;
    if (!preference_path(sibling.text, "autosave", NULL))
        return (path){""};
    return path_format("%s%08x-%.200s.autosave", path_folder(sibling.text).text, hash, path_name(file));
}

static bool write_anywhere(const draft *d, const char *file, sl_error *error)
{
    return document_save(&d->doc, beside(file).text, error) || document_save(&d->doc, elsewhere(file).text, NULL);
}

static bool finish(autosave *a, int how, sl_error *error)
{
    if (!a->writer)
        return true;
    int state = 0;
    pid_t ended;
    while ((ended = waitpid(a->writer, &state, how)) < 0 && errno == EINTR)
        continue;
    if (ended == 0)
        return true;
    sl_error cause = {""};
    const bool failed = read(a->report, cause.message, sizeof cause.message - 1) > 0;
    close(a->report);
    a->writer = 0;
    return (!failed && state == 0) || sl_fail(error, "%s", failed ? cause.message : "it was interrupted");
}

static bool start(autosave *a, const draft *d, const char *file, sl_error *error)
{
    int ends[2];
    if (pipe(ends) != 0)
        return write_anywhere(d, file, error);
    const pid_t writer = fork();
    if (writer == 0) {
        signal(SIGHUP, SIG_IGN); // a closed terminal is just when it is needed
        const bool failed = !write_anywhere(d, file, error);
        _exit(failed && write(ends[1], error->message, strlen(error->message)) != 0);
    }
    close(ends[1]);
    if (writer < 0) {
        close(ends[0]);
        return write_anywhere(d, file, error);
    }
    a->writer = writer;
    a->report = ends[0];
    return true;
}

bool autosave_tend(autosave *a, const draft *d, const char *file, double now, sl_error *error)
{
    bool well = finish(a, WNOHANG, error);
    if (a->due == 0 && a->revision != d->revision)
        a->due = now + DELAY;
    if (well && a->due > 0 && now >= a->due && !a->writer) {
        a->due = 0;
        a->revision = d->revision;
        if (draft_is_changed(d)) {
            a->written = true;
            well = start(a, d, file, error);
        } else if (a->written) {
            autosave_remove(a, file);
        }
    }
    a->due = well ? a->due : now + RETRY;
    return well;
}

bool autosave_is_busy(const autosave *a)
{
    return a->writer || a->due > 0;
}

void autosave_wait(autosave *a)
{
    finish(a, 0, NULL);
}

bool autosave_now(autosave *a, const draft *d, const char *file, sl_error *error)
{
    autosave_wait(a);
    a->written = true;
    return write_anywhere(d, file, error);
}

path autosave_find(const char *file)
{
    const path first = beside(file), second = elsewhere(file);
    const stamp here = stamp_of(first.text), there = stamp_of(second.text);
    return there.seconds > here.seconds ? second : here.inode ? first : (path){""};
}

void autosave_remove(autosave *a, const char *file)
{
    autosave_wait(a);
    unlink(beside(file).text);
    unlink(elsewhere(file).text);
    a->written = false;
}
