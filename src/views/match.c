#include "views/match.h"

#include "game/deal.h"
#include "game/legal.h"
#include "game/notation.h"
#include "json/build.h"

json_t *letter_json(int mob) {
    char letter = mob_letter((unsigned)mob);
    return mob == NOBODY ? json_null() : json_stringn(&letter, 1);
}

json_t *position_string_json(const Rules *rules, const Position *position) {
    Text text = {0};
    write_position(rules, position, &text);
    return string_from(&text);
}

json_t *legal_moves_json(const Rules *rules, const Position *position) {
    json_t *list = json_array();
    for (MoveSet moves = legal_moves(rules, position); moves;) {
        list = with_item(list, json_string(move_name(rules, moves_take(&moves))));
    }
    return list;
}

json_t *position_json(const Rules *rules, const Position *position) {
    static const char *const winners[] = {NULL, "a", "b"};
    return json_pack("{so so ss?}", "position", position_string_json(rules, position), "legal",
                     legal_moves_json(rules, position), "winner",
                     winners[position_winner(position) - NOBODY]);
}

static json_t *seat_json(const Match *match, unsigned seat) {
    const ub_contestant *player = match_seat(match, seat);
    unsigned level = match->levels[seat];
    return json_pack("{ss si so}", "name", player->name, "score", player->score, "level",
                     level == HUMAN ? json_null() : json_integer(level));
}

json_t *match_summary_json(const Match *match) {
    return json_pack("{sI si so s[oo] sb so}", "id", (json_int_t)match->score->id, "best_of",
                     match->score->nbr_of_games, "deal",
                     match->rules ? json_integer(match->deal) : json_null(), "players",
                     seat_json(match, 0), seat_json(match, 1), "finished", match_is_over(match),
                     "leader", index_or_null(match_leader(match)));
}

static json_t *game_json(const Match *match, size_t index) {
    const Game *game = &match->games[index];
    json_t *start = json_null();
    json_t *moves = json_array();
    if (match->rules) {
        Position position = deal_position(match->rules, match_deal(match, index));
        start = position_string_json(match->rules, &position);
        for (unsigned ply = 0; ply < game->move_count; ply++) {
            moves = with_item(moves, json_string(move_name(match->rules, game->moves[ply])));
        }
    }
    return json_pack("{so si so so ss?}", "start", start, "first", swap_for_game(index, 0), "moves",
                     moves, "winner", index_or_null(game->winner), "ending",
                     ending_name(game->ending));
}

json_t *match_games_json(const Match *match) {
    json_t *games = json_array();
    for (size_t i = 0; i < match->game_count; i++) {
        games = with_item(games, game_json(match, i));
    }
    return games;
}

json_t *match_json(const Match *match) {
    return with_key(match_summary_json(match), "games", match_games_json(match));
}

json_t *damaged_match_json(uint32_t id, const Error *reason) {
    return json_pack("{sI sb ss}", "id", (json_int_t)id, "damaged", true, "reason",
                     reason->message);
}
