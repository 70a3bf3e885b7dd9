#include "api/handles.h"

#include <stdlib.h>
#include <string.h>
#include <underboss/state.h>

_Static_assert((int)UB_MOB_LIMIT == (int)MAX_MOBS && (int)UB_CITY_LIMIT == (int)MAX_CITIES,
               "the limits are released");

/* A ub_state together with the data that it points to. */
typedef struct {
    ub_state state;   /* First, so that a pointer to it is a pointer to the whole. */
    ub_rules *shared; /* Kept alive, since city names can point into the rules. */
    Table table;
    ub_heat heat[MAX_MOBS];
    ub_map_city cities[MAX_CITIES];
} WholeState;

static ub_heat heat_of(const Rules *rules, const Position *position, unsigned mob) {
    if (position->heat == MOVE_NONE ||
        !position_is_hot(rules, position, mob, move_kind(position->heat))) {
        return UB_NOT_HOT;
    }
    return move_kind(position->heat) == ATTACK ? UB_SAFE_FROM_ATTACK : UB_SAFE_FROM_HEIST;
}

static void describe_table(WholeState *whole) {
    const Table *table = &whole->table;
    const Rules *rules = table->rules;
    const Position *position = &table->position;
    for (unsigned mob = 0; mob < rules->mob_count; mob++) {
        whole->heat[mob] = heat_of(rules, position, mob);
    }
    for (unsigned city = 0; city < rules->city_count; city++) {
        whole->cities[city] =
            (ub_map_city){table->cast.city_names[city], position->city_values[city],
                          position_city_owner(position, city)};
    }
    whole->state = (ub_state){.week = position_week(position),
                              .weeks = rules->weeks,
                              .mob_count = rules->mob_count,
                              .mobs = table->mobs,
                              .heat = whole->heat,
                              .players = table->players,
                              .city_count = rules->city_count,
                              .cities = whole->cities};
}

ub_status ub_game_state(const ub_game *game, ub_state **state) {
    WholeState *whole = game && state ? malloc(sizeof *whole) : NULL;
    if (!whole) {
        return game && state ? UB_NO_MEMORY : UB_BAD_ARGUMENT;
    }
    whole->shared = rules_share(game->shared);
    ub_status status = record_table(&game->record, game->record.move_count, &whole->table);
    if (status != UB_OK) {
        ub_state_free(&whole->state);
        return status;
    }
    describe_table(whole);
    *state = &whole->state;
    return UB_OK;
}

void ub_state_free(ub_state *state) {
    WholeState *whole = (WholeState *)state;
    if (whole) {
        table_free(&whole->table);
        ub_rules_free(whole->shared);
        free(whole);
    }
}

static void count_mob(const Rules *rules, const Position *position, unsigned index,
                      ub_numbers *numbers) {
    const Mob *mob = &position->mobs[index];
    numbers->mobs[index] =
        (ub_mob_numbers){.members = mob->size,
                         .power = mob->power,
                         .last_power = mob->size > 0 ? member_power(mob, mob->size - 1U) : 0,
                         .wealth = mob->wealth,
                         .city_value = mob->land,
                         .heat = heat_of(rules, position, index)};
    for (MoveSet cities = mob->cities; cities;) {
        numbers->city_owners[moves_take(&cities)] = (int8_t)index;
    }
}

ub_status ub_game_numbers(const ub_game *game, ub_numbers *numbers) {
    if (!game || !numbers) {
        return UB_BAD_ARGUMENT;
    }
    const Rules *rules = game->record.rules;
    const Position *position = &game->position;
    *numbers = (ub_numbers){.ply = position->ply,
                            .weeks_left = weeks_left(rules, position),
                            .mob_count = rules->mob_count,
                            .city_count = rules->city_count};
    memcpy(numbers->city_values, position->city_values, sizeof numbers->city_values);
    memset(numbers->city_owners, UB_NOBODY, sizeof numbers->city_owners);
    for (unsigned mob = 0; mob < rules->mob_count; mob++) {
        count_mob(rules, position, mob, numbers);
    }
    for (unsigned index = 0; index < PLAYERS; index++) {
        const Player *player = &position->players[index];
        numbers->players[index] =
            (ub_player_numbers){.strength = player->strength,
                                .money = player->money,
                                .income = mob_income(rules, &position->mobs[index]),
                                .score = player->score,
                                .score_with_bonus = score_with_bonus(rules, position, index),
                                .weapons = position->weapons[index]};
    }
    return UB_OK;
}
