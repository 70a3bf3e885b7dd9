/* Warnings for the mover. Each adds nothing if there is nothing to warn of. */
#pragma once

#include "game/offer.h"
#include "words/table.h"

/* Warns if the rival threatens to wipe out the mover's mob on the next move. */
void write_danger(const Table *table, Text *text);

/* Warns that a legal move loses a fight, or allows a wipe-out that another move would prevent. A
 * front end asks the player to confirm such a move. */
void write_caution(const Table *table, const Offer *offer, Text *text);
