/* Iterative alpha-beta search. It has no clock: the caller decides when to stop. */
#pragma once

#include "engine/network.h"

enum { MAX_LINE_LENGTH = 24 };

/* The ways in which the search cuts corners. Each can be switched off, to measure its worth. */
enum { PRUNE_LATE_MOVES = 1, PRUNE_BY_MARGIN = 2, PRUNE_ALL = PRUNE_LATE_MOVES | PRUNE_BY_MARGIN };

typedef struct {
    uint8_t moves[MAX_LINE_LENGTH];
    unsigned length;
} Line;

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
    MoveSet only;               /* The first moves to consider. */
    MoveSet forbidden[PLAYERS]; /* Moves that a player never makes. `rest` cannot be one. */
    unsigned unpruned;          /* PRUNE_ flags to switch off. */
    bool remember; /* Uses what earlier searches found: stronger, but not repeatable. */
    bool (*stop)(void *context); /* Asked about every thousand nodes. */
    void (*report)(void *context, const SearchResult *found); /* Told of each finished depth. */
    void *context;
} Limits;

typedef struct Search Search;

/* Working memory of about 8 MB, for one thread; to free(). Null if memory runs out. */
Search *search_new(void);

/* The same in 200 kB, for searches of a few thousand nodes. */
Search *search_new_small(void);

/* The game must not be over. */
SearchResult search_position(Search *search, const Network *network, const Position *position,
                             const Limits *limits);

/* As other programs are told it: hundredths of the log-odds, unless it is decided. */
static inline int score_in_hundredths(int score) {
    return is_decided(score) ? score : score * 100 / SCORE_ONE;
}
