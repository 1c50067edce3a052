// Memory running out at every point while the editor opens a level.
#include "support/faults.h"
#include "support/support.h"

#include "editor/draft.h"

static bool load_for_editing(sl_error *error)
{
    draft *d = draft_open("play.level", error);
    const bool loaded = d && mirror_pose(&d->view, true, error);
    draft_close(d);
    return loaded;
}

TEST(a_failed_allocation_is_an_error_in_the_editor)
{
    write_text("play.level",
               "sightline-level 1\ntile a\nphysics a ladder\nfill a 0,0,0 9,0,0\nstart at=0,1\nactor coin at=3,2,0\n");
    int refusals = 0;
    for (int nth = 1, reached = true; reached; nth++) {
        sl_error error = {""};
        allocations_left = nth;
        const bool loaded = load_for_editing(&error);
        reached = allocations_left == 0;
        allocations_left = -1;
        assert_true(loaded || (reached && error.message[0]));
        refusals += !loaded;
    }
    assert_true(refusals > 10);
}

RUN_TESTS(T(a_failed_allocation_is_an_error_in_the_editor))
