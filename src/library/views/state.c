#include "views/state.h"

#include "game/legal.h"
#include "views/notation.h"

static void put_mob(JsonWriter *json, const Position *position, unsigned index) {
    const Mob *mob = &position->mobs[index];
    char crew[MAX_CREW + 1] = "";
    for (unsigned member = 0; member < mob->size; member++) {
        crew[member] = letter_of_power(member_power(mob, member));
    }
    put_letter(json, "mob", (int)index);
    put_string(json, "crew", crew);
    put_number(json, "power", mob->power);
    put_number(json, "wealth", mob->wealth);
    put_number(json, "city_value", mob->land);
}

static void put_player(JsonWriter *json, const char *key, const Rules *rules,
                       const Position *position, unsigned index) {
    const Player *player = &position->players[index];
    put_object(json, key);
    put_mob(json, position, index);
    put_number(json, "income", mob_income(rules, &position->mobs[index]));
    put_number(json, "strength", player->strength);
    put_number(json, "money", player->money);
    put_number(json, "score", player->score);
    put_array(json, "weapons");
    for (unsigned weapon = 0; weapon < rules->weapon_count; weapon++) {
        if (position->weapons[index] >> weapon & 1) {
            put_string(json, NULL, rules->weapons[weapon].name);
        }
    }
    put_end(json);
    put_end(json);
}

/* The players and the gangs, as player `me` sees them. */
static void put_sides(JsonWriter *json, const Rules *rules, const Position *position, unsigned me) {
    put_player(json, "me", rules, position, me);
    put_player(json, "rival", rules, position, me ^ 1);
    put_array(json, "gangs");
    for (unsigned gang = PLAYERS; gang < rules->mob_count; gang++) {
        put_object(json, NULL);
        put_mob(json, position, gang);
        put_end(json);
    }
    put_end(json);
}

static void put_move(JsonWriter *json, const Rules *rules, const Position *position, Move move) {
    Outcome outcome = move_outcome(rules, position, move);
    put_object(json, NULL);
    put_string(json, "move", move_name(rules, move));
    put_string(json, "kind", kind_name(outcome.kind));
    put_cost(json, "cost", outcome.cost);
    put_number(json, "points", outcome.points[outcome.mover]);
    put_letter(json, "winner", position_winner(&outcome.after));
    put_position(json, "position", rules, &outcome.after);
    put_object(json, "after");
    put_sides(json, rules, &outcome.after, outcome.mover);
    put_end(json);
    put_end(json);
}

static void put_cities(JsonWriter *json, const Rules *rules, const Position *position) {
    put_array(json, "cities");
    for (unsigned city = 0; city < rules->city_count; city++) {
        put_object(json, NULL);
        put_number(json, "number", city + 1);
        put_number(json, "value", position->city_values[city]);
        put_letter(json, "owner", position_city_owner(position, city));
        put_end(json);
    }
    put_end(json);
}

void write_state(const Rules *rules, const Position *position, Text *text) {
    JsonWriter json = object_writer(COMPACT);
    put_sides(&json, rules, position, position_mover(position));
    put_cities(&json, rules, position);
    put_number(&json, "ply", position->ply);
    put_number(&json, "weeks_left", weeks_left(rules, position));
    put_string(&json, "heat",
               position->heat == MOVE_NONE ? NULL : move_name(rules, position->heat));
    put_position(&json, "position", rules, position);
    put_array(&json, "moves");
    for (MoveSet legal = legal_moves(rules, position); legal;) {
        put_move(&json, rules, position, moves_take(&legal));
    }
    writer_finish_into(&json, text);
}

void write_bot_result(const Rules *rules, const GameEnd *end, unsigned mob, Text *text) {
    JsonWriter json = object_writer(COMPACT);
    put_bool(&json, "won", end->winner == mob);
    put_letter(&json, "mob", (int)mob);
    put_string(&json, "forfeit", end->forfeit);
    put_position(&json, "position", rules, &end->position);
    put_sides(&json, rules, &end->position, mob);
    writer_finish_into(&json, text);
}
