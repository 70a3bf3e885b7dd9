#include "service/counted_games.h"

#include "game/rules_hash.h"

SeatId counted_seat(const Match *match) {
    if (!match_is_dealt(match) || !match_has(match, SEAT_PERSON) ||
        !match_has(match, SEAT_COMPUTER)) {
        return NO_SEAT;
    }
    return match->seats[FIRST_SEAT].kind == SEAT_PERSON ? FIRST_SEAT : SECOND_SEAT;
}

void track_record_add_match(TrackRecord *track_record, const Rules *rules, const Match *match) {
    SeatId person = counted_seat(match);
    if (person == NO_SEAT || match_is_scoreboard(match) ||
        rules_hash(match->rules) != rules_hash(rules)) {
        return;
    }
    for (size_t i = 0; i < match_finished_games(match); i++) {
        const Game *game = &match->games[i];
        track_record_add(track_record, match->seats[other_seat(person)].level,
                         game->winner == person,
                         aids_any(&game->aids, AID_HINT) || aids_any(&game->aids, AID_TAKEBACK));
        Record record = match_record(match, i);
        record.rules = rules; /* The match's own copy does not last. */
        recent_games_add(&track_record->recent, &record, record.first != person);
    }
}
