/* The rules for a person at a terminal, with the numbers of the rules in force. */
#pragma once

#include "game/rules.h"
#include "support/text.h"

void write_how_to_play(const Rules *rules, Text *text);
