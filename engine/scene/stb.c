// The system's stb headers are compiled here, because the packaged library ignores these limits.
#include "sightline/image.h"

#include <stdlib.h>

// stb's allocator takes no context, hence the one mutable global.
static _Thread_local size_t allocation_limit;

__attribute__((unused)) static void *limited_realloc(void *old, size_t size)
{
    return size <= allocation_limit ? realloc(old, size) : NULL;
}

#define STBI_MALLOC(size) limited_realloc(NULL, size)
#define STBI_REALLOC(old, size) limited_realloc(old, size)
#define STBI_FREE(old) free(old)
#define STBI_MAX_DIMENSIONS SL_IMAGE_MAX_SIDE
#ifndef __clang_analyzer__ // stb's own code is not ours to lint
#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_WRITE_IMPLEMENTATION
#endif
#include "scene/stb.h"

void sl_stb_limit_allocations(size_t bytes)
{
    allocation_limit = bytes;
}
