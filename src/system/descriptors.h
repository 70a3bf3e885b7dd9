/* The limit on open files, which is often far below what the system would allow. */
#pragma once

#include <stddef.h>

/* Raises it to `wanted` if it can, and returns how many of those this process may have. */
size_t raise_descriptor_limit(size_t wanted);
