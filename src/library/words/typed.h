/* Reading a move and checking it. The error gives the reason, or asks what was meant. A move is
 * never suggested unless its target is the one that was typed, or a slip of it. */
#pragma once

#include "support/error.h"
#include "support/span.h"
#include "words/table.h"

/* From a program or a record: notation only. */
bool legal_move_read(const Rules *rules, const Position *position, Span typed, Move *move,
                     Error *error);

/* From a person, who may also name what is on the board: "rob the night owls". */
bool legal_move_understand(const Table *table, Span typed, Move *move, Error *error);

/* Whether that text names one or more moves of the rules, legal or not. */
bool names_a_move(const Table *table, Span typed);
