// Takes the place of the thread pool where there is no SDL to build against.
#include "platform/jobs.h"

#include <stdlib.h>

int sl_jobs_processors(void)
{
    return 1;
}

sl_jobs *sl_jobs_create(int threads, sl_error *error)
{
    (void)threads, (void)error;
    return malloc(1);
}

void sl_jobs_destroy(sl_jobs *jobs)
{
    free(jobs);
}

void sl_jobs_run(sl_jobs *jobs, const sl_job *job)
{
    (void)jobs;
    for (int number = 0; number < job->count; number++)
        job->run(job, number);
}
