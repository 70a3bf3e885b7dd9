/* A match as the API gives it: the library's view, and what only a web match has. */
#pragma once

#include "referee/web.h"
#include "json/writer.h"

/* These put their keys into an open object. A summary has no games, position or legal moves. */
void put_web_summary(JsonWriter *json, const WebMatch *web);
void put_web_match(JsonWriter *json, const WebMatch *web);

/* What the server knows of a match beyond what is stored. */
typedef struct {
    bool present[PLAYERS];
    uint32_t spent; /* Milliseconds of the present turn. */
} Liveness;

/* All that a page needs to draw the match now. Its size does not grow with the match. */
void put_live_match(JsonWriter *json, const WebMatch *web, Liveness liveness, bool with_offers);
