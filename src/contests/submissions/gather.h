/* Putting the files and archives of one submission together, as the student had them. */
#pragma once

#include "submissions/listing.h"

/* Zero-initialise it. */
typedef struct {
    Text top;      /* The folder that the student worked in. */
    Text replaced; /* The fingerprints of files that later uploads of the same name replaced. */
    Text warnings;
} Gathered;

/* Unpacks the submission into the new folder `draft`. Files from Canvas lose their copy numbers. */
bool submission_gather(const Submission *submission, const char *draft, Gathered *gathered,
                       Error *error);

/* Adds a copy of each such file under its name with the number, since the student may have typed
 * that: a bot that reads layer-1.txt and layer-2.txt then finds both. Call this after the sources
 * have been listed, so that none is compiled twice. */
bool submission_add_numbered_copies(const Submission *submission, const Gathered *gathered,
                                    Error *error);

void gathered_free(Gathered *gathered);
