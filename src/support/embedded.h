/* A file that cmake/Embed.cmake has built into the program. The last entry of an array of them has
 * a null name. */
#pragma once

#include <stddef.h>

typedef struct {
    const char *name;
    const unsigned char *bytes;
    size_t size;
} EmbeddedFile;
