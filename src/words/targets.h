/* The names on the board of what moves are aimed at, and finding moves by those names. */
#pragma once

#include "support/span.h"
#include "words/table.h"

/* The mover's member, or the mob, city, dish or weapon. Null if the move has no such target. */
const char *target_on_board(const Table *table, Move move);

/* Those of `among` whose target best fits the text: exactly, or else apart from case, accents,
 * punctuation and "the", or else in some of its words. A player's name stands for their mob. */
MoveSet moves_by_name(const Table *table, MoveSet among, Span typed);

/* Without any "from", "the", "a" or "an" before the last word. */
Span without_article(Span typed);
