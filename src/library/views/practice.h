/* Puzzles, lessons and a person's record, as JSON. */
#pragma once

#include "coach/puzzle.h"
#include "coach/track_record.h"
#include "json/writer.h"

void put_puzzle(JsonWriter *json, const Puzzle *puzzle);

/* Tries the solver's moves, separated by spaces, until one is wrong. Puts the puzzle, the verdict
 * on the last move tried, and the board. The moves of `then`, which are both players' and may be
 * none, are played on that board without being judged, to show a scene. Fails if a move is not
 * legal. */
bool put_solving(JsonWriter *json, Puzzle *puzzle, Span moves, Span then, Error *error);

/* Puts the lessons for the player to move after the first `count` moves. A finished game has
 * none. */
void put_lessons(JsonWriter *json, const Record *record, unsigned count);

void put_track_record(JsonWriter *json, const TrackRecord *track_record);

/* Puts `theme` and `theme_text`, which are null if there were no mistakes. */
void put_commonest_theme(JsonWriter *json, const CommonestTheme *found);
