/* Reading a game: its properties, and the plain tuples that game.py gives names to. */
#pragma once

#include "game.h"

typedef PyObject *View(GameObject *self, void *closure);
View view_position, view_to_move, view_winner, view_result, view_key, view_moves, view_weeks_left;

/* These return a dict from each mob's letter to one number. The closure points at that field's
 * offset. */
View view_mob_numbers, view_player_numbers;

typedef PyObject *ViewMethod(GameObject *self, PyObject *arguments);
ViewMethod view_board, view_state, view_offer, view_observation;
