/* The display names of moves' targets, and finding moves by those names. */
#pragma once

#include "support/span.h"
#include "words/table.h"

/* The name of the member, mob, city, dish or weapon that a move is aimed at. Null if there is
 * none. */
const char *target_on_board(const Table *table, Move move);

/* The moves in `among` whose target's name best matches `typed`. An exact match is best. Next is
 * one that ignores case, accents, punctuation and "the", and last is one on some of the name's
 * words. A player's name matches their mob. */
MoveSet moves_by_name(const Table *table, MoveSet among, Span typed);

/* Removes any leading "from", "the", "a" or "an", but never the last word. */
Span without_article(Span typed);

/* Returns "the ", or "" if the name already starts with it. */
const char *article_for(const char *name);

/* "the Dock Rats" */
typedef struct {
    char words[TITLE_SIZE + 4];
} MobName;

MobName mob_with_article(const Table *table, unsigned mob);
#define THE_MOB(table, mob) mob_with_article(table, mob).words

/* What a mob is called in stories and warnings: its player's name, or "the Dock Rats" for a gang.
 */
#define SIDE(table, mob) ((mob) < PLAYERS ? (table)->players[mob].name : THE_MOB(table, mob))

/* The name of a mob's last member. The mob must not be wiped out. */
const char *next_to_fall(const Table *table, unsigned mob);
