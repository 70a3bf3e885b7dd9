/* The game's rules as text for the terminal, with the numbers of the scenario being played. */
#pragma once

#include "game/rules.h"
#include "support/text.h"

void write_how_to_play(const Rules *rules, Text *text);
