#include "game/bounds.h"

#include "game/deal.h"

Position richest_start(const Rules *rules) {
    if (rules->is_fixed) {
        return deal_position(rules, 0);
    }
    const DealRanges *deal = &rules->deal;
    Position position = {0};
    for (unsigned city = 0; city < rules->city_count && city < MAX_CITIES; city++) {
        const GangRanges *gang =
            city >= PLAYERS && city < rules->mob_count ? &deal->gangs[city - PLAYERS] : NULL;
        position.city_values[city] = (uint8_t)(city < PLAYERS ? deal->home_city_value
                                               : gang         ? gang->city_value.high
                                                              : deal->free_city_value.high);
        if (gang) {
            position.mobs[city].wealth = gang->wealth.high;
        }
    }
    for (unsigned player = 0; player < PLAYERS; player++) {
        position.mobs[player].wealth = deal->wealth.high + player * rules->second_player_wealth;
        position.players[player].money =
            (uint16_t)(deal->money.high + player * rules->second_player_money);
    }
    return position;
}

uint64_t total_city_value(const Rules *rules, const Position *position) {
    uint64_t total = 0;
    for (unsigned city = 0; city < rules->city_count; city++) {
        total += position->city_values[city];
    }
    return total;
}

uint64_t wealth_ceiling(const Rules *rules, const Position *position) {
    uint64_t total = total_city_value(rules, position) * rules->city_income *
                     (rules->weeks - position->ply / PLAYERS);
    for (unsigned mob = 0; mob < rules->mob_count; mob++) {
        total += position->mobs[mob].wealth;
    }
    return total;
}

uint64_t money_ceiling(const Rules *rules, const Position *start) {
    return start->players[1].money + (uint64_t)rules->wage * rules->weeks;
}

static bool check_ceiling(const char *what, uint64_t ceiling, uint32_t limit, const char *remedy,
                          Error *error) {
    return ceiling <= limit || refuse(error, "%s could reach %llu in play, and the limit is %u: %s",
                                      what, (unsigned long long)ceiling, limit, remedy);
}

/* Strength is not checked, because the limits in rule_table.h already keep it low enough. */
bool rules_check_bounds(const Rules *rules, Error *error) {
    Position start = richest_start(rules);
    uint64_t wealth = wealth_ceiling(rules, &start);
    uint64_t money = money_ceiling(rules, &start);
    uint64_t score = total_city_value(rules, &start) +
                     (uint64_t)HIGHEST_POWER * PLAYERS * rules->weeks +
                     wealth / rules->wealth_per_point;
    return check_ceiling("wealth", wealth, MAX_READ_WEALTH,
                         "lower rules.city_income, rules.weeks or the starting wealth", error) &&
           check_ceiling("money", money, MAX_READ_COUNTER,
                         "lower rules.wage, rules.weeks or the starting money", error) &&
           check_ceiling("a score", score, MAX_READ_COUNTER, "raise rules.wealth_per_point", error);
}
