/* Aligned memory for SIMD vectors. Windows has _aligned_malloc in place of aligned_alloc, and its
 * memory must not be passed to free(). */
#pragma once

#include <stdlib.h>

#ifdef _WIN32
#include <malloc.h>
#define aligned_alloc(alignment, size) _aligned_malloc(size, alignment)
#define aligned_free _aligned_free
#else
#define aligned_free free
#endif
