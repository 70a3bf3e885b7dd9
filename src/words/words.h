/* The game in words, for every front end. An outcome is that of a move not yet played on `table`.
 */
#pragma once

#include "game/outcome.h"
#include "words/table.h"

/* "70,000 wealth, 2 strength", or "free". */
void write_cost(Cost cost, Text *text);

/* To the mover: "you win 7 to 5, Knuckles falls, +2". */
void write_preview(const Table *table, const Outcome *outcome, Text *text);

/* To anyone, afterwards: "Ann attacked the Dock Rats and won 7 to 5: Knuckles fell (+2)." */
void write_story(const Table *table, const Outcome *outcome, Text *text);

/* Adds the story of a legal move, and plays it. Any failure is the story's. */
void play_and_tell(Table *table, Move move, Text *story);

/* "3 attacks, 12 strength, 15 points" */
void write_wipe_out(WipeOut plan, Text *text);

/* "attacks cost 2 strength" */
void write_benefit(Benefit benefit, Text *text);

/* Who won a game that was played to its end, and how. */
void write_ending(const Table *table, Text *text);
