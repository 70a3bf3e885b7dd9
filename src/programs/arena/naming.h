/* Names for the bots that were given as bare commands. */
#pragma once

#include "arena/entries.h"

/* Names each such bot after its file. If two would get the same name, their arguments and then
 * their folders are added. */
void name_entries(Entries *entries);

/* Refuses a name that is invisible, or that looks just like an earlier one. Entries before `first`
 * are not checked, since an earlier release may have accepted them. */
bool check_new_names(const Entries *entries, unsigned first, Error *error);
