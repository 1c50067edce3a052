#include "import/common/role.h"

const char *role_name(import_role role)
{
    static const char *const NAMES[ROLE_COUNT] = {
        [ROLE_DECOR] = "decor",   [ROLE_SOLID] = "solid", [ROLE_ONE_WAY] = "one-way", [ROLE_LADDER] = "ladder",
        [ROLE_HAZARD] = "hazard", [ROLE_COIN] = "coin",   [ROLE_GEM] = "gem",         [ROLE_CHECKPOINT] = "checkpoint",
        [ROLE_EXIT] = "exit",     [ROLE_START] = "start",
    };
    return NAMES[role];
}
