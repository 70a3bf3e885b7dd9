/* Detecting that a player's mob is one move from being wiped out. */
#pragma once

#include "game/position.h"

/* Whether the mover can wipe out the rival now. */
bool can_wipe_out_rival(const Rules *rules, const Position *position);

/* The legal moves that wipe out the mover's own mob, or let the rival do it at once. */
MoveSet fatal_moves(const Rules *rules, const Position *position);

/* Like fatal_moves, but empty if every legal move is fatal. */
MoveSet avoidably_fatal_moves(const Rules *rules, const Position *position);
