/* Telling whether two sets of rules play alike. */
#pragma once

#include "game/rules.h"

/* Hashes everything that affects play, and no names. The result is the same on every machine. */
uint64_t rules_hash(const Rules *rules);

/* Whether a program that knows only the standard game can play by these rules. */
bool rules_are_standard(const Rules *rules);
