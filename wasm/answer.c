/* The module's entry point, which finds and runs the call that a request names. */
#include "call.h"
#include "match/import.h"
#include "support/list.h"

static const struct {
    const char *name;
    Handler *handler;
    bool needs_match;
} calls[] = {
    {"create", call_create, false},    {"import", call_import, false},
    {"extract", call_extract, true},   {"move", call_move, true},
    {"time_out", call_time_out, true}, {"resign", call_resign, true},
    {"takeback", call_takeback, true}, {"rematch", call_rematch, true},
    {"hint", call_hint, true},         {"match", call_match, true},
    {"summary", call_summary, true},   {"live", call_live, true},
    {"board", call_board, true},       {"rules", call_rules, false},
    {"record", call_record, false},    {"choose", call_choose, true},
    {"review", call_review, true},     {"trial", call_trial, true},
    {"puzzle", call_puzzle, false},    {"theme", call_theme, false},
};

/* An export does not say how many moves were taken back, so the browser stores the revision. */
static bool load_match(Call *call) {
    if (!match_read(field_key(&call->request, "match").json, &call->match, &call->error)) {
        return false;
    }
    if (match_is_scoreboard(&call->match)) {
        return refuse(&call->error, "it is a scoreboard, which has no games to show");
    }
    uint32_t revision = (uint32_t)call->match.revision;
    call->lobby = empty_lobby();
    bool ok = call_optional_number(call, "id", &call->id) &&
              call_optional_number(call, "match_revision", &revision) &&
              call_optional_number(call, "rematch", &call->lobby.rematch);
    call->match.revision = revision;
    return ok;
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

char *answer(Json *request) {
    Call call = {.request = {.json = request}, .answer = object_writer(COMPACT)};
    if (!run(&call)) {
        text_free(&call.answer.text);
        call.answer = object_writer(COMPACT);
        put_string(&call.answer, "error", call.error.message);
        put_number(&call.answer, "status", error_http_status(call.error.kind));
    }
    match_free(&call.match);
    Text text = writer_finish(&call.answer);
    char *result = NULL;
    text_finish(&text, &result);
    return result;
}
