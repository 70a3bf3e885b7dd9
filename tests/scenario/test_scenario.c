/* The scenario reader's forms and errors. scenario/test_schema.py tries each number's own limits.
 */
#include "game/deal.h"
#include "game/rules_hash.h"
#include "helpers/positions.h"
#include "helpers/scenarios.h"
#include "helpers/test.h"
#include "scenario/change.h"

#define MEMBER(role) "{'name': 'Al', 'role': '" role "', 'age': 20}"
#define MOB(role, more)                                                                            \
    "{'name': 'Ants', 'boss': {'name': 'Bo', 'age': 50}, 'members': [" MEMBER(role) "]" more "}"
#define SETUP(more) "'setup': {'mobs': [" MOB("Soldier", "") ", " MOB("Soldier", "") "]" more "}"
#define ONE_CITY ", 'free_cities': [['Reno', 4]]"
#define GUN(name) "'" name "': {'price': 1, 'effect': 'attack_strength'}"

static void assert_rejected(const char *keys, const char *part) {
    Rules rules;
    Error error = {0};
    assert_false(rules_from(keys, &rules, &error));
    assert_contains(error.message, part);
}

static void assert_goods(const char *keys, MoveKind kind, const char *expected) {
    const Rules *rules = rules_of(keys);
    uint8_t moves[MOVE_COUNT];
    unsigned count = 0;
    for (MoveSet goods = rules->tables.all_moves & moves_of_kind(kind); goods;) {
        moves[count++] = (uint8_t)moves_take(&goods);
    }
    assert_writes(expected, write_moves, rules, moves, count);
    assert_rules_read_back(rules);
}

static void assert_start(const char *keys, const char *expected) {
    const Rules *rules = rules_of(keys);
    Position start = deal_position(rules, 0);
    assert_writes(expected, write_position, rules, &start);
    assert_rules_read_back(rules);
}

TEST(a_scenario_that_changes_nothing_is_the_standard_game) {
    assert_true(rules_are_standard(rules_of("")));
    assert_true(
        rules_are_standard(rules_of("'name': 'X', 'rules': {'weeks': 20.0}, 'menu': {}, "
                                    "'weapons': {'bat': {}}, 'deal': {'gangs': [{}, {}, {}]}")));
    assert_false(rules_are_standard(rules_of("'rules': {'heat': false}")));
}

TEST(the_shipped_scenarios_read_back) {
    for (const char *const *name = (const char *[]){"classic", "quick", "long", NULL}; *name;
         name++) {
        Rules rules;
        assert_accepts(scenario_load, *name, &rules);
        assert_rules_read_back(&rules);
    }
}

TEST(a_list_replaces_the_goods_and_an_object_changes_them) {
    assert_goods("'menu': []", EAT, "");
    assert_goods("'menu': [{'name': 'Steak'}, {'name': ' fig-2 ', 'price': 0, 'fruit': "
                 "{'weight_in_kg': 0.25}}]",
                 EAT, "eat:steak eat:fig-2");
    assert_goods("'menu': {'ham': {'price': 5, 'meat': {'weight_in_kg': 1}}, 'APPLE': null}", EAT,
                 "eat:chicken eat:steak eat:ham");
    assert_goods("'weapons': [{'name': 'bat'}, {'name': 'knife'}]", BUY, "buy:bat buy:knife");
}

TEST(a_removal_makes_room_wherever_it_is_written) {
    assert_goods(
        "'weapons': {" GUN("w") "," GUN("x") "," GUN("y") "," GUN("z") ", 'shotgun': null}", BUY,
        "buy:knife buy:bat buy:w buy:x buy:y buy:z");
    assert_rejected("'weapons': {" GUN("w") "," GUN("x") "," GUN("y") "," GUN("z") "}",
                    "weapons.z: too many: the limit is 6");
}

