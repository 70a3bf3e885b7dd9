/* What a worse move gives away, in a few words. A loss that only the forecast shows is said with
 * "probably", "risks" or "chance". */
#pragma once

#include "coach/purpose.h"

typedef struct {
    Wording what;    /* It follows the worse move: "lets your rival take Reno, worth 7 points". */
    Purpose purpose; /* Of the better move. It is about the same prize if it can be. */
    Theme theme;
    Prize prize;
    const char *closing; /* A last sentence, which admits that no one thing explains the cost. */
} Loss;

/* `cost` is how many points the dilemma's worse move loses in all. */
Loss find_loss(const Dilemma *dilemma, float cost);
