#include "editor/model/autosave.h"

#include "editor/model/saving.h"
#include "platform/files.h"
#include "platform/system.h"
#include "platform/task.h"

static const double SECONDS_AFTER_CHANGE = 1.5;
static const double SECONDS_AFTER_FAILURE = 4;

// From the start of its task to the end, only the task touches `snapshot`, `saved` and `error`.
struct autosave_job {
    level_draft *draft;
    sl_task *task;
    level_document snapshot;
    sl_path file, fallback;
    bool saved;
    sl_error error;
};

static sl_path path_beside(const char *file)
{
    return sl_path_format("%s.autosave", file);
}

// FNV-1a. It is part of a file's name, so it must be the same on every run.
static uint32_t hash_of_path(const char *file)
{
    uint32_t hash = 2166136261U;
    for (const char *at = file; *at; at++)
        hash = (hash ^ (uint8_t)*at) * 16777619U;
    return hash;
}

// The hash tells apart files of one name. It is "" if there is no preference folder.
static sl_path path_in_preferences(const char *file)
{
    sl_path folder;
    if (!sl_preference_folder(&folder, NULL))
        return (sl_path){0};
    folder = sl_path_folder(folder.text);
    return sl_path_format("%s%08x-%.200s.autosave", folder.text, hash_of_path(file), sl_path_name(file));
}

// This is all that runs on the other thread.
static void write_snapshot(void *context)
{
    autosave_job *job = context;
    if (!document_ready_snapshot(&job->snapshot)) {
        sl_fail(&job->error, "%s: out of memory", job->file.text);
        return;
    }
    job->saved = document_save(&job->snapshot, job->file.text, &job->error);
    if (!job->saved && *job->fallback.text)
        job->saved = document_save(&job->snapshot, job->fallback.text, NULL);
}

// Waits for the write that is under way, if there is one. False if it failed.
static bool finish_job(level_autosave *autosave, sl_error *error)
{
    autosave_job *job = autosave->job;
    if (!job)
        return true;
    if (job->task)
        sl_task_finish(job->task);
    draft_drop_snapshot(job->draft, &job->snapshot);
    const bool saved = job->saved || sl_fail(error, "%s", job->error.message);
    free(job);
    autosave->job = NULL;
    sl_hangup_release();
    return saved;
}

static bool start_job(level_autosave *autosave, level_draft *draft, const char *file, sl_error *error)
{
    autosave->owns_file = true;
    autosave_job *job = sl_allocate(sizeof *job, NULL);
    if (!job || !draft_take_snapshot(draft, &job->snapshot)) {
        free(job);
        return sl_fail(error, "%s: out of memory", path_beside(file).text);
    }
    job->draft = draft;
    job->file = path_beside(file);
    job->fallback = path_in_preferences(file);
    autosave->job = job;

    sl_hangup_hold(); // a closed terminal is just when the autosave is needed
    job->task = sl_task_start(write_snapshot, job);
    if (job->task)
        return true;
    write_snapshot(job);
    return finish_job(autosave, error);
}

// If the changes have been undone, there is nothing left to recover.
static bool bring_up_to_date(level_autosave *autosave, level_draft *draft, const char *file, sl_error *error)
{
    autosave->due = 0;
    autosave->revision = draft_revision(draft);
    if (draft_is_changed(draft))
        return start_job(autosave, draft, file, error);
    if (autosave->owns_file)
        autosave_remove(autosave, file);
    return true;
}

void autosave_reset(level_autosave *autosave, const level_draft *draft)
{
    autosave_wait(autosave);
    *autosave = (level_autosave){.revision = draft_revision(draft)};
}

bool autosave_tend(level_autosave *autosave, level_draft *draft, const char *file, double now, sl_error *error)
{
    bool is_well = true;
    if (autosave->job && sl_task_is_done(autosave->job->task))
        is_well = finish_job(autosave, error);
    if (autosave->due == 0 && autosave->revision != draft_revision(draft))
        autosave->due = now + SECONDS_AFTER_CHANGE;
    const bool is_due = autosave->due > 0 && now >= autosave->due;
    if (is_well && is_due && !autosave->job)
        is_well = bring_up_to_date(autosave, draft, file, error);
    if (!is_well)
        autosave->due = now + SECONDS_AFTER_FAILURE;
    return is_well;
}

bool autosave_is_busy(const level_autosave *autosave)
{
    return autosave->job || autosave->due > 0;
}

void autosave_wait(level_autosave *autosave)
{
    finish_job(autosave, NULL);
}

bool autosave_now(level_autosave *autosave, level_draft *draft, const char *file, sl_error *error)
{
    autosave_wait(autosave);
    return start_job(autosave, draft, file, error) && finish_job(autosave, error);
}

sl_path autosave_find(const char *file)
{
    const sl_path beside = path_beside(file);
    const sl_path elsewhere = path_in_preferences(file);
    if (sl_file_info_of(elsewhere.text).seconds > sl_file_info_of(beside.text).seconds)
        return elsewhere;
    if (sl_file_exists(beside.text))
        return beside;
    return (sl_path){0};
}

void autosave_remove(level_autosave *autosave, const char *file)
{
    autosave_wait(autosave);
    sl_file_remove(path_beside(file).text);
    sl_file_remove(path_in_preferences(file).text);
    autosave->owns_file = false;
}
