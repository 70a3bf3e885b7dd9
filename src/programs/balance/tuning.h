/* Searching for the value of one number at which the first mover wins half of the games. */
#pragma once

#include "balance/study.h"

enum { MAX_TRIALS = 7 };

typedef struct {
    uint32_t value;
    Interval share; /* The first mover's. */
} Trial;

typedef struct {
    const char *key; /* Borrowed. */
    Trial trials[MAX_TRIALS];
    unsigned count;
    uint32_t value;       /* The best of them. */
    Rules rules;          /* With that value. */
    uint32_t fresh_games; /* On deals that played no part in the choice. */
    Interval fresh_share;
} Tuning;

/* As study_first_mover. */
typedef bool ShareStudy(const Rules *rules, const StudyOptions *options, const char *title,
                        uint64_t seed, uint32_t games, Interval *share, Error *error);

/* Notes each trial to the reporter. It succeeds with its best value, fair or not. */
bool tune(const Rules *rules, const char *key, ShareStudy *study, const StudyOptions *options,
          Tuning *tuning, Error *error);
