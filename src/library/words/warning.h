/* Warnings for the mover. Each adds nothing if there is nothing to warn of. */
#pragma once

#include "game/offer.h"
#include "words/table.h"

/* That the rival threatens to wipe out the mover's mob with the next move. */
void write_danger(const Table *table, Text *text);

/* Why a legal move should be confirmed: it loses a fight, or allows a wipe-out when another move
 * does not. */
void write_caution(const Table *table, const Offer *offer, Text *text);
