#include "base/jobs.h"

#include "base/containers.h"

#include <SDL.h>
#include <sched.h>
#include <stdatomic.h>

enum { STACK_BYTES = 4 << 20 }; // a screen bin lives on the stack, and some systems' default is small

struct sl_jobs {
    const sl_job *job; // NULL tells the workers to end
    atomic_int next;
    SDL_sem *start, *done;
    int worker_count;
    SDL_Thread *workers[];
};

int sl_jobs_processors(void)
{
#ifdef CPU_COUNT
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        return CPU_COUNT(&allowed);
#endif
    return SDL_GetCPUCount();
}

static void take_numbers(sl_jobs *jobs)
{
    const sl_job *job = jobs->job;
    for (int number; (number = atomic_fetch_add_explicit(&jobs->next, 1, memory_order_relaxed)) < job->count;)
        job->run(job, number);
}

static int work(void *pool)
{
    sl_jobs *jobs = pool;
    while (SDL_SemWait(jobs->start) == 0 && jobs->job) {
        take_numbers(jobs);
        SDL_SemPost(jobs->done);
    }
    return 0;
}

sl_jobs *sl_jobs_create(int threads, sl_error *error)
{
    sl_jobs *jobs = sl_allocate(sizeof *jobs + (size_t)threads * sizeof(SDL_Thread *), error);
    if (!jobs)
        return NULL;
    jobs->start = SDL_CreateSemaphore(0);
    jobs->done = SDL_CreateSemaphore(0);
    bool ready = jobs->start && jobs->done;
    for (; ready && jobs->worker_count < threads - 1; jobs->worker_count += ready)
        ready = (jobs->workers[jobs->worker_count] = SDL_CreateThreadWithStackSize(work, "draw", STACK_BYTES, jobs));
    if (ready)
        return jobs;
    sl_fail(error, "cannot start %d threads: %s", threads, SDL_GetError());
    sl_jobs_destroy(jobs);
    return NULL;
}

static void wake_workers(sl_jobs *jobs, const sl_job *job)
{
    jobs->job = job;
    atomic_store(&jobs->next, 0);
    for (int worker = 0; worker < jobs->worker_count; worker++)
        SDL_SemPost(jobs->start);
}

void sl_jobs_destroy(sl_jobs *jobs)
{
    if (!jobs)
        return;
    wake_workers(jobs, NULL);
    for (int worker = 0; worker < jobs->worker_count; worker++)
        SDL_WaitThread(jobs->workers[worker], NULL);
    SDL_DestroySemaphore(jobs->start);
    SDL_DestroySemaphore(jobs->done);
    free(jobs);
}

void sl_jobs_run(sl_jobs *jobs, const sl_job *job)
{
    wake_workers(jobs, job);
    take_numbers(jobs);
    for (int worker = 0; worker < jobs->worker_count; worker++)
        SDL_SemWait(jobs->done);
}
