/* Rules with other numbers. */
#include "game/deal.h"
#include "game/legal.h"
#include "helpers/positions.h"
#include "helpers/test.h"

#include <stdio.h>

TEST(without_heat_a_job_can_be_answered_in_kind) {
    Rules rules = *standard_rules();
    rules.heat = false;
    rules_prepare(&rules);
    Position position = played_under(&rules, deal_position(&rules, 0), "attack:c");
    assert_int_equal(legal_moves(&rules, &position) & moves_of_kind(ATTACK),
                     (MoveSet)0x1D << MOVE_ATTACK);
    assert_false(position_is_hot(&rules, &position, 0, ATTACK));
}

/* The terms for the owner of three weapons of one effect, of which the second is the best. */
static Rates terms_with(Effect effect, uint32_t worse, uint32_t better, unsigned owned) {
    Rules rules = *standard_rules();
    for (unsigned i = 0; i < rules.weapon_count; i++) {
        rules.weapons[i].effect = effect;
        rules.weapons[i].amount = i == 1 ? better : worse;
    }
    rules_prepare(&rules);
    return rules.tables.rates[owned];
}

TEST(of_weapons_with_one_effect_the_best_counts) {
    assert_int_equal(terms_with(EFFECT_STEAL_AMOUNT, 30000, 50000, 7).steal_amount, 50000);
    assert_int_equal(terms_with(EFFECT_ATTACK_STRENGTH, 3, 1, 7).attack_strength, 1);
    assert_int_equal(terms_with(EFFECT_CITY_PRICE_PERCENT, 80, 30, 7).city_price, 3000);
    assert_int_equal(terms_with(EFFECT_CITY_PRICE_PERCENT, 80, 30, 5).city_price, 8000);
}

TEST(a_weapon_never_makes_things_worse) {
    assert_int_equal(terms_with(EFFECT_STEAL_AMOUNT, 1, 2, 7).steal_amount, 20000);
    assert_int_equal(terms_with(EFFECT_ATTACK_STRENGTH, 9, 8, 7).attack_strength, 4);
}

TEST(weapons_whose_names_clash_get_different_letters) {
    const char *names[MAX_WEAPONS] = {"bat", "baton", "bab", "38-special", "45", "t"};
    Rules rules = *standard_rules();
    rules.weapon_count = MAX_WEAPONS;
    for (unsigned i = 0; i < MAX_WEAPONS; i++) {
        snprintf(rules.weapons[i].name, ITEM_NAME_SIZE, "%s", names[i]);
    }
    rules_prepare(&rules);
    assert_string_equal(rules.tables.weapon_letters, "bacsdt");
    assert_int_equal(move_read(&rules, span_of("buy baton")), MOVE_BUY + 1);
}

TEST(the_smallest_game_has_no_gangs_or_goods_and_ends_after_its_weeks) {
    Rules rules = *standard_rules();
    rules.weeks = 1;
    rules.mob_count = rules.city_count = PLAYERS;
    rules.dish_count = rules.weapon_count = 0;
    rules.deal.strength = rules.deal.money = rules.deal.wealth = (Range){0, 0, 1};
    rules_prepare(&rules);
    Position position = deal_position(&rules, 5);
    assert_int_equal(legal_moves(&rules, &position), move_bit(MOVE_REST));
    position = played_under(&rules, position, "rest rest");
    assert_writes("SSA/SSA 3000/13000 3a/3b 2,100,3,-/2,200,3,- 2 -", write_position, &rules,
                  &position);
    assert_int_equal(position_winner(&position), 1);
}
