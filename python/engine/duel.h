/* The kit's calls on a series of games between two bots. _engine.pyi describes them. */
#pragma once

#include "binding.h"

bool add_duel_calls(PyObject *module);
