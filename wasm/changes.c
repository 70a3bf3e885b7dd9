/* The calls that make or change a match. */
#include "call.h"
#include "match/import.h"
#include "service/read.h"
#include "views/match.h"

/* Both players are at one screen, so there is nobody else to ask. */
static const ServiceOptions page_options = {.skip_consent = true};

bool call_create(Call *call) {
    Rules rules;
    MatchSetup setup = {.rules = &rules};
    SeatId invited = NO_SEAT;
    if (!call_scenario(call, &rules) ||
        !setup_read(&call->request, &setup, &invited, &call->error) ||
        !match_start(&call->match, &setup, &call->error)) {
        return false;
    }
    put_export(&call->answer, &call->match);
    return true;
}

bool call_import(Call *call) {
    if (!match_import(call_text(call, "text"), &call->match, &call->error)) {
        return false;
    }
    put_export(&call->answer, &call->match);
    return true;
}

bool call_extract(Call *call) {
    Record record;
    Match single = {0};
    bool ok = call_game(call, &record) && match_of_record(&record, &single, &call->error);
    if (ok) {
        put_export(&call->answer, &single);
    }
    match_free(&single);
    return ok;
}

static void put_named_export(JsonWriter *json, const char *key, const Match *match) {
    put_object(json, key);
    put_export(json, match);
    put_end(json);
}

bool call_command(Call *call, CommandKind kind, NextStep *answer) {
    Field seat_field = field_key(&call->request, "seat");
    uint32_t seat = 0;
    if (!field_number(&seat_field, FIRST_SEAT, SECOND_SEAT, &seat, &call->error)) {
        return false;
    }
    MatchCommand command = {.kind = kind, .seat = (SeatId)seat};
    if (!call_optional_number(call, "spent", &command.spent) ||
        !command_read(&call->request, &call->match, &command, &call->error) ||
        !service_apply(&call->match, &call->lobby, page_options, &command, answer, &call->error)) {
        return false;
    }
    put_named_export(&call->answer, "match", &call->match);
    put_number(&call->answer, "revision", (int64_t)call->match.revision);
    return true;
}

bool call_move(Call *call) {
    return call_command(call, COMMAND_MOVE, &(NextStep){0});
}

bool call_time_out(Call *call) {
    return call_command(call, COMMAND_TIME_OUT, &(NextStep){0});
}

bool call_resign(Call *call) {
    return call_command(call, COMMAND_RESIGN, &(NextStep){0});
}

bool call_takeback(Call *call) {
    return call_command(call, COMMAND_TAKEBACK, &(NextStep){0});
}

bool call_rematch(Call *call) {
    NextStep answer;
    uint32_t deal = 0;
    if (!call_number(call, "deal", &deal) || !call_command(call, COMMAND_REMATCH, &answer)) {
        return false;
    }
    if (answer != START_REMATCH) {
        return true;
    }
    Match rematch = {0};
    bool ok = service_start_rematch(&call->match, deal, &rematch, &call->error);
    if (ok) {
        put_named_export(&call->answer, "rematch", &rematch);
    }
    match_free(&rematch);
    return ok;
}
