/* Positions and moves as text. */
#pragma once

#include "game/position.h"
#include "support/error.h"
#include "support/span.h"

void write_position(const Rules *rules, const Position *position, Text *text);
void write_crew(const Mob *mob, Text *text);

/* The moves, with spaces between. */
void write_moves(const Rules *rules, const uint8_t *moves, unsigned count, Text *text);

/* Parses a position. The error names the field at fault. `position` is changed only on success. */
bool position_read(const Rules *rules, Span line, Position *position, Error *error);

/* Parses a move of these rules, legal or not, or returns MOVE_NONE. It ignores letter case and
 * surrounding spaces, and accepts a space in place of the colon. */
Move move_read(const Rules *rules, Span typed);

/* The parts of move_read, for callers that also accept other verbs or targets. `target` is empty
 * for a move that has none. */
typedef struct {
    Span verb;
    Span target;
} MoveText;

MoveText move_split(Span typed);
bool kind_read(Span verb, MoveKind *kind);
Move move_aimed_at(const Rules *rules, MoveKind kind, Span target);

/* What follows the colon in a move's notation; empty if it has none. */
const char *target_name(const Rules *rules, Move move);
