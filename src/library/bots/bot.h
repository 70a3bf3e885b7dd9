/* Talking to one bot in UGI, the text protocol in docs/protocol.md. The bot is started when it is
 * needed, and stopped when it misbehaves. */
#pragma once

#include "bots/error_output.h"
#include "match/record.h"
#include "views/state.h"

typedef struct {
    uint32_t movetime;   /* These three are in milliseconds. */
    uint32_t margin;     /* How late a move may be. */
    uint32_t startup;    /* The time to answer `ugi` or `isready`. */
    uint32_t megabytes;  /* 0 for no limit. */
    const char *wrapper; /* A command to put before each bot's, or null. */
} BotLimits;

enum { MAX_MILLISECONDS = 3600000 }; /* For each of the three times. */

static inline BotLimits bot_limits_default(void) {
    return (BotLimits){.movetime = 100, .margin = 200, .startup = 10000};
}

typedef enum {
    BOT_OK,
    BOT_AT_FAULT, /* The bot's `fault` says what it did. It has been stopped. */
    BOT_FAILED,   /* Our own program or the system failed. The error says why. */
} BotResult;

/* Set the first group of fields, which are borrowed; the rest starts as zero. */
typedef struct {
    Channel *channel;
    const BotLimits *limits;
    const Rules *rules;
    bool reports_every_fault; /* For a check: report a fault between games, and do not just restart
                                 it. */
    bool explains_lateness;   /* Whether to spend a moment on finding out why an answer is late. */

    bool is_running;
    char name[128];                                              /* From `id name`. */
    bool wants_state, wants_scenario, wants_result, wants_moves; /* The options that it declared. */
    unsigned stray_lines; /* Printed since the last request, and not its answer. */
    char last_stray[64];
    Fault fault;
    Text request;
    Tail errors;
} Bot;

/* Starts the bot if it is not running, and waits until it is ready. */
BotResult bot_prepare(Bot *bot, Error *error);

typedef struct {
    Move move;
    double seconds;
    Span output; /* What it wrote to standard error meanwhile. Valid until the bot's next call. */
} BotMove;

/* Asks a prepared bot for its move. `position` follows the record's last move, and is not over. */
BotResult bot_move(Bot *bot, const Record *record, const Position *position, BotMove *answer,
                   Error *error);

/* Tells the bot how its game ended, if it declared the SendResult option. `mob` is the one that it
 * played. */
void bot_tell_result(Bot *bot, unsigned mob, const GameEnd *end);

/* Sends "quit", and kills the bot if it has not exited soon. Returns whether it exited by itself.
 * bot_prepare can start it again. */
bool bot_stop(Bot *bot);

/* Adds the end of its error output since the last call, as lines that are safe to print. */
void bot_take_errors(Bot *bot, Text *text);