TEST(a_standard_item_keeps_what_is_not_changed) {
    const Rules *rules = rules_of("'menu': {'apple': {'price': 7}, 'chicken': {'meat': "
                                  "{'weight_in_kg': 2}}, 'steak': {'fruit': {'weight_in_kg': 3}}}");
    assert_int_equal(rules->dishes[0].price, 7);
    assert_int_equal(rules->dishes[1].price, 200);
    assert_memory_equal(rules->tables.dish_strength, ((uint16_t[]){4, 12, 12}),
                        3 * sizeof(uint16_t));
}

TEST(a_weapon_follows_the_rule_that_it_improves_unless_it_has_an_amount) {
    const Rules *rules = rules_of("'rules': {'steal_amount': 7, 'attack_strength': 9}, "
                                  "'weapons': {'bat': {'amount': 10}}");
    assert_memory_equal(&rules->tables.rates[7], (&(Rates){4, 14, 1000}), sizeof(Rates));
}

TEST(a_weapon_takes_the_first_free_letter_of_its_name) {
    const Rules *rules = rules_of("'weapons': {" GUN("sword") "," GUN("b-2") "," GUN("ask") "}");
    assert_string_equal(rules->tables.weapon_letters, "ksbwac");
}

TEST(faults_in_the_goods_are_named) {
    assert_rejected("'menu': 3", "menu: expected a list, or an object of changes by name, found 3");
    assert_rejected("'menu': ['apple']", "menu[0]: expected an object with a name");
    assert_rejected("'menu': [{}]", "menu[0].name: expected text");
    assert_rejected("'menu': {'apple': 5}", "menu.apple: expected an object, found 5");
    assert_rejected("'menu': {'aple': null}", "no 'aple' to remove; did you mean 'apple'?");
    assert_rejected("'menu': {'pizza': {'price': 5}}", "a new dish needs its 'strength'");
    assert_rejected("'weapons': {'grenade': {'price': 5}}", "weapons.grenade.effect: expected");
    assert_rejected("'menu': {'aple': {'price': 5}}", "did you mean 'apple'?");
    assert_rejected("'menu': {'apple': {'name': 'pear'}}", "menu.apple.name: here the key is");
    assert_rejected("'menu': {'apple': {}, 'Apple': {}}", "menu.Apple: 'apple' is named twice");
    assert_rejected("'menu': [{'name': 'hot dog'}]", "'hot dog' cannot be typed");
    assert_rejected("'menu': [{'name': '7up'}]", "starting with a letter");
    assert_rejected("'menu': [{'name': 'abcdefghijklmnopq'}]", "use 1 to 16 of");
    assert_rejected("'menu': [{'name': 'fig'}]", "menu[0].price: expected a whole number");
    assert_rejected("'menu': {'apple': {'fruit': {}, 'meat': {}}}", "and only one");
    assert_rejected(
        "'weapons': [{'name': 'axe', 'price': 1}]",
        "weapons[0].effect: expected steal_amount, attack_strength or city_price_percent");
}

TEST(a_dish_gives_whole_strength_from_1_to_255) {
    rules_of("'menu': {'apple': {'fruit': {'weight_in_kg': 63.75}}}");
    assert_rejected("'menu': {'apple': {'fruit': {'weight_in_kg': 64}}}", "gives 256 strength");
    assert_rejected("'menu': {'apple': {'fruit': {'weight_in_kg': 0}}}", "gives 0 strength");
    assert_rejected("'menu': {'steak': {'meat': {'weight_in_kg': 1.5, 'fat_content': 0.3}}}",
                    "menu.steak: the steak gives 8.25 strength");
}

TEST(each_effect_has_its_own_limits) {
    rules_of(
        "'weapons': {'knife': {'amount': 1}, 'shotgun': {'amount': 255}, 'bat': {'amount': 1}}");
    rules_of("'weapons': {'shotgun': {'amount': 0}, 'bat': {'amount': 100}}");
    assert_rejected("'weapons': {'knife': {'amount': 0}}", "from 1 to 20000000, found 0");
    assert_rejected("'weapons': {'shotgun': {'amount': 256}}", "from 0 to 255, found 256");
    assert_rejected("'weapons': {'bat': {'amount': 0}}", "from 1 to 100, found 0");
    assert_rejected("'weapons': {'bat': {'amount': 101}}", "from 1 to 100, found 101");
}

