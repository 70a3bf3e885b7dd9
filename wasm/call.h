/* One call from the page. The module keeps no match: a request brings it, in the export format, and
 * a change gives it back in the same. */
#pragma once

#include "match/match.h"
#include "json/fields.h"
#include "json/writer.h"

typedef struct {
    Field request;
    Match match; /* The request's `match`, if it has one. */
    JsonWriter answer;
    Error error;
} Call;

typedef bool Handler(Call *call);

/* These answer with an export. */
Handler call_create, call_import, call_rematch, call_extract;
Handler call_play, call_time_out, call_resign, call_take_back, call_note_hint;

/* These answer as the server's routes do. */
Handler call_match, call_live, call_board, call_rules, call_record;
Handler call_choose, call_hint, call_review, call_trial, call_puzzle;

/* Parts of the request. */
bool call_number(Call *call, const char *key, uint32_t *number);
bool call_flag(const Call *call, const char *key);
Span call_text(const Call *call, const char *key); /* Empty if it is absent. */
bool call_scenario(Call *call, Rules *rules);
bool call_game(Call *call, Record *record);
bool call_move_count(Call *call, const Record *record, unsigned *count);

/* The module's exports. The answer is JSON, to free(), and null if memory runs out. The weights are
 * borrowed for good. */
char *answer(json_t *request);
void use_weights(const char *bytes, size_t length);
