/* Solves the end of a game exactly, under any rules. It needs no weights. */
#pragma once

#include "engine/line.h"
#include "game/position.h"

typedef struct Solver Solver;

/* The caller frees it. Its table has 2 to the power of `bits` entries, of 16 bytes each. Null if
 * memory runs out. */
Solver *solver_new(unsigned bits);

/* To place a solver in your own memory, give solver_at that many zeroed bytes. */
size_t solver_size(unsigned bits);
Solver *solver_at(void *memory, unsigned bits);

/* Zero means no limit. */
typedef struct {
    uint64_t positions;
    MoveSet forbidden[PLAYERS];  /* Moves that a player never makes. `rest` cannot be one. */
    bool (*stop)(void *context); /* Called about every thousand positions. */
    void *context;
} SolverLimits;

/* Forgets all that was found before, so that the same question always costs the same. The rules
 * must outlive the calls that follow, and those calls share the limits. */
void solver_begin(Solver *solver, const Rules *rules, const SolverLimits *limits);
uint64_t solver_spent(const Solver *solver);

/* What another search expects. It may be all zeros. */
typedef struct {
    Line line;
    int lead; /* The mover's, at the end. */
} Guess;

typedef struct {
    Line line;    /* The best play by both sides. */
    Position end; /* Where it leads, even if the line is too long to hold. */
    /* Set even if a limit stopped the solver: a move that it had proved to win, or MOVE_NONE. */
    Move winning_move;
} Solution;

/* Finds the best of `moves`, which must be legal: the widest win, or else the narrowest loss. It is
 * quicker with a good `guess`, whose moves are also preferred among equals.
 * False if a limit stopped it. */
bool solve(Solver *solver, const Position *position, MoveSet moves, const Guess *guess,
           Solution *solution);

/* Which of `moves` win by force. False if a limit stopped it. */
bool find_winning_moves(Solver *solver, const Position *position, MoveSet moves, MoveSet *wins);
