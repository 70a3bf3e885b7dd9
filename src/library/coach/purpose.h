/* What a good move is for, in a few words. */
#pragma once

#include "coach/purpose_finders.h"

/* Finds how the better move helps with one prize. False if it does not plainly help. */
bool purpose_for_prize(const Dilemma *dilemma, Prize prize, Purpose *purpose);

/* The better move's most telling purpose. Every move has one. */
Purpose main_purpose(const Dilemma *dilemma);

/* The purpose of a move that saves the mover's mob from a wipe-out. */
Purpose purpose_of_surviving(const Dilemma *dilemma);
