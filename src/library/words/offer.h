/* Describes a move to the player who would make it. Every front end uses these words. Costs and
 * effects are lists of clauses, each tagged with a topic, so that a front end can colour them or
 * leave some out without parsing the text. */
#pragma once

#include "game/offer.h"
#include "support/amount.h"
#include "support/name.h"
#include "words/table.h"

typedef enum {
    TOPIC_WEALTH,
    TOPIC_MONEY,
    TOPIC_STRENGTH,
    TOPIC_POINTS,
    TOPIC_POWER,
    TOPIC_INCOME,
    TOPIC_TARGET, /* Who or what the move is about. */
    TOPIC_FIGHT,
    TOPIC_WEAPON,
    TOPIC_FREE,
} Topic;

/* How much room there is: "40,000 wealth", "40k wealth" or "40k". The shorter two also leave out
 * the less important clauses. */
typedef enum { IN_FULL, IN_BRIEF, AS_FIGURE } Length;

typedef struct {
    Topic topic;
    char words[TITLE_SIZE + 32];
} Clause;

typedef struct {
    Clause items[3];
    unsigned count;
} Clauses;

/* "70,000 wealth", "2 strength"; or "free". */
Clauses cost_clauses(Cost cost, Length length);

/* "you win 7 to 5", "Knuckles falls", "+2". `table` must be as it was before the move. */
Clauses effect_clauses(const Table *table, const Outcome *outcome, Length length);

/* "3 attacks", "12 strength", "15 points" */
Clauses wipe_out_clauses(WipeOut plan, Length length);

/* Joins the clauses with commas. */
void write_clauses(const Clauses *clauses, Text *text);

/* These three write their clauses IN_FULL. */
void write_cost(Cost cost, Text *text);
void write_preview(const Table *table, const Outcome *outcome, Text *text);
void write_benefit(Benefit benefit, Text *text);        /* "attacks cost 2 strength" */
void write_dish_benefit(uint32_t strength, Text *text); /* "+2 strength" */

/* One short clause each, for a small button: "2 str" or "70k", and "+2 pts" or "you lose". */
Clause brief_cost(Cost cost);
Clause brief_effect(const Table *table, const Outcome *outcome);
Amount brief_wealth(uint32_t wealth); /* "46k" */

/* The verb for a kind of move in sentences: "rob", where the notation has "steal". */
static inline const char *kind_verb(MoveKind kind) {
    return kind == STEAL ? "rob" : kind_name(kind);
}

/* "rob the Dock Rats", for any move of the rules. */
typedef struct {
    char words[TITLE_SIZE + 16];
} Label;

Label move_label(const Table *table, Move move);
#define LABEL(table, move) move_label(table, move).words

/* Like move_label, but calls a player's mob by the player's name: "rob Ann". */
typedef struct {
    char words[sizeof(Name) + 16];
} MoveWords;

MoveWords move_in_words(const Table *table, Move move);

/* A topic's name in JSON, such as "strength", and its short unit, such as "str". */
const char *topic_name(Topic topic);
const char *topic_unit(Topic topic);
