/* A file that cmake/Embed.cmake has built into the program. A list of them ends with a null name.
 */
#pragma once

#include <stddef.h>

typedef struct {
    const char *name;
    const unsigned char *bytes;
    size_t size;
} EmbeddedFile;
