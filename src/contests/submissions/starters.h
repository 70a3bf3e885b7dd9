/* The example bots that students start from. */
#pragma once

#include "submissions/sources.h"

/* Whether a source is one of them, unchanged but for its line ends. */
bool is_starter(const Source *source);
bool is_starter_text(Span text);

/* The text of a file in examples/bots. Its start is null if there is none of that name. */
Span starter_named(const char *name);
