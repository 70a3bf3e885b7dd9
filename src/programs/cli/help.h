#pragma once

#include "cli/args.h"

/* Prints the help for the command in `args`, or the list of commands if it has none. */
bool print_help(const Args *args, Error *error);
