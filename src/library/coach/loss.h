/* What a worse move gives away, in a few words. A loss that only the forecast shows is said with
 * "probably", "risks" or "chance". */
#pragma once

#include "coach/purpose.h"

typedef struct {
    Wording what;    /* It follows the worse move: "lets your rival take Reno, worth 7 points". */
    Purpose purpose; /* Of the better move. It is about the same prize if it can be. */
    Theme theme;
    Prize prize;
    bool names_prize; /* Whether `what` mentions the prize. */
    bool is_lack;     /* Whether `what` only says what the worse move fails to do. */
    bool is_slow;     /* No one thing explains the cost, and the headline should admit that. */
} Loss;

/* `cost` is how many points the dilemma's worse move loses in all. */
Loss find_loss(const Dilemma *dilemma, float cost);
