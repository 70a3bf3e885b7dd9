/* A match as the API gives it: the library's view, and what only a web match has. */
#pragma once

#include "referee/web.h"
#include "json/writer.h"

/* These put their keys into an open object. A summary has no games, position or legal moves. */
void put_web_summary(JsonWriter *json, const WebMatch *web);
void put_web_match(JsonWriter *json, const WebMatch *web);
