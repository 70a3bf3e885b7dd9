/* An exhaustive search that proves or disproves that a player can force a goal. It uses only the
 * rules, with no network and no unsound pruning, so its answers are the same on every machine and
 * in every release. */
#pragma once

#include "game/position.h"

typedef enum { GOAL_WIN, GOAL_WIPE_OUT } GoalKind;

typedef struct {
    GoalKind kind;
    unsigned player;
    unsigned mob;   /* This field and the next two apply only to GOAL_WIPE_OUT. */
    unsigned week;  /* The last week in which the wipe-out may happen. */
    bool unopposed; /* The other player only rests. */
} Goal;

typedef enum { DISPROVED, PROVED, UNDECIDED } Proof;

typedef struct Prover Prover;

/* The caller frees the prover, and the rules must outlive it. Null if memory runs out. */
Prover *prover_new(const Rules *rules);

/* Sets the budget to `positions` more positions. When it is spent, searches return UNDECIDED. */
void prover_allow(Prover *prover, uint64_t positions);
uint64_t prover_spent(const Prover *prover);

/* Whether the player can force the goal. A mob to be wiped out must still have members. */
Proof prove(Prover *prover, const Position *position, const Goal *goal);

/* Like prove, for the position after a legal move. */
Proof prove_after(Prover *prover, const Position *position, Move move, const Goal *goal);

/* The legal moves after which the answer is `proof`. */
MoveSet moves_proving(Prover *prover, const Position *position, const Goal *goal, Proof proof);
