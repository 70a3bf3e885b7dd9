/* All that decides a tournament's games, as the JSON that its file keeps. */
#pragma once

#include "arena/plan.h"

/* Fills in the `settings` of the plan's tournament. */
bool settings_describe(Plan *plan, Error *error);

/* The error names the first that differs. A setting or scenario key that one of the two lacks, as
 * it is from an earlier release, counts as its default. */
bool settings_check_same(const Tournament *stored, const Tournament *other, bool with_bots,
                         Error *error);

/* Whether two files of the same settings have the same schedule and submissions. */
bool lineups_check_same(const Tournament *one, const Tournament *other, Error *error);

/* Those that a report speaks of. */
typedef struct {
    Format format;
    uint32_t games;
    uint32_t movetime;
    uint32_t sprt_elo;
    bool shares_deals;
} Settings;

Settings settings_of(const Tournament *tournament);
