/* The `state` that a bot gets if it declares SendState: enough to play with no rules code. */
#pragma once

#include "game/position.h"
#include "json/writer.h"

/* The whole of it on one line. */
void write_state(const Rules *rules, const Position *position, Text *text);
