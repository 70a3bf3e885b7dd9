#include "views/state.h"

#include "game/legal.h"
#include "game/notation.h"
#include "game/outcome.h"
#include "views/match.h"
#include "json/build.h"

static json_t *mob_json(const Position *position, unsigned index) {
    const Mob *mob = &position->mobs[index];
    Text crew = {0};
    if (mob->size > 0) {
        write_crew(mob, &crew);
    }
    return json_pack("{so so si sI si}", "mob", letter_json((int)index), "crew", string_from(&crew),
                     "power", mob->power, "wealth", (json_int_t)mob->wealth, "city_value",
                     mob->land);
}

static json_t *player_json(const Rules *rules, const Position *position, unsigned index) {
    const Player *player = &position->players[index];
    json_t *weapons = json_array();
    for (unsigned weapon = 0; weapon < rules->weapon_count; weapon++) {
        if (position->weapons[index] >> weapon & 1) {
            weapons = with_item(weapons, json_string(rules->weapons[weapon].name));
        }
    }
    json_t *json = mob_json(position, index);
    json = with_key(json, "income", json_integer(mob_income(rules, &position->mobs[index])));
    json = with_key(json, "strength", json_integer(player->strength));
    json = with_key(json, "money", json_integer(player->money));
    json = with_key(json, "score", json_integer(player->score));
    return with_key(json, "weapons", weapons);
}

/* The players and the gangs, as player `me` sees them. */
static json_t *sides_json(const Rules *rules, const Position *position, unsigned me) {
    json_t *gangs = json_array();
    for (unsigned gang = PLAYERS; gang < rules->mob_count; gang++) {
        gangs = with_item(gangs, mob_json(position, gang));
    }
    return json_pack("{so so so}", "me", player_json(rules, position, me), "rival",
                     player_json(rules, position, me ^ 1), "gangs", gangs);
}

static json_t *move_json(const Rules *rules, const Position *position, Move move) {
    Outcome outcome = move_outcome(rules, position, move);
    return json_pack("{ss ss s{sI si si} si so so so}", "move", move_name(rules, move), "kind",
                     kind_name(outcome.kind), "cost", "wealth", (json_int_t)outcome.cost.wealth,
                     "money", outcome.cost.money, "strength", outcome.cost.strength, "points",
                     outcome.points[outcome.mover], "winner",
                     letter_json(position_winner(&outcome.after)), "position",
                     position_string_json(rules, &outcome.after), "after",
                     sides_json(rules, &outcome.after, outcome.mover));
}

static json_t *cities_json(const Rules *rules, const Position *position) {
    json_t *cities = json_array();
    for (unsigned city = 0; city < rules->city_count; city++) {
        cities = with_item(cities, json_pack("{si si so}", "number", city + 1, "value",
                                             position->city_values[city], "owner",
                                             letter_json(position_city_owner(position, city))));
    }
    return cities;
}

json_t *state_json(const Rules *rules, const Position *position) {
    json_t *moves = json_array();
    for (MoveSet legal = legal_moves(rules, position); legal;) {
        moves = with_item(moves, move_json(rules, position, moves_take(&legal)));
    }
    json_t *state = sides_json(rules, position, position_mover(position));
    state = with_key(state, "cities", cities_json(rules, position));
    state = with_key(state, "ply", json_integer(position->ply));
    state = with_key(state, "weeks_left", json_integer(weeks_left(rules, position)));
    state = with_key(state, "heat",
                     position->heat == MOVE_NONE ? json_null()
                                                 : json_string(move_name(rules, position->heat)));
    state = with_key(state, "position", position_string_json(rules, position));
    return with_key(state, "moves", moves);
}
