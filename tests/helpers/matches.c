#include "helpers/matches.h"

#include "helpers/positions.h"
#include "helpers/test.h"
#include "match/replay.h"

static Match started(const Rules *rules, unsigned best_of, uint32_t deal) {
    MatchSetup setup = {.kind = rules ? MATCH_ON_BOARD : MATCH_SCOREBOARD,
                        .seats = {seat_of(SEAT_PERSON, "Ann"), seat_of(SEAT_PERSON, "Bob")},
                        .best_of = best_of,
                        .rules = rules,
                        .deal = deal};
    Match match;
    assert_accepts(match_start, &match, &setup);
    return match;
}

Match board_match(unsigned best_of, uint32_t deal) {
    return started(standard_rules(), best_of, deal);
}

Match scoreboard_match(unsigned best_of) {
    return started(NULL, best_of, 0);
}

void match_play_all(Match *match, const char *moves) {
    size_t game = match_finished_games(match);
    for (Span rest = span_of(moves); rest.length > 0;) {
        assert_accepts(replay_move, match, game, span_next_word(&rest));
    }
}
