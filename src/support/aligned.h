/* Memory for vectors. Windows has no aligned_alloc, and its own kind cannot go to free(). */
#pragma once

#include <stdlib.h>

#ifdef _WIN32
#include <malloc.h>
#define aligned_alloc(alignment, size) _aligned_malloc(size, alignment)
#define aligned_free _aligned_free
#else
#define aligned_free free
#endif
