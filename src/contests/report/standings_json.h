/* The standings as JSON. docs/arena.md lists the keys. */
#pragma once

#include "report/results.h"
#include "json/writer.h"

/* Puts its keys into an open object. */
bool put_standings(JsonWriter *json, const Results *results, Error *error);
