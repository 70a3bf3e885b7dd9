/* The computer player's side of the Universal Game Interface. */
#pragma once

#include "game/level.h"
#include "game/rules.h"
#include "support/error.h"

#include <stdio.h>

enum { MAX_UGI_LINE = 1 << 16 };

/* Answers commands until `quit` or the end of input. Bad input gets `info string` and changes
 * nothing. Fails only if it cannot start. */
bool ugi_serve(const Rules *rules, Level level, FILE *input, FILE *output, Error *error);
