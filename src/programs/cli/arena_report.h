#pragma once

#include "cli/args.h"

/* Prints the standings of the files in the first `files` words, in the form that the options ask
 * for. */
bool print_standings(const Args *args, unsigned files, Error *error);
