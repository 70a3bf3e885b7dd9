/* When a mistake's loss cannot be seen on the board, its headline says what the move played does
 * not do and the better move does. */
#pragma once

#include "coach/dilemma.h"

/* The words follow the worse move: "adds no power". */
Wording lack_of_worse_move(const Dilemma *dilemma);
