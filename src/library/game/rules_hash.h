/* Telling whether two sets of rules play alike. */
#pragma once

#include "game/rules.h"

/* The same for rules that play alike, whatever things are called, and on every machine. */
uint64_t rules_hash(const Rules *rules);

/* Whether a program that knows only the standard game can play by these rules. */
bool rules_are_standard(const Rules *rules);
