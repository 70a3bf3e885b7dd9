/* What the checks of a headline's clauses share. */
#pragma once

#include "coach/explanation.h"
#include "helpers/oracle.h"
#include "helpers/shorthand.h"

#include <stdio.h>

typedef struct {
    const char *rest; /* What is still to be read, in shorthand. */
    const Rules *rules;
    unsigned me, rival; /* The mover, and the other player. */
    const KeyMoves *better_line, *worse_line;
    Move better, worse; /* `worse` is MOVE_NONE in a hint. */
    Position now, after;
    Position otherwise; /* After the worse move. In a hint it is the same as `now`. */
    Position rested;
    unsigned gang, city; /* The last ones named, to which "them" and "that city" refer. */
    bool is_city;        /* Whether the city was named after the gang. */
    float cost;
    unsigned a, b, c; /* The numbers of the clause that is being read. */
} Reading;

typedef enum { NOT_SAID, SAID_FALSELY, SAID_TRULY } Verdict;

/* Notes that a clause of this pattern has been checked. */
Verdict judge(const char *pattern, bool is_true);

/* If the next words fit the pattern, ends the check with the value of `condition`. The pattern's
 * numbers go to a, b and c in turn. */
#define CLAUSE(pattern, condition)                                                                 \
    if (read_pattern(r, pattern)) {                                                                \
        return judge(pattern, condition);                                                          \
    }

/* A pattern has %u for a number, @ for a gang or "them", $ for a city or "that city", M for the
 * mover and R for the rival, either of whom may also be "they" or "them". */
bool read_pattern(Reading *reading, const char *pattern);

/* What the better move is for, and what the worse one loses. */
typedef Verdict Check(Reading *r);
Check check_power, check_strength, check_attack, check_conquest, check_heist, check_weapon;
Check check_loss, check_lack;

/* Whether the player to move could make a move, and win if it is an attack. */
bool can_gain(const Reading *reading, const Position *position, Move move);

/* Whether the rival could gain by a move if the mover rested, and cannot after the better move. */
static inline bool is_stopped(const Reading *reading, Move move) {
    return can_gain(reading, &reading->rested, move) && !can_gain(reading, &reading->after, move);
}

/* The points that the mover has scored in a position after one move, without any final bonus. */
unsigned points_scored(const Reading *reading, const Position *position);

/* What the mover paid in wealth for the move that led to a position. */
int wealth_paid(const Reading *reading, const Position *position);

/* The mover's moves that are left in a position. */
unsigned moves_to_come(const Reading *reading, const Position *position);
