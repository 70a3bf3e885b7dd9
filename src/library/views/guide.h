/* How to play under some rules. */
#pragma once

#include "game/rules.h"
#include "json/writer.h"

/* Puts `guide` into an open object. */
void put_guide(JsonWriter *json, const Rules *rules);
