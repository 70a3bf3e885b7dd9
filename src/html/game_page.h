/* The game's page with all that it needs inside it, so that it works from a file. */
#pragma once

#include "game/rules.h"
#include "support/error.h"
#include "support/span.h"

/* Fails if the program was built without the tools for it, and says which. */
bool game_page_check(Error *error);

/* `weights` is a file of them, for these rules. */
void write_game_page(const Rules *rules, Span weights, Text *html);
