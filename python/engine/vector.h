/* One step of every game of a Gymnasium vector environment (underboss/vector.py). */
#pragma once

#include "binding.h"

/* step_games(engine, level, version, games, sides, actions) plays each game's action and the
 * computer's reply, changing the Game objects themselves.
 *
 *   games    a tuple of Games
 *   sides    bytes: the agent's side in each game, 'a' or 'b'
 *   actions  bytes: each game's action. NO_ACTION is for a game that was just dealt, where only the
 *            computer may have a move to make.
 *
 * It returns three bytearrays, each with a row for every game: the observations of that version,
 * the masks, and the outcomes. */
PyObject *step_games(PyObject *module, PyObject *arguments);

/* vector.py has the same numbers. */
enum { NO_ACTION = UB_ACTIONS };
typedef enum { GOES_ON, WON, LOST, ILLEGAL } StepOutcome;
