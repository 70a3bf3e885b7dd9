#pragma once

#include "cli/args.h"

/* Of the files that the first so many words name, in the form that the options ask for. */
bool print_standings(const Args *args, unsigned files, Error *error);
