/* The first thing that the coach says about a move: its point, in at most 25 words. */
#pragma once

#include "coach/dilemma.h"
#include "coach/theme.h"

enum { MOST_HEADLINE_WORDS = 25 };

typedef struct {
    char text[3 * sizeof(Wording)];
    Theme theme;
    Prize prize;     /* What is at stake. */
    unsigned reader; /* The player whom it calls "you". */
} Headline;

/* "Promote Pearl. You need 9 power to beat the Wharf Dogs, worth 17 points." */
Headline hint_headline(const Dilemma *dilemma);

/* "Resting lets your rival take Reno, worth 7 points. Conquer Reno instead." `cost` is how many
 * points the worse move loses. */
Headline mistake_headline(const Dilemma *dilemma, float cost);

/* After `opening`, which is a whole sentence, says what the better move is for. */
Headline praise_headline(const Dilemma *dilemma, const char *opening);

/* "Solved! The key was to recruit first: you need 8 power to beat the Night Owls." It is about
 * `goal` if the first move plainly helps with that. */
Headline solution_headline(const Dilemma *dilemma, Prize goal);

/* After `opening`, says what the worse move loses, and does not give the better move away. */
Headline warning_headline(const Dilemma *dilemma, const char *opening, float cost);
