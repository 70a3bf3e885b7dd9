/* Positions and moves as text. */
#pragma once

#include "game/position.h"
#include "support/error.h"
#include "support/span.h"

void write_position(const Rules *rules, const Position *position, Text *text);
void write_crew(const Mob *mob, Text *text);

/* The moves, with spaces between. */
void write_moves(const Rules *rules, const uint8_t *moves, unsigned count, Text *text);

/* The error names the field at fault. `position` is changed only on success. */
bool position_read(const Rules *rules, Span line, Position *position, Error *error);

/* A move of these rules, legal or not, or MOVE_NONE. Letter case and spaces around it do not
 * matter, and a space may stand for the colon. */
Move move_read(const Rules *rules, Span typed);

/* The steps of that. The target is empty if there is none. */
typedef struct {
    Span verb;
    Span target;
} MoveText;

MoveText move_split(Span typed);
bool kind_read(Span verb, MoveKind *kind);
Move move_aimed_at(const Rules *rules, MoveKind kind, Span target);

/* What follows the colon in a move's notation; empty if it has none. */
const char *target_name(const Rules *rules, Move move);
