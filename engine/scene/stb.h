// stb_image and stb_image_write, as this engine builds them.
#pragma once

#define STBI_ONLY_PNG
#define STBI_ONLY_JPEG
#define STBI_NO_STDIO
#define STBI_NO_LINEAR
#define STBI_FAILURE_USERMSG
#define STBI_WRITE_NO_STDIO
#include <stb_image.h>
#include <stb_image_write.h>

#include <stddef.h>

// Caps each of stb_image's allocations on this thread: a small file can otherwise inflate without end.
void sl_stb_limit_allocations(size_t bytes);
