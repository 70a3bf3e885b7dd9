/* Exhaustive search for a yes or a no. It uses only the rules, and cuts no corner that could change
 * the answer, so what it proves holds on every machine and in every release. */
#pragma once

#include "game/position.h"

typedef enum { GOAL_WIN, GOAL_WIPE_OUT } GoalKind;

typedef struct {
    GoalKind kind;
    unsigned player;
    unsigned mob;   /* These three only for a wipe-out. */
    unsigned week;  /* The last in which it may happen. */
    bool unopposed; /* The other player only rests. */
} Goal;

typedef enum { DISPROVED, PROVED, UNDECIDED } Proof;

typedef struct Prover Prover;

/* To free(); null if memory runs out. It borrows the rules. */
Prover *prover_new(const Rules *rules);

/* Allows so many more positions. Once they are used up, all is UNDECIDED. */
void prover_allow(Prover *prover, uint64_t positions);
uint64_t prover_spent(const Prover *prover);

/* Whether the player can force the goal. A mob to be wiped out must still have members. */
Proof prove(Prover *prover, const Position *position, const Goal *goal);

/* The same, after a legal move. */
Proof prove_after(Prover *prover, const Position *position, Move move, const Goal *goal);

/* The legal moves after which the answer is `proof`. */
MoveSet moves_proving(Prover *prover, const Position *position, const Goal *goal, Proof proof);
