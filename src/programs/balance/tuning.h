/* Searching for the value of one number at which the first mover wins half of the games. */
#pragma once

#include "balance/study.h"

enum { MAX_TRIALS = 7 };

typedef struct {
    uint32_t value;
    Interval share; /* The first mover's share of the wins. */
} Trial;

typedef struct {
    const char *key; /* Borrowed. */
    Trial trials[MAX_TRIALS];
    unsigned count;
    uint32_t value;       /* The value of the best trial. */
    Rules rules;          /* With that value. */
    uint32_t fresh_games; /* Games that confirm that value, on deals that no trial used. */
    Interval fresh_share;
} Tuning;

/* The type of study_first_mover. Tests pass a quicker function. */
typedef bool ShareStudy(const Rules *rules, const StudyOptions *options, const char *title,
                        uint64_t seed, uint32_t games, Interval *share, Error *error);

/* Searches for a fair value of `key`, and reports each trial. It succeeds with the best value that
 * it found, even if that is not fair. */
bool tune(const Rules *rules, const char *key, ShareStudy *study, const StudyOptions *options,
          Tuning *tuning, Error *error);
