#include "views/board.h"

#include "game/legal.h"
#include "game/notation.h"
#include "scenario/scenario.h"
#include "views/match.h"
#include "words/refusal.h"
#include "words/words.h"
#include "json/build.h"

#include <string.h>

static json_t *player_json(const Match *match, size_t game, const Table *table, unsigned index) {
    const Player *player = &table->position.players[index];
    const ub_player *named = &table->players[index];
    unsigned seat = swap_for_game(game, index);
    json_t *weapons = json_array();
    for (size_t i = 0; i < named->weapons.count; i++) {
        weapons = with_item(weapons, json_string(named->weapons.items[i]));
    }
    json_t *level = match->levels[seat] == HUMAN ? json_null() : json_integer(match->levels[seat]);
    return json_pack("{so si ss so si si si si so}", "mob", letter_json((int)index), "seat", seat,
                     "name", named->name, "level", level, "strength", player->strength, "money",
                     player->money, "score", player->score, "score_with_bonus",
                     score_with_bonus(table->rules, &table->position, index), "weapons", weapons);
}

static json_t *members_json(const ub_mob *mob) {
    json_t *members = json_array();
    for (size_t i = 0; i < mob->members.count; i++) {
        const ub_member *member = &mob->members.items[i];
        members = with_item(members, json_pack("{ss ss si si}", "name", member->name, "role",
                                               role_name(member->role), "age", member->age, "power",
                                               ub_role_power(member->role)));
    }
    return members;
}

static json_t *plan_json(const Table *table, unsigned player, unsigned gang) {
    const Mob *mobs = table->position.mobs;
    WipeOut plan = wipe_out_plan(table->rules, &table->position, player, gang);
    Text text = {0};
    write_wipe_out(plan, &text);
    return json_pack("{si si si sb so}", "attacks", plan.attacks, "strength", plan.strength,
                     "points", plan.points, "beats",
                     attacker_wins(mobs[player].power, mobs[gang].power), "text",
                     string_from(&text));
}

static json_t *wipe_out_json(const Table *table, unsigned mob) {
    if (mob < PLAYERS || table->position.mobs[mob].size == 0) {
        return json_null();
    }
    return json_pack("{so so}", "a", plan_json(table, 0, mob), "b", plan_json(table, 1, mob));
}

static const char *barred_job(const Table *table, unsigned mob) {
    for (MoveKind job = ATTACK; job <= STEAL; job++) {
        if (position_is_hot(table->rules, &table->position, mob, job)) {
            return kind_name(job);
        }
    }
    return NULL;
}

static json_t *owned_cities_json(const Table *table, unsigned mob) {
    json_t *numbers = json_array();
    for (unsigned city = 0; city < table->rules->city_count; city++) {
        if (position_city_owner(&table->position, city) == (int)mob) {
            numbers = with_item(numbers, json_integer(city + 1));
        }
    }
    return numbers;
}

static json_t *mob_json(const Table *table, unsigned index) {
    const Mob *mob = &table->position.mobs[index];
    const ub_mob *named = &table->mobs[index];
    uint32_t income = index < PLAYERS ? mob_income(table->rules, mob) : 0;
    return json_pack("{so ss s{ss si} si sI sI ss? so so so}", "letter", letter_json((int)index),
                     "name", named->name, "boss", "name", named->boss.name, "age", named->boss.age,
                     "power", mob->power, "wealth", (json_int_t)mob->wealth, "income",
                     (json_int_t)income, "hot", barred_job(table, index), "members",
                     members_json(named), "cities", owned_cities_json(table, index), "wipe_out",
                     wipe_out_json(table, index));
}

static json_t *city_json(const Table *table, unsigned city) {
    return json_pack("{si ss si so}", "number", city + 1, "name", table->cast.city_names[city],
                     "value", table->position.city_values[city], "owner",
                     letter_json(position_city_owner(&table->position, city)));
}

static json_t *dish_json(const Table *table, unsigned index) {
    const Dish *dish = &table->rules->dishes[index];
    return json_pack("{ss ss si si}", "name", dish->name, "kind", dish->is_meat ? "meat" : "fruit",
                     "price", dish->price, "strength", table->rules->tables.dish_strength[index]);
}

static json_t *weapon_json(const Table *table, unsigned index) {
    const Weapon *weapon = &table->rules->weapons[index];
    int owner = NOBODY;
    for (int player = 0; player < PLAYERS; player++) {
        owner = table->position.weapons[player] >> index & 1 ? player : owner;
    }
    Text text = {0};
    unsigned holder = owner == NOBODY ? position_mover(&table->position) : (unsigned)owner;
    write_benefit(weapon_benefit(table->rules, index, table->position.weapons[holder]), &text);
    return json_pack("{ss si ss so so}", "name", weapon->name, "price", weapon->price, "effect",
                     effect_name(weapon->effect), "text", string_from(&text), "owner",
                     letter_json(owner));
}

static json_t *list_json(const Table *table, unsigned count,
                         json_t *item_json(const Table *, unsigned)) {
    json_t *list = json_array();
    for (unsigned i = 0; i < count; i++) {
        list = with_item(list, item_json(table, i));
    }
    return list;
}

static json_t *move_parts_json(const Rules *rules, Move move) {
    const char *target = target_name(rules, move);
    return json_pack("{ss ss ss?}", "move", move_name(rules, move), "kind",
                     kind_name(move_kind(move)), "target", target[0] ? target : NULL);
}

