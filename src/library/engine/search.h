/* Iterative alpha-beta search. It has no clock: the caller decides when to stop. */
#pragma once

#include "engine/network.h"
#include "engine/solver.h"

/* The kinds of pruning. Each can be switched off, to measure what it is worth. */
enum { PRUNE_LATE_MOVES = 1, PRUNE_BY_MARGIN = 2, PRUNE_ALL = PRUNE_LATE_MOVES | PRUNE_BY_MARGIN };

typedef struct {
    int score;
    unsigned depth;
    uint64_t nodes;
    bool solved; /* Every move was followed to the end of the game, so the score is exact. */
    Line line;   /* Never empty. */
} SearchResult;

/* Zero means no limit. The first ply is always finished, so that there is a move. */
typedef struct {
    unsigned depth;
    uint64_t nodes;
    Aim aim;
    MoveSet only;               /* If not 0, only these moves are searched at the root. */
    MoveSet forbidden[PLAYERS]; /* Moves that a player never makes. `rest` cannot be one. */
    unsigned unpruned;          /* PRUNE_ flags to switch off. */
    bool remember; /* Reuse the tables of earlier searches. That is stronger, but not repeatable. */
    bool (*stop)(void *context); /* Called about every thousand nodes. */
    /* Called after each finished depth. */
    void (*report)(void *context, const SearchResult *found);
    void *context;
} Limits;

typedef struct Search Search;

/* Allocates about 16 MB of working memory for one thread. The caller frees it. Null if memory runs
 * out. */
Search *search_new(void);

/* Like search_new, but only 300 kB, for searches of a few thousand nodes. */
Search *search_new_small(void);

/* The solver that it uses for the last moves, which the caller may borrow between searches. */
Solver *search_solver(Search *search);

/* The game must not be over. */
SearchResult search_position(Search *search, const Network *network, const Position *position,
                             const Limits *limits);

/* Converts a score for the public API and UGI: hundredths of the log-odds, unless the game is
 * decided. */
static inline int score_in_hundredths(int score) {
    return is_decided(score) ? score : score * 100 / SCORE_ONE;
}
