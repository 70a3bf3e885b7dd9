/* The bots that one command line gives, directly or through a roster or a folder of submissions. */
#pragma once

#include "roster/roster.h"
#include "store/tournament.h"
#include "submissions/builder.h"

typedef struct {
    Name name;
    Text source; /* The command, or the submission's path. Empty if nothing was handed in. */
    const Submission *submission; /* Null for a command. */

    bool is_in_roster;
    bool is_withdrawn; /* The roster says that this student has no submission. */
    bool is_absent;    /* It is in the tournament's file, but was not given at all. */
    Text details;      /* As in Entrant. */

    Build build; /* Filled in by prepare_entries. A command has only a fingerprint. */
} Entry;

/* Zero-initialise it. */
typedef struct {
    Entry items[MAX_BOTS];
    unsigned count;
    Submissions submissions;
} Entries;

/* Adds a command. With a null `name`, name_entries names it later. */
bool entries_add_command(Entries *entries, const char *name, const char *command, Error *error);

/* Adds one of `entries->submissions`, under `name` or else under its own. */
bool entries_add_submission(Entries *entries, const Submission *submission, const char *name,
                            Error *error);

/* Adds every row, with its submission if it has one. */
bool entries_add_roster(Entries *entries, const Roster *roster, Text *notes, Error *error);

bool entries_have_submission(const Entries *entries, const Submission *submission);

/* The second entry that is called "Ann Lee" becomes "Ann Lee #2".
 */
Name numbered_if_taken(const Entries *entries, const Name *base);

void entries_free(Entries *entries);
