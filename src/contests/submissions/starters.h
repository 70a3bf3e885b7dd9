/* The example bots that students start from. */
#pragma once

#include "submissions/sources.h"

/* Whether a source is one of them, unchanged but for its line ends. */
bool is_starter(const Source *source);
