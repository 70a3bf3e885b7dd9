#pragma once

#include "arena/standings.h"
#include "json/writer.h"

/* Puts its keys into an open object. */
void put_standings(JsonWriter *json, const Standings *standings);
