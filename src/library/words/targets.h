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

/* "the ", unless the name has one of its own. */
const char *article_for(const char *name);

/* "the Dock Rats" */
typedef struct {
    char words[TITLE_SIZE + 4];
} MobName;

MobName mob_with_article(const Table *table, unsigned mob);
#define THE_MOB(table, mob) mob_with_article(table, mob).words

/* The last member of a mob that has any. */
const char *next_to_fall(const Table *table, unsigned mob);
