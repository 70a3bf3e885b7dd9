/* The rules explained for a player, as JSON. */
#pragma once

#include "game/rules.h"
#include "json/writer.h"

/* Puts `guide` into an open object. */
void put_guide(JsonWriter *json, const Rules *rules);
