// A pool of threads that share out the numbers 0 to count - 1. The calling thread works too.
#pragma once

#include "sightline/error.h"

typedef struct sl_jobs sl_jobs;

// Make this the first member of a struct that holds what `run` needs.
typedef struct sl_job {
    void (*run)(const struct sl_job *job, int number);
    int count;
} sl_job;

// The processors that this process may run on, which can be fewer than the machine has.
int sl_jobs_processors(void);

sl_jobs *sl_jobs_create(int threads, sl_error *error);
void sl_jobs_destroy(sl_jobs *jobs);

// Returns when every number has been run.
void sl_jobs_run(sl_jobs *jobs, const sl_job *job);
