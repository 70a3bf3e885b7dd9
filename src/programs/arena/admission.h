/* Deciding who takes part, from how each bot builds and answers its handshake. */
#pragma once

#include "arena/plan.h"

/* What may become of an entrant that does not work. */
typedef enum {
    ENTERING,  /* It is new or changed, so it can be left out. */
    RETRYING,  /* It was left out, is unchanged, and stays so without ado. */
    PLAYING,   /* It has its place, so it can only forfeit. */
    STAYS_OUT, /* It is not tried. */
} Footing;

/* Tries every prepared entrant, so that one run names all that are broken, and fills in `left_out`.
 * Only a submission is left out without --skip-broken. */
bool admit_entrants(Plan *plan, const Footing *footings, Error *error);
