/* The one place that words a move for its mover. Costs and effects come as clauses, each on one
 * topic, so that a front end can colour them or leave some out without reading them. */
#pragma once

#include "game/offer.h"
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

/* "40,000 wealth", "40k wealth" and "40k". The shorter ones also drop the lesser clauses. */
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

/* "you win 7 to 5", "Knuckles falls", "+2". The move is not yet played on `table`. */
Clauses effect_clauses(const Table *table, const Outcome *outcome, Length length);

/* "3 attacks", "12 strength", "15 points" */
Clauses wipe_out_clauses(WipeOut plan, Length length);

/* With commas between. */
void write_clauses(const Clauses *clauses, Text *text);

/* These are in full. */
void write_cost(Cost cost, Text *text);
void write_preview(const Table *table, const Outcome *outcome, Text *text);
void write_benefit(Benefit benefit, Text *text); /* "attacks cost 2 strength" */

/* What people call a kind of move. */
static inline const char *kind_verb(MoveKind kind) {
    return kind == STEAL ? "rob" : kind_name(kind);
}

/* "rob the Dock Rats", for any move of the rules. */
typedef struct {
    char words[TITLE_SIZE + 16];
} Label;

Label move_label(const Table *table, Move move);
#define LABEL(table, move) move_label(table, move).words

/* For JSON, and what a figure on that topic counts: "strength" and "str". */
const char *topic_name(Topic topic);
const char *topic_unit(Topic topic);
