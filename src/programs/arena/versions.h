/* Recording the entries as versions in a tournament, and deciding which versions play.
 *
 * A new version becomes active only if it works. Otherwise the entrant's earlier one stays, with
 * its games. Without --update, no stored entrant gets a new version. */
#pragma once

#include "arena/plan.h"

/* These take entries that are aligned with the tournament, which may be empty. */

/* The refusals that need no build. Their errors call the tournament's file "it". */
bool check_entries_fit(const Plan *plan, const Tournament *tournament, Error *error);

/* What record_versions did. Zero-initialise it, and free its notes. */
typedef struct {
    unsigned added, changed, withdrawn; /* Entrants whose active version is now another, or none. */
    Text notes;                         /* A line for each, to show once the changes are saved. */

    /* For each entrant: whether its entry is the bot to run. If not, and it takes part, its active
     * version needs a kept build. */
    bool runs_entry[MAX_BOTS];
} Changes;

/* Tries the prepared entries, and changes the tournament in memory only. It reports every broken
 * bot before it fails for any of them. */
bool record_versions(const Plan *plan, Tournament *tournament, Changes *changes, Error *error);
