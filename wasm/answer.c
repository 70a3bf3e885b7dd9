/* The way in: finds the call that a request names. */
#include "call.h"
#include "match/import.h"
#include "support/list.h"

static const struct {
    const char *name;
    Handler *handler;
    bool needs_match;
} calls[] = {
    {"create", call_create, false},      {"import", call_import, false},
    {"rematch", call_rematch, true},     {"extract", call_extract, true},
    {"play", call_play, true},           {"time_out", call_time_out, true},
    {"resign", call_resign, true},       {"take_back", call_take_back, true},
    {"note_hint", call_note_hint, true}, {"match", call_match, true},
    {"live", call_live, true},           {"board", call_board, true},
    {"rules", call_rules, false},        {"record", call_record, false},
    {"choose", call_choose, true},       {"hint", call_hint, true},
    {"review", call_review, true},       {"trial", call_trial, true},
    {"puzzle", call_puzzle, false},
};

static bool load_match(Call *call) {
    return match_read(field_key(&call->request, "match").json, &call->match, &call->error) &&
           (!match_is_scoreboard(&call->match) ||
            refuse(&call->error, "it is a scoreboard, which has no games to show"));
}

static bool run(Call *call) {
    Span name = call_text(call, "call");
    for (size_t i = 0; i < COUNT_OF(calls); i++) {
        if (span_is(name, calls[i].name)) {
            return (!calls[i].needs_match || load_match(call)) && calls[i].handler(call);
        }
    }
    return refuse(&call->error, "there is no call '%.*s'", SPAN_QUOTE(name));
}

char *answer(json_t *request) {
    Call call = {.request = {.json = request}, .answer = object_writer(COMPACT)};
    if (!run(&call)) {
        text_free(&call.answer.text);
        call.answer = object_writer(COMPACT);
        put_string(&call.answer, "error", call.error.message);
        put_bool(&call.answer, "stale", call.error.kind == ERROR_STALE);
    }
    match_free(&call.match);
    Text text = writer_finish(&call.answer);
    char *result = NULL;
    text_finish(&text, &result);
    return result;
}
