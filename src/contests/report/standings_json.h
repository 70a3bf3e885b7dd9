/* The standings as JSON. docs/json.md lists the keys. */
#pragma once

#include "report/results.h"
#include "json/writer.h"

/* Puts its keys into an open object. */
bool put_standings(JsonWriter *json, const TournamentResults *results, Error *error);
