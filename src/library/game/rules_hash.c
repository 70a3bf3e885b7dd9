/* Each file of weights stores this hash. If the formula changes, users' files will no longer
 * load. */
#include "game/rules_hash.h"

#include "support/list.h"
#include "support/random.h"

#include <string.h>

static void mix(uint64_t *hash, const uint32_t *numbers, size_t count) {
    for (size_t i = 0; i < count; i++) {
        *hash = random_next(&(Random){*hash ^ numbers[i]});
    }
}

#define MIX(hash, ...) mix(hash, (uint32_t[]){__VA_ARGS__}, COUNT_OF(((uint32_t[]){__VA_ARGS__})))
#define RANGE(range) (range).low, (range).high, (range).step

static void mix_deal(uint64_t *hash, const Rules *rules) {
    const DealRanges *deal = &rules->deal;
    for (const char *letter = deal->crew; *letter; letter++) {
        MIX(hash, (uint8_t)*letter);
    }
    MIX(hash, deal->home_city_value, RANGE(deal->strength), RANGE(deal->money), RANGE(deal->wealth),
        RANGE(deal->free_city_value));
    for (const GangRanges *gang = deal->gangs; gang < deal->gangs + rules->mob_count - PLAYERS;
         gang++) {
        MIX(hash, gang->members, RANGE(gang->power), RANGE(gang->wealth), RANGE(gang->city_value));
    }
}

static void mix_setup(uint64_t *hash, const Rules *rules) {
    const FixedSetup *setup = &rules->setup;
    MIX(hash, setup->strength, setup->money);
    for (const FixedMob *mob = setup->mobs; mob < setup->mobs + rules->mob_count; mob++) {
        MIX(hash, mob->size, mob->wealth);
        mix(hash, mob->powers, mob->size);
    }
    for (const FixedCity *city = setup->cities; city < setup->cities + rules->city_count; city++) {
        MIX(hash, city->value, (uint32_t)city->owner);
    }
}

/* A row added after the first release is hashed only if its value is not the standard one, so that
 * adding it changes no existing hash. */
static void mix_numbers(uint64_t *hash, const Rules *rules) {
    enum { FIRST_ADDED_ROW = 17 };
    for (uint32_t row = 0; rule_numbers[row].key; row++) {
        uint32_t value = rule_get(rules, &rule_numbers[row]);
        if (row < FIRST_ADDED_ROW) {
            MIX(hash, value);
        } else if (value != rule_numbers[row].standard) {
            MIX(hash, row, value);
        }
    }
}

uint64_t rules_hash(const Rules *rules) {
    uint64_t hash = rules->version;
    mix_numbers(&hash, rules);
    MIX(&hash, rules->mob_count, rules->city_count, rules->dish_count, rules->weapon_count);
    for (unsigned i = 0; i < rules->dish_count; i++) {
        MIX(&hash, rules->dishes[i].price, rules->tables.dish_strength[i]);
    }
    for (unsigned i = 0; i < rules->weapon_count; i++) {
        MIX(&hash, rules->weapons[i].price, rules->weapons[i].effect, rules->weapons[i].amount);
    }
    (rules->is_fixed ? mix_setup : mix_deal)(&hash, rules);
    return hash;
}

bool rules_are_standard(const Rules *rules) {
    Rules standard;
    rules_standard(&standard);
    return rules_hash(rules) == rules_hash(&standard) &&
           memcmp(rules->tables.move_names, standard.tables.move_names,
                  sizeof standard.tables.move_names) == 0;
}
