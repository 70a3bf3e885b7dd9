/* The calls that read a match, and answer at once. */
#include "call.h"
#include "match/import.h"
#include "views/board.h"
#include "views/guide.h"
#include "views/match.h"
#include "views/practice.h"

/* The page gives it its id. */
static void put_summary(Call *call) {
    put_match_summary(&call->answer, 0, &call->match);
    put_match_turn(&call->answer, &call->match);
    put_takeback_moves(&call->answer, &call->match);
}

bool call_match(Call *call) {
    put_summary(call);
    put_match_games(&call->answer, &call->match);
    return true;
}

bool call_live(Call *call) {
    put_summary(call);
    put_match_now(&call->answer, &call->match, 0, WITH_OFFERS);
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

static void add_games(TrackRecord *track_record, const Match *match, SeatId computer) {
    for (size_t i = 0; i < match_finished_games(match); i++) {
        const Game *game = &match->games[i];
        track_record_add(track_record, match->seats[computer].level, game->winner != computer,
                         aids_any(&game->aids, AID_HINT) || aids_any(&game->aids, AID_TAKEBACK));
    }
}

/* A match that cannot be read is passed over. */
bool call_record(Call *call) {
    Field matches = field_key(&call->request, "matches");
    TrackRecord track_record = {0};
    for (size_t i = 0; i < json_array_size(matches.json); i++) {
        Match match = {0};
        if (match_read(json_array_get(matches.json, i), &match, &call->error) &&
            match_is_dealt(&match) && match_has(&match, SEAT_PERSON) &&
            match_has(&match, SEAT_COMPUTER)) {
            add_games(&track_record, &match,
                      match.seats[FIRST_SEAT].kind == SEAT_COMPUTER ? FIRST_SEAT : SECOND_SEAT);
        }
        match_free(&match);
    }
    put_track_record(&call->answer, &track_record);
    return true;
}