static bool has_price(const Table *table, Move move) {
    const Mob *mob = &table->position.mobs[position_mover(&table->position)];
    unsigned member = move_target(move);
    switch (move_kind(move)) {
    case RECRUIT:
        return mob->size < table->rules->crew_limit;
    case PROMOTE:
        return member < mob->size && member_power(mob, member) < HIGHEST_POWER;
    default:
        return true;
    }
}

static json_t *with_cost(json_t *entry, const Table *table, Move move) {
    if (!has_price(table, move)) {
        return with_key(with_key(entry, "cost", json_null()), "cost_text", json_null());
    }
    Cost cost = move_cost(table->rules, &table->position, move);
    Text text = {0};
    write_cost(cost, &text);
    entry = with_key(entry, "cost",
                     json_pack("{sI si si}", "wealth", (json_int_t)cost.wealth, "money", cost.money,
                               "strength", cost.strength));
    return with_key(entry, "cost_text", string_from(&text));
}

static json_t *move_json(const Table *table, Move move, MoveSet legal) {
    bool allowed = moves_have(legal, move);
    Outcome outcome = {0};
    Text words = {0};
    if (allowed) {
        outcome = move_outcome(table->rules, &table->position, move);
        write_preview(table, &outcome, &words);
    } else {
        write_refusal(table->rules, &table->position, move, &words);
    }
    json_t *entry = with_key(move_parts_json(table->rules, move), "legal", json_boolean(allowed));
    entry = with_cost(entry, table, move);
    entry = with_key(entry, allowed ? "preview" : "reason", string_from(&words));
    entry = with_key(entry, allowed ? "reason" : "preview", json_null());
    entry = with_key(entry, "points", json_integer(outcome.points[outcome.mover]));
    return with_key(entry, "losing", json_boolean(outcome.kind == ATTACK && !outcome.won));
}

static json_t *moves_json(const Table *table) {
    MoveSet legal = legal_moves(table->rules, &table->position);
    json_t *list = json_array();
    for (MoveSet moves = table->rules->tables.all_moves; moves;) {
        list = with_item(list, move_json(table, moves_take(&moves), legal));
    }
    return list;
}

/* `stories` has a line for each move. */
static json_t *history_json(const Table *table, const Game *game, const char *stories) {
    json_t *list = json_array();
    for (unsigned ply = 0; ply < table->position.ply; ply++) {
        size_t length = strcspn(stories, "\n");
        json_t *entry = move_parts_json(table->rules, game->moves[ply]);
        entry = with_key(entry, "ply", json_integer(ply));
        entry = with_key(entry, "mob", letter_json((int)(ply % PLAYERS)));
        list = with_item(list, with_key(entry, "story", json_stringn(stories, length)));
        stories += length + 1;
    }
    return list;
}

static json_t *calendar_json(const Table *table, size_t game, unsigned plies) {
    const Rules *rules = table->rules;
    const Position *position = &table->position;
    unsigned week = (position->ply - position_is_over(position)) / PLAYERS + 1;
    return json_pack("{sI si si si si si so si si si si}", "game", (json_int_t)game + 1, "ply",
                     position->ply, "plies", plies, "week", week, "weeks", rules->weeks,
                     "weeks_left", weeks_left(rules, position), "position",
                     position_string_json(rules, position), "crew_limit", rules->crew_limit,
                     "hunger_limit", rules->hunger_limit, "wealth_per_point",
                     rules->wealth_per_point, "wage", rules->wage);
}

static json_t *with_pieces(json_t *board, const Match *match, size_t game, const Table *table) {
    const Rules *rules = table->rules;
    board = with_key(
        board, "players",
        json_pack("[oo]", player_json(match, game, table, 0), player_json(match, game, table, 1)));
    board = with_key(board, "mobs", list_json(table, rules->mob_count, mob_json));
    board = with_key(board, "cities", list_json(table, rules->city_count, city_json));
    board = with_key(board, "menu", list_json(table, rules->dish_count, dish_json));
    return with_key(board, "weapons", list_json(table, rules->weapon_count, weapon_json));
}

static json_t *with_turn(json_t *board, const Match *match, size_t index, const Table *table) {
    const Game *game = &match->games[index];
    bool ended = game->ending != UNFINISHED && table->position.ply == game->move_count;
    int mover = ended ? NOBODY : (int)position_mover(&table->position);
    int winner = ended ? (int)swap_for_game(index, (unsigned)game->winner) : NOBODY;
    Text result = {0};
    if (ended) {
        write_result(match, index, table, &result);
    }
    board = with_key(board, "to_move", letter_json(mover));
    board = with_key(board, "winner", letter_json(winner));
    board = with_key(board, "result", ended ? string_from(&result) : json_null());
    return with_key(board, "moves", ended ? json_array() : moves_json(table));
}

json_t *board_json(const Match *match, size_t game, unsigned ply) {
    Table table;
    Text stories = {0};
    json_t *board = NULL;
    if (match_table(match, game, ply, &table, &stories) == UB_OK) {
        board = calendar_json(&table, game, match->games[game].move_count);
        board = with_turn(with_pieces(board, match, game, &table), match, game, &table);
        board = with_key(board, "history",
                         history_json(&table, &match->games[game], text_string(&stories)));
    }
    text_free(&stories);
    table_free(&table);
    return board;
}
