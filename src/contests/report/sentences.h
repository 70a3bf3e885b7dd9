/* The sentences that the table, the pages and the gradebook share. */
#pragma once

#include "report/results.h"

/* How many games there are of how many, and what a sequential test found. */
void write_summary(const TournamentResults *results, Text *text);

/* The format, the games of a pairing and the time for a move. */
void write_format(const TournamentResults *results, Text *text);

/* Adds any reason to doubt that the entrant is graded on the bot that they meant: the arena had to
 * choose among their files, or a later version did not work. It may quote the bot's output. */
void write_version_warnings(const Tournament *tournament, unsigned entrant, Text *text);

/* The same, after any reason to doubt the result: games are missing, or most were forfeited. */
void write_warnings(const TournamentResults *results, unsigned entrant, Text *text);
