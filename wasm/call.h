/* One call from the page. The module keeps no match between calls. A request brings the match in
 * the export format, with the `id`, `match_revision` and `rematch` that the browser has for it. */
#pragma once

#include "coach/track_record.h"
#include "service/service.h"
#include "json/fields.h"
#include "json/writer.h"

typedef struct {
    Field request;
    uint32_t id; /* The next three are set only for a call that needs a match. */
    Match match;
    Lobby lobby;
    JsonWriter answer;
    Error error;
} Call;

typedef bool Handler(Call *call);

/* These answer with the export of a new match. */
Handler call_create, call_import, call_extract;

/* These are the service's commands. They answer as call_command does. A rematch also gives the new
 * match as `rematch`, and a hint gives `hint`. */
Handler call_move, call_time_out, call_resign, call_takeback, call_rematch, call_hint;

/* These answer as the server's routes do. */
Handler call_match, call_summary, call_live, call_board, call_rules, call_record;
Handler call_review, call_trial, call_puzzle, call_theme;

/* This answers with the computer's `move`. */
Handler call_choose;

/* Applies the request as a command of its `seat`, and answers with `match` and `revision`. */
bool call_command(Call *call, CommandKind kind, NextStep *answer);

/* These read parts of the request. */
bool call_number(Call *call, const char *key, uint32_t *number);
bool call_optional_number(Call *call, const char *key, uint32_t *number);
bool call_flag(const Call *call, const char *key);
Span call_text(const Call *call, const char *key); /* Empty if the key is absent. */
bool call_scenario(Call *call, Rules *rules);
/* Adds up the request's `matches`. The record borrows `rules`, which it sets from the scenario. */
bool call_track_record(Call *call, Rules *rules, TrackRecord *track_record);
bool call_game(Call *call, Record *record);
bool call_move_count(Call *call, const Record *record, unsigned *count);

/* The module's exports. The answer is JSON for the caller to free, or null if memory runs out. The
 * weights must stay in memory for as long as the module is used. */
char *answer(Json *request);
void use_weights(const char *bytes, size_t length);
