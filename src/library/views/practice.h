/* Puzzles, lessons and a person's record, as JSON. */
#pragma once

#include "coach/puzzle.h"
#include "coach/track_record.h"
#include "json/writer.h"

void put_puzzle(JsonWriter *json, const Puzzle *puzzle);

/* Tries the solver's moves, which have spaces between, until one is wrong. Puts the puzzle, the
 * last verdict and the board. Fails if a move is not legal. */
bool put_solving(JsonWriter *json, Puzzle *puzzle, Span moves, Error *error);

/* For the mover after the first `count` moves; none in a finished game. */
void put_lessons(JsonWriter *json, const Record *record, unsigned count);

void put_track_record(JsonWriter *json, const TrackRecord *track_record);
