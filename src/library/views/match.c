#include "views/match.h"

#include "game/legal.h"
#include "scenario/write.h"
#include "views/board.h"
#include "views/notation.h"

static void put_setup(JsonWriter *json, const Match *match) {
    put_number(json, "best_of", match->score->nbr_of_games);
    put_index(json, "deal", match_is_scoreboard(match) ? -1 : (int64_t)match->deal);
    if (!match_is_dealt(match)) {
        put_position(json, "from", match->rules, &match->from);
    }
    if (match->times) {
        put_object(json, "clock");
        put_number(json, "seconds", match->clock.seconds);
        put_number(json, "increment", match->clock.increment);
        put_end(json);
    }
    put_array(json, "players");
    for (SeatId id = FIRST_SEAT; id <= SECOND_SEAT; id++) {
        const Seat *seat = &match->seats[id];
        put_object(json, NULL);
        put_string(json, "name", seat->name.text);
        put_number(json, "score", match_score(match, id));
        put_level(json, seat);
        if (seat->kind == SEAT_BOT) {
            put_bool(json, "bot", true);
        }
        put_end(json);
    }
    put_end(json);
}

void put_match_summary(JsonWriter *json, uint32_t id, const Match *match) {
    put_number(json, "id", id);
    put_setup(json, match);
    put_bool(json, "finished", match_is_over(match));
    put_index(json, "leader", match_leader(match));
}

static void put_aid(JsonWriter *json, const Aids *aids, Aid aid) {
    if (!aids_any(aids, aid)) {
        return;
    }
    put_array(json, aid_name(aid));
    for (unsigned ply = 0; ply < MAX_PLIES; ply++) {
        if (aids_at(aids, aid, ply)) {
            put_number(json, NULL, ply);
        }
    }
    put_end(json);
}

static void put_game(JsonWriter *json, const Match *match, size_t index) {
    const Game *game = &match->games[index];
    put_object(json, NULL);
    if (match_is_scoreboard(match)) {
        put_null(json, "start");
    } else {
        Position start = match_start_of(match, index);
        put_position(json, "start", match->rules, &start);
    }
    put_number(json, "first", seat_of_player(index, 0));
    put_moves(json, "moves", match->rules, game->moves, game->move_count);
    put_index(json, "winner", game->winner);
    put_string(json, "ending", ending_name(game->ending));
    put_aid(json, &game->aids, AID_HINT);
    put_aid(json, &game->aids, AID_TAKEBACK);
    if (match->times) {
        put_array(json, "times");
        for (unsigned i = 0; i < game->move_count; i++) {
            put_number(json, NULL, match->times[index].left[i]);
        }
        put_end(json);
    }
    put_end(json);
}

void put_match_games(JsonWriter *json, const Match *match) {
    put_array(json, "games");
    for (size_t i = 0; i < match->game_count; i++) {
        put_game(json, match, i);
    }
    put_end(json);
}

void put_match_turn(JsonWriter *json, const Match *match) {
    Turn turn = match_turn(match);
    put_number(json, "game", (int64_t)turn.game + 1);
    put_number(json, "ply", turn.ply);
    put_index(json, "to_move", match_seat_to_move(match));
    put_number(json, "revision", (int64_t)turn.revision);
}

void put_match_position(JsonWriter *json, const Match *match) {
    put_position(json, "position", match->rules, &match->position);
    /* A resignation leaves a position that still has moves. */
    put_move_set(json, "legal", match->rules,
                 match_is_over(match) ? 0 : legal_moves(match->rules, &match->position));
}

void put_damaged_match(JsonWriter *json, uint32_t id, const Error *reason) {
    put_number(json, "id", id);
    put_bool(json, "damaged", true);
    put_string(json, "reason", reason->message);
}

void put_export(JsonWriter *json, const Match *match) {
    put_number(json, "format", EXPORT_FORMAT);
    put_setup(json, match);
    put_match_games(json, match);
    put_number(json, "rules_version",
               match_is_scoreboard(match) ? RULES_VERSION : match->rules->version);
    if (match_is_scoreboard(match)) {
        put_null(json, "scenario");
    } else {
        put_object(json, "scenario");
        put_scenario(json, match->rules);
        put_end(json);
    }
}
