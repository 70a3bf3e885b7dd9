#pragma once

#include "cli/args.h"

/* Help for the command in `args`, or else the list of commands. */
bool print_help(const Args *args, Error *error);
