/* The list of what was handed in, and by whom. Nothing is opened or unpacked here. */
#pragma once

#include "submissions/label.h"

enum { MAX_SUBMISSIONS = 1024 };

/* One file or folder of a submission. Only an export from Moodle or Canvas has several. */
typedef struct {
    Text path;
    FileName name;   /* Without the prefix that Moodle or Canvas gave it. */
    uint64_t upload; /* As in Label. */
} SubmittedFile;

typedef struct {
    Name name; /* Two students may have the same. */
    StudentId id;
    FileName prefix;      /* As in Label. */
    SubmittedFile *files; /* At least one, in the order in which they were uploaded. */
    size_t file_count, file_capacity;
    Text run;          /* A command from the roster, or empty. */
    Text doubts;       /* Warnings about whose it is. */
    bool is_late;      /* Canvas marked at least one of its files as late. */
    bool is_set_aside; /* It is a withdrawn student's, and is not entered. */
} Submission;

/* Zero-initialise it. */
typedef struct {
    Submission items[MAX_SUBMISSIONS];
    unsigned count;
    const char *folder; /* The one given to submissions_list, borrowed; or null. */
    unsigned listed;    /* How many were found in that folder. They come first. */
    Text places;        /* A line for each path that was given, which the sandbox must hide. */
} Submissions;

/* Adds every submission in a folder. `notes` gets a line for each file that is ignored. */
bool submissions_list(Submissions *submissions, const char *folder, Text *notes, Error *error);

/* Adds one folder, archive or file, which need not exist. */
bool submissions_add(Submissions *submissions, const char *path, Error *error);

void submissions_free(Submissions *submissions);

/* The path of its first file or folder, which stands for the whole in messages. */
static inline const char *submission_path(const Submission *submission) {
    return text_string(&submission->files[0].path);
}
