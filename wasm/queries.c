/* The calls that read a match, and answer at once. */
#include "call.h"
#include "match/import.h"
#include "views/board.h"
#include "views/guide.h"
#include "views/practice.h"
#include "views/web_match.h"

bool call_match(Call *call) {
    put_web_match(&call->answer, call->id, &call->match, &call->lobby);
    return true;
}

bool call_summary(Call *call) {
    put_web_summary(&call->answer, call->id, &call->match, &call->lobby);
    return true;
}

bool call_live(Call *call) {
    LiveState live = {.present = {true, true}, .with_offers = true};
    if (!call_optional_number(call, "spent", &live.spent)) {
        return false;
    }
    put_live_match(&call->answer, call->id, &call->match, &call->lobby, live);
    return true;
}

bool call_board(Call *call) {
    Record record;
    uint32_t game = 0;
    unsigned count = 0;
    if (!call_number(call, "game", &game) || !call_game(call, &record) ||
        !call_move_count(call, &record, &count) ||
        !record_branch(&record, &count, call_text(call, "then"), &call->error)) {
        return false;
    }
    put_number(&call->answer, "game", game);
    put_board(&call->answer, &record, count);
    if (call_flag(call, "lessons")) {
        put_lessons(&call->answer, &record, count);
    }
    return true;
}

bool call_rules(Call *call) {
    Rules rules;
    if (!call_scenario(call, &rules)) {
        return false;
    }
    put_guide(&call->answer, &rules);
    return true;
}

bool call_record(Call *call) {
    Rules rules;
    TrackRecord track_record;
    if (!call_track_record(call, &rules, &track_record)) {
        return false;
    }
    put_track_record(&call->answer, &track_record);
    return true;
}
