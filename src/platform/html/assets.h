/* The page's files, which are built into the program. */
#pragma once

#include "support/span.h"

/* A file of web/, or the display font. Its start is null if there is none of that name. */
Span web_asset(const char *name);

/* The same for what cmake/Page.cmake makes, if it had the tools. */
Span bundled_asset(const char *name);

#define FONT_ASSET "display.otf"