TEST(a_range_is_a_number_or_both_ends_or_one) {
    const Rules *rules =
        rules_of("'deal': {'strength': 9, 'money': {'min': 1, 'max': 5}, 'wealth': "
                 "{'max': 50000}, 'free_city_value': {'min': 1, 'max': 7, 'step': 3}}");
    assert_memory_equal(&rules->deal.strength, (&(Range){9, 9, 1}), sizeof(Range));
    assert_memory_equal(&rules->deal.money, (&(Range){1, 5, 1}), sizeof(Range));
    assert_memory_equal(&rules->deal.wealth, (&(Range){40000, 50000, 1000}), sizeof(Range));
    assert_memory_equal(&rules->deal.free_city_value, (&(Range){1, 7, 3}), sizeof(Range));
    assert_rules_read_back(rules);
}

TEST(a_crew_is_letters_or_roles_in_any_case) {
    assert_string_equal(rules_of("'deal': {'crew': ' uCsa '}")->deal.crew, "UCSA");
    assert_string_equal(rules_of("'deal': {'crew': ['CAPOREGIME', 'associate']}")->deal.crew, "CA");
}

TEST(faults_in_a_deal_are_named) {
    assert_rejected("'deal': {'crew': 3}", "deal.crew: expected letters such as");
    assert_rejected("'deal': {'crew': ''}", "deal.crew: expected 1 to 8 roles");
    assert_rejected("'deal': {'crew': 'SSSSSSSSS'}", "found 9");
    assert_rejected("'deal': {'crew': 'SXA'}", "the letters U, C, S and A");
    assert_rejected("'deal': {'crew': ['Boss']}", "deal.crew[0]: expected Underboss, Caporegime");
    assert_rejected("'deal': {'money': [1, 5, 9]}",
                    "a number, or two such as [4, 8], or an object");
    assert_rejected("'deal': {'money': {'min': 600}}", "deal.money: it runs from 600 to 500");
    assert_rejected("'deal': {'money': {'max': 450}}", "steps of 100 from 100 do not reach 450");
    assert_rejected("'deal': {'gangs': [{'members': 1}]}", "deal.gangs[0].power: it runs from 6");
    assert_rejected("'deal': {'free_cities': 12}", "from 0 to 11, found 12");
    assert_rejected("'rules': {'crew_limit': 3}", "deal.gangs[2]: its 4 members are more than");
}

TEST(a_setup_has_no_compensation_unless_it_asks) {
    assert_start("'setup': {'mobs': [" MOB("uNDERBOSS", ", 'wealth': 9") ", " MOB(
                     "associate", ", 'cities': [{'name': 'Ely', 'value': 2}]") "]" ONE_CITY "}",
                 "U/A 9/0 2b/4- 5,300,0,-/5,300,2,- 0 -");
    assert_start(
        "'rules': {'second_player_wealth': 8}, " SETUP(ONE_CITY ", 'strength': 1, 'money': 2"),
        "S/S 0/8 4- 1,2,0,-/1,2,0,- 0 -");
}

TEST(faults_in_a_setup_are_named) {
    assert_rejected("'deal': {}, " SETUP(ONE_CITY), "give either 'deal' or 'setup'");
    assert_rejected("'setup': {}", "setup.mobs: expected a list of 2 to 8, found nothing");
    assert_rejected(SETUP(""), "setup: it needs at least one city");
    assert_rejected(SETUP(", 'free_cities': [['Ely', 1], ['Ely', 2]]"),
                    "two cities are named 'Ely'");
    assert_rejected(SETUP(", 'free_cities': [['Ely']]"), "free_cities[0]: expected a list of 2");
    assert_rejected("'setup': {'mobs': [" MOB("Soldier", "") ", " MOB("Cook", "") "]}",
                    "setup.mobs[1].members[0].role: expected Underboss, Caporegime, Soldier or "
                    "Associate, found \"Cook\"");
}

