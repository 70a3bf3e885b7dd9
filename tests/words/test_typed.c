#include "game/deal.h"
#include "game/legal.h"
#include "helpers/positions.h"
#include "helpers/scenarios.h"
#include "helpers/test.h"
#include "words/targets.h"
#include "words/typed.h"

static Table table;

static void open_table(const Rules *rules, uint32_t deal) {
    Position start = deal_position(rules, deal);
    start.mobs[0].wealth = 1000000;
    start.players[0] = (Player){.strength = 7, .money = 1000};
    table_free(&table);
    assert_ok(table_open(&table, rules, &start, deal, (const char *[]){"Ann", "Bob Roe"}));
}

static void assert_means(const char *typed, const char *expected) {
    Move move = MOVE_NONE;
    assert_accepts(legal_move_understand, &table, span_of(typed), &move);
    assert_string_equal(move_name(table.rules, move), expected);
}

static void assert_asks(const char *typed, const char *message) {
    Move move = MOVE_NONE;
    assert_refuses(message, legal_move_understand, &table, span_of(typed), &move);
}

TEST(the_names_on_the_board_are_taken) {
    open_table(standard_rules(), 2870725611);
    assert_means("conquer Denver", "conquer:7");
    assert_means("CONQUER : denver", "conquer:7");
    assert_means("attack night owls", "attack:c");
    assert_means("attack The  Night Owls", "attack:c");
    assert_means("attack owls", "attack:c");
    assert_means("rob the night owls", "steal:c");
    assert_means("rob:c", "steal:c");
    assert_means("steal from the Red Thorns", "steal:b");
    assert_means("rob bob", "steal:b");
    assert_means("attack the rival", "attack:b");
    assert_means("Attack your rival", "attack:b");
    assert_means("eat an apple", "eat:apple");
    assert_means("buy the bat", "buy:bat");
}

TEST(a_slip_is_never_played_and_no_other_target_is_suggested) {
    open_table(standard_rules(), 2870725611);
    assert_asks("conquer Denvr", "did you mean conquer:7 (Denver)?");
    assert_asks("conqer Denver", "did you mean conquer:7 (Denver)?");
    assert_asks("attack the nigt owls", "did you mean attack:c (Night Owls)?");
    assert_asks("Denver", "did you mean conquer:7 (Denver)?");
    assert_asks("night owls", "did you mean attack:c (Night Owls) or steal:c (Night Owls)?");
    assert_asks("conquer Paris", "is not a move; you can play conquer:6 (");
    assert_asks("attack the", "is not a move; you can play attack:b (Red Thorns), ");
    assert_asks("conquer San Jose", "conquer:2 is not available: city 2 belongs to mob b");
    assert_asks("conquer san", "could be conquer:1 (San Francisco) or conquer:2 (San Jose): which");
}

TEST(every_name_on_many_boards_leads_to_its_own_move) {
    for (uint32_t deal = 0; deal < 200; deal++) {
        open_table(standard_rules(), deal);
        for (MoveSet moves = legal_moves(table.rules, &table.position); moves;) {
            Move move = moves_take(&moves);
            const char *name = target_on_board(&table, move);
            Text typed = {0};
            text_addf(&typed, "%s %s", kind_name(move_kind(move)), name ? name : "");
            assert_means(typed.data, move_name(table.rules, move));
            text_free(&typed);
        }
    }
}

#define PERSON(name) "{'name': '" name "', 'role': 'Soldier', 'age': 30}"
#define MOB(name, members)                                                                         \
    "{'name': '" name "', 'boss': {'name': 'B', 'age': 50}, 'members': [" members "]}"

TEST(the_closest_name_wins_and_a_shared_one_is_asked_about) {
    open_table(rules_of("'setup': {'mobs': [" MOB(
                   "Us", PERSON("Joe") "," PERSON("Big Joe") "," PERSON("Al") "," PERSON(
                             "Al")) "," MOB("The Firm",
                                            PERSON("X")) "], 'free_cities': [['Paris, Texas', 2], "
                                                         "['Paris', 2], ['Łódź', 2], ['1', 2]]}"),
               0);
    assert_means("promote joe", "promote:1");
    assert_means("promote big joe", "promote:2");
    assert_asks("promote al", "could be promote:3 (Al) or promote:4 (Al): which do you mean?");
    assert_means("attack firm", "attack:b");
    assert_means("conquer paris texas", "conquer:1");
    assert_means("conquer paris", "conquer:2");
    assert_means("conquer łodz", "conquer:3");
    assert_means("conquer 1", "conquer:1");
    table_free(&table);
}
