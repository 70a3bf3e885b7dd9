#include "helpers/positions.h"
#include "helpers/test.h"
#include "support/amount.h"
#include "words/refusal.h"
#include "words/typed.h"

static void assert_reason(Position position, const char *move, const char *reason) {
    assert_false(is_legal(position, move));
    assert_writes(reason, write_refusal, standard_rules(), &position, move_of(move));
}

static void assert_answer(Position position, const char *typed, const char *message) {
    Move move = MOVE_NONE;
    assert_refuses(message, legal_move_read, standard_rules(), &position, span_of(typed), &move);
    assert_int_equal(move, MOVE_NONE);
}

TEST(crew_moves_give_their_reasons) {
    Position full = POSITION(.crews = "UAAAAAAA/A/A/A/A");
    assert_reason(full, "recruit", "your crew is full, at 8 members");
    assert_reason(full, "promote:1", "member 1 is an Underboss already");
    assert_reason(POSITION(0), "promote:4", "you have no member 4; your crew has 3");
}

TEST(a_crew_of_one_is_spoken_of_in_the_singular) {
    Rules rules = *standard_rules();
    rules.crew_limit = 1;
    rules_prepare(&rules);
    Position position = position_under(&rules, LINE(.crews = "A/A/A/A/A"));
    assert_writes("your crew is full, at 1 member", write_refusal, &rules, &position, MOVE_RECRUIT);
}

TEST(a_job_needs_another_living_mob_and_a_heist_needs_wealth) {
    Position position = POSITION(.crews = "A/A/-/A/A", .wealth = "1/0/0/0/1",
                                 .cities = "3a/3b/9a/9d/7e/7-/4-/6-/6-/6-");
    assert_reason(position, "attack:a", "that is your own mob");
    assert_reason(position, "steal:a", "that is your own mob");
    assert_reason(position, "attack:c", "mob c is wiped out");
    assert_reason(position, "steal:c", "mob c is wiped out");
    assert_reason(position, "steal:b", "mob b has no wealth to steal");
    assert_reason(position, "steal:d", "mob d has no wealth to steal");
}

TEST(heat_names_the_job_that_caused_it) {
    assert_reason(played(POSITION(0), "attack:c"), "attack:a",
                  "mob a is hot from the last move's fight, and cannot be attacked this turn");
    assert_reason(played(POSITION(0), "steal:c"), "steal:c",
                  "mob c is hot from the last move's heist, and cannot be robbed this turn");
}

TEST(cities_food_and_weapons_give_their_reasons) {
    Position position = POSITION(.players = "8,900,3,k/6,200,3,b");
    assert_reason(position, "conquer:3", "city 3 belongs to mob c already");
    assert_reason(position, "eat:apple",
                  "you are not hungry: you have 8 strength, and can eat only below 8");
    assert_reason(position, "buy:knife", "you already have the only knife");
    assert_reason(position, "buy:bat", "your rival has the only bat");
}

TEST(a_shortfall_names_each_purse_that_is_short) {
    Position poor = POSITION(.wealth = "9999/1/1/1/1", .players = "1,99,3,-/6,200,3,-");
    assert_reason(poor, "recruit", "it costs 15,000 wealth and you have 9,999");
    assert_reason(poor, "promote:3", "it costs 10,000 wealth and you have 9,999");
    assert_reason(poor, "attack:b", "it costs 4 strength and you have 1");
    assert_reason(poor, "steal:b", "it costs 4 strength and you have 1");
    assert_reason(poor, "eat:apple", "it costs 100 money and you have 99");
    assert_reason(poor, "buy:shotgun", "it costs 600 money and you have 99");
    assert_reason(
        poor, "conquer:7",
        "it costs 40,000 wealth and you have 9,999; it also costs 2 strength and you have 1");
}

TEST(nothing_is_available_once_the_game_is_over) {
    assert_answer(POSITION(.ply = "40"), "REST", "rest is not available: the game is over");
    assert_answer(POSITION(.ply = "40"), "x", "'x' is not a move, and the game is over");
}

TEST(an_unknown_move_gets_a_suggestion_only_with_the_target_that_was_typed) {
    assert_answer(POSITION(0), " recriut ", "'recriut' is not a move; did you mean recruit?");
    assert_answer(POSITION(0), "atack:d", "did you mean attack:d?");
    assert_answer(POSITION(0), "rob:d", "did you mean steal:d?");
    assert_answer(POSITION(0), "eat:aple", "did you mean eat:apple?");
    assert_answer(POSITION(0), "conq", "is not a move; you can play conquer:7");
    assert_answer(POSITION(0), "attack night owls",
                  "; you can play attack:b, attack:c, attack:d or attack:e");
    assert_answer(POSITION(0), "attack:z", "; you can play attack:b, ");
    assert_answer(POSITION(0), "conquer:11", "; you can play conquer:7");
    assert_answer(POSITION(0), "buy", "is not a move, and you cannot buy now");
    assert_answer(POSITION(0), "\x1B[2J", "'?[2J' is not a move; a move starts with recruit, ");
}

TEST(amounts_have_their_thousands_set_apart) {
    assert_string_equal(AMOUNT(0), "0");
    assert_string_equal(AMOUNT(999), "999");
    assert_string_equal(AMOUNT(1000), "1,000");
    assert_string_equal(AMOUNT(UINT32_MAX), "4,294,967,295");
}
