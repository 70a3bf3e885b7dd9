#include "words/table.h"

#include "game/outcome.h"
#include "support/assertions.h"

#include <math.h>

/* Rounds the strength, since floating point can leave a dish slightly off its whole number. */
static ub_status eat(ub_player *player, const Dish *dish) {
    ub_status status = ub_player_eat(player, dish_as_food(dish));
    player->strength = round(player->strength);
    return status;
}

static ub_status conquer(Table *table, unsigned mob, unsigned city) {
    const ub_mob *everyone[MAX_MOBS];
    for (unsigned i = 0; i < table->rules->mob_count; i++) {
        everyone[i] = &table->mobs[i];
    }
    return ub_mob_conquer_city(&table->mobs[mob], everyone, table->rules->mob_count,
                               table->cast.city_names[city], table->position.city_values[city],
                               NULL);
}

static ub_status build_mob(Table *table, unsigned index) {
    const Mob *flat = &table->position.mobs[index];
    const Person *boss = &table->cast.bosses[index];
    ub_mob *mob = &table->mobs[index];
    ub_status status =
        ub_mob_new(mob, table->cast.mob_names[index], boss->name, boss->age, flat->wealth);
    for (unsigned member = 0; status == UB_OK && member < flat->size; member++) {
        Person person = cast_first_member(&table->cast, index, member);
        ub_role role = role_of_power(member_power(flat, member));
        status = ub_mob_add_member(mob, person.name, role, person.age);
    }
    for (unsigned city = 0; status == UB_OK && city < table->rules->city_count; city++) {
        if (flat->cities >> city & 1) {
            status = conquer(table, index, city);
        }
    }
    return status;
}

static ub_status build_player(Table *table, unsigned index, const char *name) {
    const Player *flat = &table->position.players[index];
    ub_player *player = &table->players[index];
    ub_status status =
        ub_player_new(player, name, flat->strength, (int32_t)flat->score, flat->money);
    for (unsigned weapon = 0; status == UB_OK && weapon < table->rules->weapon_count; weapon++) {
        if (table->position.weapons[index] >> weapon & 1) {
            status = ub_player_add_weapon(player, table->rules->weapons[weapon].name);
        }
    }
    return status;
}

/* The named mobs and players show the same numbers as the position. */
static void table_validate(const Table *table) {
    for (unsigned i = 0; i < table->rules->mob_count; i++) {
        const Mob *flat = &table->position.mobs[i];
        ASSERT(table->mobs[i].members.count == flat->size);
        ASSERT(ub_mob_power(&table->mobs[i]) == flat->power);
        ASSERT(table->mobs[i].wealth == flat->wealth);
        ASSERT(table->mobs[i].cities.count == moves_count(flat->cities));
    }
    for (unsigned i = 0; i < PLAYERS; i++) {
        const Player *flat = &table->position.players[i];
        ASSERT(table->players[i].strength == flat->strength);
        ASSERT(table->players[i].money == flat->money);
        ASSERT(table->players[i].score == (int32_t)flat->score);
        ASSERT(table->players[i].weapons.count == moves_count(table->position.weapons[i]));
    }
}

ub_status table_open(Table *table, const Rules *rules, const Position *position, uint32_t deal,
                     const char *const names[PLAYERS]) {
    *table = (Table){.rules = rules, .position = *position};
    cast_start(&table->cast, deal);
    if (rules->is_fixed) {
        cast_adopt(&table->cast, &rules->setup);
    } else {
        cast_name_gangs(&table->cast, rules);
    }
    ub_status status = UB_OK;
    for (unsigned mob = 0; status == UB_OK && mob < rules->mob_count; mob++) {
        status = build_mob(table, mob);
    }
    for (unsigned player = 0; status == UB_OK && player < PLAYERS; player++) {
        status = build_player(table, player, names[player]);
    }
    return status;
}

static ub_status apply_effect(Table *table, const Outcome *outcome) {
    const Rules *rules = table->rules;
    ub_mob *mob = &table->mobs[outcome->mover];
    ub_player *player = &table->players[outcome->mover];
    unsigned target = outcome->target;
    switch (outcome->kind) {
    case RECRUIT: {
        Person person = cast_next_person(&table->cast);
        return ub_mob_recruit(mob, person.name, person.age);
    }
    case PROMOTE:
        return ub_member_get_promotion(&mob->members.items[target], NULL);
    case ATTACK:
        return ub_mob_attack(mob, &table->mobs[target], NULL);
    case STEAL:
        return ub_mob_steal(mob, &table->mobs[target],
                            rates_of(rules, &table->position, outcome->mover)->steal_amount, NULL);
    case CONQUER:
        return conquer(table, outcome->mover, target);
    case EAT:
        return eat(player, &rules->dishes[target]);
    case BUY:
        return ub_player_add_weapon(player, rules->weapons[target].name);
    case REST:
        player->strength += outcome->strength_gained;
        break;
    }
    return UB_OK;
}

static void pay_costs_and_payday(Table *table, const Outcome *outcome) {
    ub_mob *mob = &table->mobs[outcome->mover];
    ub_player *player = &table->players[outcome->mover];
    mob->wealth -= outcome->cost.wealth;
    player->money -= (int32_t)outcome->cost.money;
    player->strength -= outcome->cost.strength;
    if (!position_has_wipe_out(&outcome->after)) {
        mob->wealth += mob_income(table->rules, &outcome->after.mobs[outcome->mover]);
        player->money += (int32_t)table->rules->wage;
    }
    for (unsigned i = 0; i < PLAYERS; i++) {
        table->players[i].score = (int32_t)outcome->after.players[i].score;
    }
}

ub_status table_play(Table *table, Move move) {
    Outcome outcome = move_outcome(table->rules, &table->position, move);
    ub_status status = apply_effect(table, &outcome);
    if (status != UB_OK) {
        return status;
    }
    pay_costs_and_payday(table, &outcome);
    table->position = outcome.after;
    VALIDATE(table_validate(table));
    return UB_OK;
}

void table_free(Table *table) {
    for (unsigned mob = 0; mob < MAX_MOBS; mob++) {
        ub_mob_free(&table->mobs[mob]);
    }
    for (unsigned player = 0; player < PLAYERS; player++) {
        ub_player_free(&table->players[player]);
    }
}
