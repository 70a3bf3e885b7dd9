/* A Dilemma is the choice that a headline is about: a good move, and perhaps a worse one. It also
 * has the small pieces of wording that headlines share. */
#pragma once

#include "coach/prize.h"
#include "coach/results.h"
#include "words/table.h"

typedef struct {
    const Table *table; /* Before either move. */
    unsigned mover;
    unsigned reader; /* The player who is called "you". */
    Results results;
    const Forecast *better;
    const Forecast *worse; /* Null in a hint. */
    Outcome outcome;       /* Of the better move. */
    /* What the better move is measured against: the position after the worse move, or in a hint the
     * present one. */
    Position baseline;
    Prize named;   /* A prize that the headline has already named, to save words. */
    bool is_brief; /* Whether to leave out extras, such as a prize's worth. */
} Dilemma;

/* If `reader` is NOBODY, the mover is called "you". */
Dilemma dilemma_of(const Table *table, const Results *results, const Forecast *better,
                   const Forecast *worse, int reader);

/* How many moves a player still has after the better move. */
static inline unsigned moves_after(const Dilemma *dilemma, unsigned player) {
    return moves_to_play(dilemma->table->rules, &dilemma->outcome.after, player);
}

/* Whether the rival could make a move, and win if it is an attack, if the mover only rested. */
bool rival_threatens(const Dilemma *dilemma, Move move);

/* Whether the rival threatens a move that they cannot make after the better one. */
bool stops_threat(const Dilemma *dilemma, Move move);

/* Part of a sentence. It has room for two of the longest names. */
typedef struct {
    char text[2 * TITLE_SIZE + 160];
} Wording;

Wording wording(const char *format, ...) PRINTF_LIKE(1);

Wording with_capital(Wording words);

/* "you" or "your rival" */
static inline const char *who(const Dilemma *dilemma, unsigned player) {
    return player == dilemma->reader ? "you" : "your rival";
}

/* For a player whom the headline has just named: "you" or "they", and "you" or "them". */
static inline const char *they(const Dilemma *dilemma, unsigned player) {
    return player == dilemma->reader ? "you" : "they";
}

static inline const char *them(const Dilemma *dilemma, unsigned player) {
    return player == dilemma->reader ? "you" : "them";
}

static inline const char *whose(const Dilemma *dilemma, unsigned player) {
    return player == dilemma->reader ? "your" : "your rival's";
}

/* A player with a verb in the present tense: "you win", or "your rival wins". */
Wording who_does(const Dilemma *dilemma, unsigned player, const char *verb);
#define WHO_DOES(dilemma, player, verb) who_does(dilemma, player, verb).text

/* The name of a gang or a city, or "them" or "that city" if the headline has already named it. */
Wording prize_name(const Dilemma *dilemma, Prize prize);
#define PRIZE(dilemma, prize) prize_name(dilemma, prize).text

/* ", worth 14 points". It is empty if the headline has already named the prize, or is brief. */
Wording prize_worth(const Dilemma *dilemma, Prize prize);
#define WORTH(dilemma, prize) prize_worth(dilemma, prize).text

/* "1 point" or "14 points" */
Wording points_in_words(unsigned points);
#define POINTS(points) points_in_words(points).text

/* The mover's move as an order, such as "conquer Reno" or "rob your rival". */
Wording order_of(const Dilemma *dilemma, Move move);
