#pragma once

#include "report/results.h"
#include "json/writer.h"

/* Puts its keys into an open object. */
void put_standings(JsonWriter *json, const Standings *standings);