TEST(a_wrong_key_or_value_gives_its_path_and_what_is_allowed) {
    assert_rejected("'rules': {'week': 3}", "rules.week: unknown key; did you mean 'weeks'?");
    assert_rejected("'deal': {'gangs': [{'pwoer': 6}]}",
                    "deal.gangs[0].pwoer: unknown key; did you mean 'power'?");
    assert_rejected("'weeks': 3", "did you mean 'rules.weeks'?");
    assert_rejected("'rules': {'weeks': 2.5}",
                    "rules.weeks: expected a whole number from 1 to 100, found 2.5");
    assert_rejected("'rules': {'weeks': 'nine'}", "found \"nine\"");
    assert_rejected("'rules': {'heat': 0}", "rules.heat: expected true or false, found 0");
    assert_rejected("'rules': []", "rules: expected an object");
    assert_rejected("'description': {'weeks': 3}", "description: expected text");
    assert_rejected("\n'rules': {'wage':\n  }", "line 3, column 3: not valid JSON");
    assert_rejected("'rules': {'wage': 1, 'wage': 2}", "duplicate object key");
}

TEST(a_name_has_1_to_24_characters_that_are_safe_to_show) {
    assert_int_equal(strlen(rules_of("'name': 'éééééééééééééééééééééééé'")->name), 48);
    assert_rejected("'name': 'abcdefghijklmnopqrstuvwxy'", "the limit is 24 characters");
    assert_rejected("'name': ' '", "give 1 to 24 characters");
    assert_rejected("'name': ' '", "name: ");
    assert_rejected("'name': 'a\\u001b[31m'", "name: ");
}

#define RICH(income, per_point)                                                                    \
    "'rules': {'weeks': 100, 'city_income': " income ", 'wealth_per_point': " per_point            \
    "}, " SETUP(", 'free_cities': [['Ely', 10]]")

TEST(numbers_that_could_overflow_in_play_are_refused) {
    rules_of(RICH("500000", "50000"));
    assert_rejected(RICH("500001", "50000"), "wealth could reach 500001000 in play");
    rules_of(RICH("2919", "100"));
    assert_rejected(RICH("2920", "100"), "a score could reach 30010 in play");
    rules_of("'rules': {'wage': 1470}");
    assert_rejected("'rules': {'wage': 1471}", "money could reach 30020 in play");
}

static bool change(const char *path, const char *value, Rules *rules, Error *error) {
    rules_standard(rules);
    Setting setting;
    return setting_read(span_of(value), &setting, error) &&
           scenario_change(rules, span_of(path), setting, error);
}

TEST(one_number_is_changed_by_its_path) {
    static const char *const cases[][3] = {
        {"city_price", "8000", "'rules': {'city_price': 8000}"},
        {"rules.heat", "false", "'rules': {'heat': false}"},
        {"weapons.bat.price", "1", "'weapons': {'bat': {'price': 1}}"},
        {"deal.gangs.0.power.max", "9", "'deal': {'gangs': [{'power': {'max': 9}}, {}, {}]}"},
        {"deal.strength", "3", "'deal': {'strength': 3}"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Rules rules;
        assert_accepts(change, cases[i][0], cases[i][1], &rules);
        assert_int_equal(rules_hash(&rules), rules_hash(rules_of(cases[i][2])));
    }
    Rules rules;
    assert_refuses("did you mean 'bat'?", change, "weapons.bta.price", "1", &rules);
    assert_refuses("'ten' is not a number", change, "weeks", "ten", &rules);
    assert_refuses("that is not a number", change, "weapons.bat", "1", &rules);
}
