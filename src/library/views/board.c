#include "views/board.h"

#include "views/notation.h"
#include "views/offers.h"
#include "words/story.h"
#include "words/warning.h"

enum { USUAL_BOARD_BYTES = 24000 };

static void put_player(JsonWriter *json, const Record *record, const Table *table, unsigned index) {
    unsigned count = table->position.ply - record->start.ply;
    const Player *player = &table->position.players[index];
    const Seat *seat = &record->players[index];
    put_object(json, NULL);
    put_letter(json, "mob", (int)index);
    put_number(json, "seat", record_seat(record, index));
    put_string(json, "name", seat->name.text);
    put_level(json, seat);
    put_index(json, "time", record->times ? (int64_t)record_time_left(record, count, index) : -1);
    put_number(json, "strength", player->strength);
    put_number(json, "money", player->money);
    put_number(json, "score", player->score);
    put_number(json, "score_with_bonus", score_with_bonus(table->rules, &table->position, index));
    put_array(json, "weapons"); /* In the order in which they were bought. */
    for (size_t i = 0; i < table->players[index].weapons.count; i++) {
        put_string(json, NULL, table->players[index].weapons.items[i]);
    }
    put_end(json);
    put_end(json);
}

static void put_members(JsonWriter *json, const ub_mob *mob) {
    put_array(json, "members");
    for (size_t i = 0; i < mob->members.count; i++) {
        const ub_member *member = &mob->members.items[i];
        put_object(json, NULL);
        put_string(json, "name", member->name);
        put_string(json, "role", role_name(member->role));
        put_number(json, "age", member->age);
        put_number(json, "power", ub_role_power(member->role));
        put_end(json);
    }
    put_end(json);
}

static void put_wipe_out(JsonWriter *json, const Table *table, unsigned gang) {
    const Mob *mobs = table->position.mobs;
    if (gang < PLAYERS || mobs[gang].size == 0) {
        put_null(json, "wipe_out");
        return;
    }
    put_object(json, "wipe_out");
    for (unsigned player = 0; player < PLAYERS; player++) {
        WipeOut plan = wipe_out_plan(table->rules, &table->position, player, gang);
        Clauses clauses = wipe_out_clauses(plan, IN_FULL);
        put_object(json, player == 0 ? "a" : "b");
        put_number(json, "attacks", plan.attacks);
        put_number(json, "strength", plan.strength);
        put_number(json, "points", plan.points);
        put_bool(json, "beats", attacker_wins(mobs[player].power, mobs[gang].power));
        put_clauses(json, "text", "clauses", &clauses);
        put_end(json);
    }
    put_end(json);
}

static const char *barred_job(const Table *table, unsigned mob) {
    for (MoveKind job = ATTACK; job <= STEAL; job++) {
        if (position_is_hot(table->rules, &table->position, mob, job)) {
            return kind_name(job);
        }
    }
    return NULL;
}

static void put_mob(JsonWriter *json, const Table *table, unsigned index) {
    const Mob *mob = &table->position.mobs[index];
    const ub_mob *named = &table->mobs[index];
    put_letter(json, "letter", (int)index);
    put_string(json, "name", named->name);
    put_object(json, "boss");
    put_string(json, "name", named->boss.name);
    put_number(json, "age", named->boss.age);
    put_end(json);
    put_number(json, "power", mob->power);
    put_number(json, "wealth", mob->wealth);
    put_string(json, "brief_wealth", brief_wealth(mob->wealth).digits);
    put_number(json, "income", index < PLAYERS ? mob_income(table->rules, mob) : 0);
    put_string(json, "hot", barred_job(table, index));
    put_members(json, named);
    put_array(json, "cities");
    for (unsigned city = 0; city < table->rules->city_count; city++) {
        if (mob->cities >> city & 1) {
            put_number(json, NULL, city + 1);
        }
    }
    put_end(json);
    put_wipe_out(json, table, index);
}

static void put_city(JsonWriter *json, const Table *table, unsigned city) {
    put_number(json, "number", city + 1);
    put_string(json, "name", table->cast.city_names[city]);
    put_number(json, "value", table->position.city_values[city]);
    put_letter(json, "owner", position_city_owner(&table->position, city));
}

static void put_dish(JsonWriter *json, const Table *table, unsigned index) {
    const Dish *dish = &table->rules->dishes[index];
    uint32_t strength = table->rules->tables.dish_strength[index];
    Text text = {0};
    write_dish_benefit(strength, &text);
    put_string(json, "name", dish->name);
    put_string(json, "kind", dish->is_meat ? "meat" : "fruit");
    put_number(json, "price", dish->price);
    put_number(json, "strength", strength);
    put_text(json, "text", &text);
    text_free(&text);
}

