/* Do not change the order in which random numbers are drawn here. A stored match keeps only its
 * deal's number, and would replay from a different start. */
#include "game/deal.h"

#include "game/validate.h"
#include "support/random.h"

#include <string.h>

static uint32_t roll(Random *random, Range range) {
    return range.low + range.step * random_roll(random, 0, (range.high - range.low) / range.step);
}

static void deal_gang(Random *random, const GangRanges *ranges, Position *position,
                      unsigned index) {
    Mob *gang = &position->mobs[index];
    uint32_t power = roll(random, ranges->power);
    do {
        mob_add_member(gang, LOWEST_POWER);
    } while (gang->size < ranges->members);
    while (gang->power < power) {
        unsigned member = random_roll(random, 1, gang->size) - 1;
        if (member_power(gang, member) < HIGHEST_POWER) {
            mob_promote(gang, member, member_power(gang, member));
        }
    }
    gang->wealth = roll(random, ranges->wealth);
    position->city_values[index] = (uint8_t)roll(random, ranges->city_value);
    position_give_city(position, index, index);
}

static void deal_players(Random *random, const Rules *rules, Position *position) {
    const DealRanges *ranges = &rules->deal;
    uint32_t strength = roll(random, ranges->strength);
    uint32_t money = roll(random, ranges->money);
    uint32_t wealth = roll(random, ranges->wealth);
    for (unsigned player = 0; player < PLAYERS; player++) {
        for (const char *letter = ranges->crew; *letter; letter++) {
            mob_add_member(&position->mobs[player], power_of_letter(*letter));
        }
        position->mobs[player].wealth = wealth;
        position->city_values[player] = (uint8_t)ranges->home_city_value;
        position_give_city(position, player, player);
        position->players[player] =
            (Player){.strength = (uint16_t)strength, .money = (uint16_t)money};
    }
}

static Position roll_position(const Rules *rules, uint32_t deal) {
    Random random = {deal};
    Position position = {0};
    for (unsigned mob = PLAYERS; mob < rules->mob_count; mob++) {
        deal_gang(&random, &rules->deal.gangs[mob - PLAYERS], &position, mob);
    }
    for (unsigned city = rules->mob_count; city < rules->city_count; city++) {
        position.city_values[city] = (uint8_t)roll(&random, rules->deal.free_city_value);
    }
    deal_players(&random, rules, &position);
    return position;
}

static Position fixed_position(const Rules *rules) {
    const FixedSetup *setup = &rules->setup;
    Position position = {0};
    for (unsigned mob = 0; mob < rules->mob_count; mob++) {
        for (unsigned member = 0; member < setup->mobs[mob].size; member++) {
            mob_add_member(&position.mobs[mob], setup->mobs[mob].powers[member]);
        }
        position.mobs[mob].wealth = setup->mobs[mob].wealth;
    }
    for (unsigned city = 0; city < rules->city_count; city++) {
        position.city_values[city] = (uint8_t)setup->cities[city].value;
        if (setup->cities[city].owner != NOBODY) {
            position_give_city(&position, (unsigned)setup->cities[city].owner, city);
        }
    }
    position.players[0] = position.players[1] =
        (Player){.strength = (uint16_t)setup->strength, .money = (uint16_t)setup->money};
    return position;
}

Position deal_position(const Rules *rules, uint32_t deal) {
    Position position = rules->is_fixed ? fixed_position(rules) : roll_position(rules, deal);
    for (unsigned player = 0; player < PLAYERS; player++) {
        position.players[player].score = position.mobs[player].land;
    }
    position.mobs[1].wealth += rules->second_player_wealth;
    position.players[1].money = (uint16_t)(position.players[1].money + rules->second_player_money);
    position.heat = MOVE_NONE;
    position_update_open(rules, &position);
    VALIDATE(position_validate(rules, &position));
    return position;
}

/* A scenario without a fixed setup also has one start if each of its ranges has a single value. If
 * any range has more, some of the first 32 deals will almost surely differ. */
bool has_one_start(const Rules *rules) {
    enum { DEALS_COMPARED = 32 };
    Position first = deal_position(rules, 0);
    bool same = true;
    for (uint32_t deal = 1; same && deal < DEALS_COMPARED; deal++) {
        Position other = deal_position(rules, deal);
        same = memcmp(&first, &other, sizeof first) == 0;
    }
    return same;
}
