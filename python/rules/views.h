/* Reading a game: its properties, and the plain tuples that game.py gives names to. */
#pragma once

#include "game.h"

typedef PyObject *View(GameObject *self, void *closure);
View view_position, view_to_move, view_winner, view_result, view_key, view_moves, view_weeks_left;

/* A dict by letter. The closure points at the offset of the field. */
View view_mob_numbers, view_player_numbers;

typedef PyObject *ViewMethod(GameObject *self, PyObject *arguments);
ViewMethod view_board, view_state, view_offer, view_observation;