static void put_weapon(JsonWriter *json, const Table *table, unsigned index) {
    const Weapon *weapon = &table->rules->weapons[index];
    int owner = position_weapon_owner(&table->position, index);
    unsigned holder = owner == NOBODY ? position_mover(&table->position) : (unsigned)owner;
    Text text = {0};
    write_benefit(weapon_benefit(table->rules, index, table->position.weapons[holder]), &text);
    put_string(json, "name", weapon->name);
    put_number(json, "price", weapon->price);
    put_string(json, "effect", effect_name(weapon->effect));
    put_text(json, "text", &text);
    put_letter(json, "owner", owner);
    text_free(&text);
}

typedef void PieceWriter(JsonWriter *json, const Table *table, unsigned index);

static void put_each(JsonWriter *json, const char *key, const Table *table, unsigned count,
                     PieceWriter *put_piece) {
    put_array(json, key);
    for (unsigned i = 0; i < count; i++) {
        put_object(json, NULL);
        put_piece(json, table, i);
        put_end(json);
    }
    put_end(json);
}

static void put_pieces(JsonWriter *json, const Record *record, const Table *table) {
    const Rules *rules = table->rules;
    put_array(json, "players");
    for (unsigned player = 0; player < PLAYERS; player++) {
        put_player(json, record, table, player);
    }
    put_end(json);
    put_each(json, "mobs", table, rules->mob_count, put_mob);
    put_each(json, "cities", table, rules->city_count, put_city);
    put_each(json, "menu", table, rules->dish_count, put_dish);
    put_each(json, "weapons", table, rules->weapon_count, put_weapon);
}

static void put_calendar(JsonWriter *json, const Record *record, const Position *position) {
    const Rules *rules = record->rules;
    put_number(json, "ply", position->ply);
    put_number(json, "first_ply", record->start.ply);
    put_number(json, "plies", record_last_ply(record));
    put_number(json, "week", position_week(position));
    put_number(json, "weeks", rules->weeks);
    put_number(json, "weeks_left", weeks_left(rules, position));
    put_position(json, "position", rules, position);
    put_number(json, "crew_limit", rules->crew_limit);
    put_number(json, "hunger_limit", rules->hunger_limit);
    put_number(json, "wealth_per_point", rules->wealth_per_point);
    put_number(json, "wage", rules->wage);
}

static void put_turn(JsonWriter *json, const Table *table, bool with_offers) {
    Text danger = {0};
    write_danger(table, &danger);
    put_text_or_null(json, "danger", &danger);
    text_free(&danger);
    put_letter(json, "to_move", (int)position_mover(&table->position));
    put_null(json, "winner");
    put_null(json, "result");
    put_offers(json, "moves", table, with_offers ? table->rules->tables.all_moves : 0);
}

static void put_ending(JsonWriter *json, const Record *record) {
    Text result = {0};
    write_result(record, &result);
    put_null(json, "danger");
    put_null(json, "to_move");
    put_letter(json, "winner", record->winner);
    put_text(json, "result", &result);
    put_array(json, "moves");
    put_end(json);
    text_free(&result);
}

/* It also plays the moves from `first` up to `count` on the table. */
static void put_history(JsonWriter *json, const Record *record, unsigned first, unsigned count,
                        Table *table) {
    Text story = {0};
    put_array(json, "history");
    for (unsigned i = first; i < count && json->text.status == UB_OK; i++) {
        put_object(json, NULL);
        put_move_parts(json, table, record->moves[i]);
        put_number(json, "ply", table->position.ply);
        put_letter(json, "mob", (int)position_mover(&table->position));
        put_bool(json, "hint", aids_at(&record->aids, AID_HINT, table->position.ply));
        put_bool(json, "takeback", aids_at(&record->aids, AID_TAKEBACK, table->position.ply));
        play_and_tell(table, record->moves[i], &story);
        put_text(json, "story", &story);
        put_end(json);
    }
    put_end(json);
    text_free(&story);
}

void put_board(JsonWriter *json, const Record *record, unsigned count) {
    put_board_parts(json, record, count, WITH_OFFERS | WITH_WHOLE_HISTORY);
}

void put_board_parts(JsonWriter *json, const Record *record, unsigned count, unsigned parts) {
    unsigned first = parts & WITH_WHOLE_HISTORY || count < PLAYERS ? 0 : count - PLAYERS;
    Table table;
    text_reserve(&json->text, USUAL_BOARD_BYTES);
    text_fail(&json->text, record_table(record, first, &table));
    put_history(json, record, first, count, &table);
    if (json->text.status == UB_OK) {
        put_calendar(json, record, &table.position);
        put_pieces(json, record, &table);
        if (record->ending != UNFINISHED && count == record->move_count) {
            put_ending(json, record);
        } else {
            put_turn(json, &table, parts & WITH_OFFERS);
        }
    }
    table_free(&table);
}
