// Memory in pages of one size, which can be lent to another thread at the cost of copying only their addresses.
// While a page is lent, its owner writes to a copy, so the borrower goes on seeing it as it was.
#pragma once

#include "base/array.h"

typedef struct memory_page {
    void *bytes;
    bool lent;
} memory_page;

// All zero is empty.
typedef SL_ARRAY(memory_page) page_list;

// Adds a page of zeros at the end. NULL if memory ran out.
void *pages_add(page_list *pages, size_t page_size);

// The page, for writing to. NULL if it is lent and there is no memory for a copy.
void *pages_writable(page_list *pages, int index, size_t page_size);

// There is one loan at a time. Until it is taken back, the pages must be neither reordered nor freed.
// Both are for the owner's thread; the borrower only reads.
bool pages_lend(page_list *pages, page_list *loan);
void pages_take_back(page_list *pages, page_list *loan);

void pages_free(page_list *pages);
