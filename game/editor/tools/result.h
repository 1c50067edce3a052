// What came of using a tool. A tool knows nothing of panels, so it says here what the interface should do about it.
#pragma once

#include <sightline/error.h>

// What to do with the Item tab of the panel on the right.
typedef enum item_tab_request { ITEM_TAB_LEAVE, ITEM_TAB_SHOW, ITEM_TAB_SHOW_FROM_TOP } item_tab_request;

// All zero is nothing to report.
typedef struct tool_result {
    sl_error message; // for the user, or ""
    bool is_fault;    // so the message is shown in red
    bool ends_drag;   // from a press: the tool has finished, although the button is still down
    bool took_brush;  // so a tool that can use the brush should be chosen
    item_tab_request item_tab;
} tool_result;

tool_result result_none(void);
tool_result result_say(const char *format, ...) __attribute__((format(printf, 1, 2)));
tool_result result_fault(const char *format, ...) __attribute__((format(printf, 1, 2)));

// The later of two results, with the earlier one's message if it has none of its own.
tool_result result_after(tool_result earlier, tool_result later);
