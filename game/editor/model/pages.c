#include "editor/model/pages.h"

void *pages_add(page_list *pages, size_t page_size)
{
    if (!SL_RESERVE(*pages, 1, NULL))
        return NULL;
    void *bytes = sl_allocate(page_size, NULL);
    if (bytes)
        pages->items[pages->count++] = (memory_page){.bytes = bytes};
    return bytes;
}

void *pages_writable(page_list *pages, int index, size_t page_size)
{
    memory_page *page = &pages->items[index];
    if (!page->lent)
        return page->bytes;
    void *copy = sl_allocate(page_size, NULL);
    if (!copy)
        return NULL;
    memcpy(copy, page->bytes, page_size);
    *page = (memory_page){.bytes = copy};
    return copy;
}

bool pages_lend(page_list *pages, page_list *loan)
{
    *loan = (page_list){0};
    if (!SL_RESERVE(*loan, pages->count, NULL))
        return false;
    for (int index = 0; index < pages->count; index++) {
        pages->items[index].lent = true;
        loan->items[index] = pages->items[index];
    }
    loan->count = pages->count;
    return true;
}

void pages_take_back(page_list *pages, page_list *loan)
{
    for (int index = 0; index < loan->count; index++) {
        if (pages->items[index].lent)
            pages->items[index].lent = false;
        else
            free(loan->items[index].bytes); // the owner has gone on with a copy
    }
    SL_ARRAY_FREE(*loan);
}

void pages_free(page_list *pages)
{
    for (int index = 0; index < pages->count; index++)
        free(pages->items[index].bytes);
    SL_ARRAY_FREE(*pages);
}
