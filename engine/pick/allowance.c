#include "pick/allowance.h"

#include "raster/query.h"

enum { WORK_BETWEEN_QUESTIONS = 1 << 28 };

bool sl_allowance_spend(sl_allowance *allowance, int64_t work)
{
    const int64_t questions_so_far = allowance->work / WORK_BETWEEN_QUESTIONS;
    allowance->work += work;
    if (allowance->work > (allowance->most_work ? allowance->most_work : SL_MOST_WORK))
        allowance->has_run_out = true;
    const bool is_time_to_ask = allowance->work / WORK_BETWEEN_QUESTIONS > questions_so_far;
    if (is_time_to_ask && allowance->interrupted && allowance->interrupted(allowance->interrupted_context))
        allowance->has_run_out = true;
    return !allowance->has_run_out;
}
