/* The JSON that a bot can ask for: the `state`, which is enough to play without any rules code, and
 * the `result` of a game. */
#pragma once

#include "game/position.h"
#include "json/writer.h"

/* Writes the state on one line. */
void write_state(const Rules *rules, const Position *position, Text *text);

typedef struct {
    Position position;
    unsigned winner;
    const char *forfeit; /* What the loser did, or null. */
} GameEnd;

/* Writes the result on one line, for the bot that played as `player`. */
void write_bot_result(const Rules *rules, const GameEnd *end, unsigned mob, Text *text);
