/* The settings that decide a tournament's games. Its file keeps them as JSON, so that a run that
 * continues it, or a shard that joins it, can be checked against them. */
#pragma once

#include "bots/bot.h"
#include "store/tournament.h"

typedef enum { ROUND_ROBIN, GAUNTLET, SWISS } Format;
enum { FORMATS = SWISS + 1 };

extern const char *const format_names[FORMATS];

typedef struct {
    Format format;
    uint32_t games;  /* For each pairing; even. */
    uint32_t rounds; /* Of a Swiss tournament; 0 for the usual number. */
    uint32_t seed;
    uint32_t sprt_elo; /* 0 without a sequential test. */
    bool shares_deals; /* Every pairing plays the same deals. False only if release 1.0 began it. */
    BotLimits limits;
} Settings;

/* A setting that a file lacks counts as its default. So the default of a new setting must behave as
 * earlier releases did, or their files would not continue. */
Settings settings_default(void);

void write_settings(const Settings *settings, const Rules *rules, Text *text);

/* Only the settings that a report mentions are read. The others are left at their defaults. */
Settings settings_of(const Tournament *tournament);

/* Fails if a later release stored a setting that this one does not know. */
bool settings_check_known(const Tournament *tournament, Error *error);

/* `other` is from write_settings, for `other_rules`. The error names the first setting that
 * differs, with its value in `stored`. */
bool settings_check_same(const Tournament *stored, const Text *other, const Rules *other_rules,
                         Error *error);
