/* Trying a bot before a contest, for `arena check` and the student's kit. */
#pragma once

#include "bots/bot.h"

/* What was found out about one bot. Zero-initialise it. */
typedef struct {
    Fault fault;   /* NO_FAULT if it passed. */
    Text position; /* Where it went wrong, if that was at a move. */
    Text errors;   /* Its error output; or its build's log, if that failed. */
    char name[sizeof((Bot *)0)->name];
    bool wants_state, wants_scenario;
    unsigned moves;
    double slowest;           /* In seconds. */
    bool printed_stray_lines; /* Lines that are not part of the protocol. */
    bool exited_on_quit;
} Check;

/* Starts the bot, and stops it again once it is ready. If it is at fault, this fills in `fault` and
 * adds its error output to `errors`. It returns false only if our own program fails. */
bool check_start(Bot *bot, Fault *fault, Text *errors, Error *error);

/* Asks the bot for a move in every week, from both sides, and then stops it. It too returns true
 * when the bot is at fault. */
bool check_bot(Bot *bot, Check *check, Error *error);

static inline bool has_passed(const Check *check) {
    return check->fault.kind == NO_FAULT;
}

bool is_close_to_limit(const Check *check, const BotLimits *limits);

/* For a bot that passed: a line for each finding. */
void write_check_findings(const Check *check, const BotLimits *limits, Text *text);
void put_check_findings(JsonWriter *json, const Check *check);

/* For one that failed: the position, and what it printed. */
void write_evidence(const Check *check, Text *text);

void check_free(Check *check);
