/* What a bot is sent if it asks: the `state`, which is enough to play with no rules code, and the
 * `result`. */
#pragma once

#include "game/position.h"
#include "json/writer.h"

/* The whole of it on one line. */
void write_state(const Rules *rules, const Position *position, Text *text);

typedef struct {
    Position position;
    unsigned winner;
    const char *forfeit; /* What the loser did, or null. */
} GameEnd;

/* On one line, for the bot that had that mob. */
void write_bot_result(const Rules *rules, const GameEnd *end, unsigned mob, Text *text);
