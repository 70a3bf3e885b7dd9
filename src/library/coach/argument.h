/* An Argument builds the explanation of why one move is better than another.
 *
 * A claim is a function named say_..., which checks something, and only if it holds adds a sentence
 * and returns true. There are three kinds: facts.h, forced.h and likely.h. */
#pragma once

#include "coach/coach.h"
#include "coach/proof.h"
#include "game/outcome.h"
#include "words/table.h"

/* One of the two moves that are being compared. */
typedef struct {
    Line line; /* The expected play, starting with this move. */
    Outcome outcome;
    char name[TITLE_SIZE + 20]; /* The move's label in quotes, for use in sentences. */
} Branch;

typedef struct {
    const Table *table; /* Before either move. */
    const Rules *rules;
    unsigned mover;
    int reader; /* The player who is called "you", or NOBODY. */
    Branch better;
    Branch worse;
    const Coach *coach;
    Prover *prover;
    Text *text;
    unsigned claims; /* How many sentences have been said. */
    Move threat;     /* The rival's reply that a claim has warned of, or MOVE_NONE. */
} Argument;

Branch branch_of(const Table *table, const Line *line);

/* Starts a new sentence, which the caller may continue with text_add. It always returns true, so
 * that a claim can end with `condition && say(...)`. */
bool say(Argument *argument, const char *format, ...) PRINTF_LIKE(2);

typedef struct {
    char words[TITLE_SIZE + 20];
} Phrase;

/* A mob as the subject of a sentence: "you" or "the Dock Rats". Both take plural verbs. */
Phrase subject_phrase(const Argument *argument, unsigned mob);
#define WHO(argument, mob) subject_phrase(argument, mob).words

/* A mob as the object of a sentence: "your mob" or "the Dock Rats". */
Phrase object_phrase(const Argument *argument, unsigned mob);
#define WHOM(argument, mob) object_phrase(argument, mob).words

/* Writes a move by either player as a verb phrase, such as "rob your mob" or "conquer Reno". */
void write_action(const Argument *argument, Move move);
