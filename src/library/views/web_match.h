/* A match as the page reads it, from the server or from WebAssembly. docs/openapi.yaml describes
 * the keys. Each function puts them into an open object. */
#pragma once

#include "match/lobby.h"
#include "match/match.h"
#include "json/writer.h"

/* The summary has no games, position or legal moves, and the whole match has. */
void put_web_summary(JsonWriter *json, uint32_t id, const Match *match, const Lobby *lobby);
void put_web_match(JsonWriter *json, uint32_t id, const Match *match, const Lobby *lobby);

typedef struct {
    bool present[PLAYERS]; /* Whether each seat's player has the match open. */
    uint32_t spent;        /* The milliseconds that the present turn has taken. */
    bool with_offers;      /* Whether to list the mover's moves, which a watcher does not need. */
} LiveState;

/* All that a page needs to draw the match now. Its size does not grow with the match. */
void put_live_match(JsonWriter *json, uint32_t id, const Match *match, const Lobby *lobby,
                    LiveState live);
