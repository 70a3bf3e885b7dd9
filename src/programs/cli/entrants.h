/* The entrants that a command line gives. */
#pragma once

#include "arena/plan.h"
#include "cli/args.h"

/* The words from `first_word` on, and then those of --roster and --submissions. With
 * `takes_paths`, a word that names a folder or an archive is a submission. */
bool read_entrants(const Args *args, int first_word, bool takes_paths, Plan *plan, Error *error);
