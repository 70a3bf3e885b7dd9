/* The page's files, which are built into the program. */
#pragma once

#include "support/span.h"

/* A file of web/, or the display font. Its start is null if there is none of that name. */
Span web_asset(const char *name);

/* Like web_asset, for the files that cmake/Page.cmake builds. There are none in a build without the
 * WebAssembly tools. */
Span bundled_asset(const char *name);

/* Null for a kind of file that the page does not have. */
const char *media_type_of(const char *name);

#define FONT_ASSET "display.otf"
