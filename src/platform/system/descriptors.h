/* Creating pipes and socket pairs, and raising the limit on open files. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

/* The limit on open files is often far below what the system would allow. This raises it to
 * `wanted` if it can, and returns how many of those this process may have. */
size_t raise_descriptor_limit(size_t wanted);

/* These are closed on exec. They set errno on failure. */
bool open_pipe(int ends[2]);
bool open_socket_pair(int ends[2]);
