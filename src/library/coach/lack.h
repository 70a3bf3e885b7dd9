/* Says what the worse move fails to do, such as "adds no power". A headline uses this when it can
 * name no loss that shows on the board. */
#pragma once

#include "coach/dilemma.h"

/* The words follow the worse move: "adds no power". */
Wording lack_of_worse_move(const Dilemma *dilemma);
