/* The case for one move over another, as it is put together from claims.
 *
 * A claim is a function named say_..., which checks something, and only if it holds adds a sentence
 * and returns true. There are three kinds: facts.h, forced.h and likely.h. */
#pragma once

#include "coach/proof.h"
#include "engine/search.h"
#include "game/outcome.h"
#include "words/table.h"

/* One of the two moves. */
typedef struct {
    Line line; /* It starts with the move. */
    Outcome outcome;
    char name[TITLE_SIZE + 20]; /* In quotes. */
} Branch;

typedef struct {
    const Table *table; /* Before either move. */
    const Rules *rules;
    unsigned mover;
    int reader; /* The player who is called "you", or NOBODY. */
    Branch better;
    Branch worse;
    Prover *prover;
    Text *text;
    unsigned claims; /* Made so far. */
    Move threat;     /* The rival's reply that a claim has warned of, or MOVE_NONE. */
} Argument;

Branch branch_of(const Table *table, const Line *line);

/* Begins a sentence, which text_add may go on with. Returns true. */
bool say(Argument *argument, const char *format, ...) PRINTF_LIKE(2);

typedef struct {
    char words[TITLE_SIZE + 20];
} Phrase;

/* "you" or "the Dock Rats". Both take the same verbs. */
Phrase subject_phrase(const Argument *argument, unsigned mob);
#define WHO(argument, mob) subject_phrase(argument, mob).words

/* "your mob" or "the Dock Rats" */
Phrase object_phrase(const Argument *argument, unsigned mob);
#define WHOM(argument, mob) object_phrase(argument, mob).words

/* "rob your mob" or "conquer Reno": an attack, heist, conquest or purchase by either player. */
void write_deed(const Argument *argument, Move move);
