// Memory running out at every point while the editor opens a level.
#include "support/faults.h"
#include "support/support.h"

#include "editor/model/draft.h"

static bool load_for_editing(sl_error *error)
{
    level_draft *draft = draft_open("play.level", error);
    const bool loaded = draft && draft_pose_figures(draft, FIGURES_ALL, error);
    draft_close(draft);
    return loaded;
}

TEST(a_failed_allocation_is_an_error_in_the_editor)
{
    write_text("play.level", "sightline-level 1\n"
                             "tile a\n"
                             "physics a ladder\n"
                             "fill a 0,0,0 9,0,0\n"
                             "start at=0,1\n"
                             "actor coin at=3,2,0\n");
    int refusals = 0;
    bool one_failed = true;
    for (int nth = 1; one_failed; nth++) {
        sl_error error = {0};
        allocations_left = nth;
        const bool loaded = load_for_editing(&error);
        one_failed = allocations_left == 0;
        allocations_left = -1;
        if (!loaded) {
            assert_true(one_failed);
            assert_string_not_equal(error.message, "");
            refusals++;
        }
    }
    assert_true(refusals > 10);
}

RUN_TESTS(T(a_failed_allocation_is_an_error_in_the_editor))
