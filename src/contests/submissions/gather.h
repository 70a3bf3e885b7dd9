/* Putting the files and archives of one submission together, as the student had them. */
#pragma once

#include "sandbox/sandbox.h"
#include "submissions/listing.h"

/* In a packed submission (see pack.h), this folder holds Canvas's numbered copies. */
#define COPIES_FOLDER ".underboss-copies"

/* Zero-initialise it. */
typedef struct {
    Text top; /* The folder that the student worked in. Canvas's copy numbers are removed there. */
    /* A folder with a second copy of each such file under its name with the number, since the
     * student may have typed that. It does not exist if there are none. */
    Text copies;
    /* The fingerprints of files that are not in `top`, such as one that a later upload replaced. */
    Text replaced;
    Text warnings;
} Gathered;

/* Unpacks the submission into new folders inside the empty folder `draft`. Its archives are read
 * inside `sandbox`, unless that is null. */
bool submission_gather(const Submission *submission, const Sandbox *sandbox, const char *draft,
                       Gathered *gathered, Error *error);

/* Moves the numbered copies into the top folder, so that a bot that reads layer-1.txt and
 * layer-2.txt finds both. Call this after the sources have been listed, so that none is compiled
 * twice. */
bool gathered_add_copies(const Gathered *gathered, Error *error);

/* Adds the warnings about whose the submission is, and then those from gathering it. */
void gathered_write_warnings(const Submission *submission, const Gathered *gathered,
                             Text *warnings);

void gathered_free(Gathered *gathered);
