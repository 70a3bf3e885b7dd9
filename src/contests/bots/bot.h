/* Talking to one bot in UGI, the text protocol in docs/bots.md. The bot is started when it is
 * needed, and stopped when it misbehaves. */
#pragma once

#include "game/position.h"
#include "match/fault.h"
#include "sandbox/sandbox.h"
#include "views/state.h"

typedef struct {
    uint32_t movetime;   /* These three are in milliseconds. */
    uint32_t margin;     /* How late a move may be. */
    uint32_t startup;    /* The time to answer `ugi` or `isready`. */
    uint32_t megabytes;  /* 0 for no limit. */
    const char *wrapper; /* A command to put before each bot's, or null. */
} BotLimits;

static inline BotLimits bot_limits_default(void) {
    return (BotLimits){.movetime = 100, .margin = 200, .startup = 10000};
}

typedef enum {
    BOT_OK,
    BOT_AT_FAULT, /* The bot's `fault` says what it did. It has been stopped. */
    BOT_FAILED,   /* Our own program or the system failed. The error says why. */
} BotResult;

/* Set the first group of fields, which are borrowed; the rest starts as zero. */
typedef struct Bot {
    const char *command; /* As typed: `computer:LEVEL` or a command line. */
    const BotLimits *limits;
    const Rules *rules;
    const Sandbox *sandbox; /* These two for a submission; otherwise null. */
    const char *folder;
    struct Bot *rival; /* It is paused while this one thinks. May be null. */
    /* For `arena check`: report a fault between games, and do not just restart the bot. */
    bool is_on_trial;
    bool diagnose; /* Whether to spend a moment on finding out why an answer is late. */

    char name[128]; /* From `id name`. */
    bool wants_state;
    bool wants_scenario;
    bool wants_result;
    unsigned stray_lines; /* Printed since the last request, and not its answer. */
    char last_stray[64];
    Fault fault;
    Text request;
    Process process;
} Bot;

/* Starts the bot if it is not running, and waits until it is ready. Earlier output is dropped. */
BotResult bot_prepare(Bot *bot, Error *error);

/* Asks a prepared bot for its move in a game that is not over. */
BotResult bot_move(Bot *bot, const Position *position, Move *move, Error *error);

/* Tells the bot how its game ended, if it declared the SendResult option. `mob` is the one that it
 * played. */
void bot_tell_result(Bot *bot, unsigned mob, const GameEnd *end);

/* Sends "quit", and kills the bot if it has not exited soon. Returns whether it exited by itself.
 * bot_prepare can start it again. */
bool bot_stop(Bot *bot);

/* Checks the form of a command or a level, without running anything. */
bool bot_check_command(const char *command, Error *error);
