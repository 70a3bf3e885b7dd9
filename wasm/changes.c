/* The calls that make or change a match. */
#include "call.h"
#include "match/import.h"
#include "match/requests.h"
#include "match/terms.h"
#include "views/match.h"
#include "words/typed.h"

static bool answer_export(Call *call) {
    put_export(&call->answer, &call->match);
    return true;
}

/* Takes over `other`, even if it could not be made. */
static bool answer_other(Call *call, Match *other, bool is_made) {
    match_free(&call->match);
    call->match = *other;
    return is_made && answer_export(call);
}

bool call_create(Call *call) {
    Rules rules;
    MatchSetup setup = {.rules = &rules};
    SeatId invited = NO_SEAT;
    return call_scenario(call, &rules) &&
           terms_read(&call->request, &setup, &invited, &call->error) &&
           match_start(&call->match, &setup, &call->error) && answer_export(call);
}

bool call_import(Call *call) {
    return match_import(call_text(call, "text"), &call->match, &call->error) && answer_export(call);
}

bool call_rematch(Call *call) {
    MatchSetup setup = match_setup(&call->match);
    Match next = {0};
    bool is_made =
        call_number(call, "deal", &setup.deal) && match_start(&next, &setup, &call->error);
    return answer_other(call, &next, is_made);
}

bool call_extract(Call *call) {
    Record record;
    Match single = {0};
    bool is_made = call_game(call, &record) && match_of_record(&record, &single, &call->error);
    return answer_other(call, &single, is_made);
}

bool call_play(Call *call) {
    Match *match = &call->match;
    Move move = MOVE_NONE;
    uint32_t spent = 0;
    return call_number(call, "spent", &spent) &&
           legal_move_read(match->rules, &match->position, call_text(call, "move"), &move,
                           &call->error) &&
           match_request_move(match, match->revision, move, spent, &call->error) &&
           answer_export(call);
}

bool call_time_out(Call *call) {
    return match_request_time_out(&call->match, call->match.revision, &call->error) &&
           answer_export(call);
}

static SeatId seat_asking(const Call *call) {
    return json_number_value(field_key(&call->request, "seat").json) == 0 ? FIRST_SEAT
                                                                          : SECOND_SEAT;
}

bool call_resign(Call *call) {
    uint32_t game = 0;
    return call_number(call, "game", &game) &&
           match_request_resign(&call->match, (size_t)game - 1, seat_asking(call), &call->error) &&
           answer_export(call);
}

bool call_take_back(Call *call) {
    Match *match = &call->match;
    return match_request_takeback(match, match->revision, seat_asking(call), &call->error) &&
           answer_export(call);
}

bool call_note_hint(Call *call) {
    Match *match = &call->match;
    return match_request_hint(match, match->revision, &call->error) && answer_export(call);
}
