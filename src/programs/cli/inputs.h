/* Reading the arguments and options that several commands share. */
#pragma once

#include "cli/args.h"
#include "store/matches.h"

/* The database named by --db, the environment or the default. */
bool database_path(const Args *args, Text *path, Error *error);

/* Opens the database at database_path. Null on failure. */
Store *open_store(const Args *args, Access access, Error *error);

bool read_match_id(const char *word, uint32_t *id, Error *error);

/* A scenario file, or else the built-in scenario of that name. The error names it. */
bool read_scenario(const Args *args, const char *path, Rules *rules, Error *error);

/* The rules that --scenario names, or else the standard ones. */
bool read_rules(const Args *args, Rules *rules, Error *error);

/* Fails if more than one of --json, --csv and --html is given. */
bool check_one_output(const Args *args, Error *error);

/* --seed and --jobs, or their defaults. */
bool read_seed_and_jobs(const Args *args, uint32_t *seed, uint32_t *jobs, Error *error);

/* Opens the store, loads the match whose id is the first word, and calls `use` with both. */
typedef bool MatchFunction(const Args *args, Store *store, StoredMatch *stored, Error *error);
bool with_match(const Args *args, Access access, MatchFunction *use, Error *error);

/* The person who runs the program, by their login name. */
Seat user_seat(void);

/* Reads a deal or a seed. It is the value of `option`, or today's with --daily, or else random. */
bool read_chosen_number(const Args *args, OptionId option, uint32_t *number, Error *error);
