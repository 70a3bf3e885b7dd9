/* What was handed in, and by whom. */
#pragma once

#include "support/name.h"

enum { MAX_SUBMISSIONS = 256 };

typedef struct {
    Name name; /* Two may have the same. */
    Text key;  /* What its files have in common, if a course's system named them. */
    /* For each of its files or folders a path, and the name to give it; each ends with a zero. */
    Text parts;
    Text run; /* A command from the roster, or empty. */
} Submission;

/* A zeroed one is empty. */
typedef struct {
    Submission items[MAX_SUBMISSIONS];
    unsigned count;
    const char *folder; /* That of submissions_list, borrowed; or null. */
    unsigned listed;    /* How many it found. They come first. */
    Text places;        /* A line for each folder or file that they were found in. */
} Submissions;

/* Adds those in a folder. `notes` gets a line for each file that is passed over. */
bool submissions_list(Submissions *submissions, const char *folder, Text *notes, Error *error);

/* Adds one folder, archive or file, which need not exist. */
bool submissions_add(Submissions *submissions, const char *path, Error *error);

void submissions_free(Submissions *submissions);

/* That of its first part. */
static inline const char *submission_path(const Submission *submission) {
    return text_string(&submission->parts);
}
