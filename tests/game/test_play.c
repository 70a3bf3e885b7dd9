/* The edges of the standard game. The vectors hold the ordinary cases. */
#include "game/legal.h"
#include "game/outcome.h"
#include "helpers/positions.h"
#include "helpers/test.h"

static void assert_position(Position position, const char *line) {
    assert_writes(line, write_position, standard_rules(), &position);
}

static int winner_of(Position position) {
    return position_winner(&position);
}

TEST(a_move_is_legal_when_it_can_be_paid_to_the_last_coin) {
    assert_true(is_legal(POSITION(.wealth = "15000/0/0/0/0"), "recruit"));
    assert_false(is_legal(POSITION(.wealth = "14999/0/0/0/0"), "recruit"));
    assert_true(is_legal(POSITION(.wealth = "20000/0/0/0/0"), "promote:1"));
    assert_false(is_legal(POSITION(.wealth = "19999/0/0/0/0"), "promote:1"));
    assert_true(is_legal(POSITION(.wealth = "40000/0/0/0/0"), "conquer:7"));
    assert_false(is_legal(POSITION(.wealth = "39999/0/0/0/0"), "conquer:7"));
    assert_true(is_legal(POSITION(.players = "7,500,0,-/0,0,0,-"), "eat:steak"));
    assert_false(is_legal(POSITION(.players = "7,499,0,-/0,0,0,-"), "eat:steak"));
}

TEST(the_greatest_purses_buy_everything_but_food) {
    Position rich = POSITION(.wealth = "500000000/1/1/1/1", .players = "30000,30000,0,-/0,0,0,-",
                             .cities = "3a/3b/9c/9d/7e/255-/4-/6-/6-/6-");
    assert_true(is_legal(rich, "conquer:6"));
    assert_true(is_legal(rich, "buy:shotgun"));
    assert_true(is_legal(rich, "steal:b"));
    assert_false(is_legal(rich, "eat:apple"));
}

TEST(heat_covers_both_mobs_against_the_same_job_for_one_move) {
    const Rules *rules = standard_rules();
    Position position = played(POSITION(.players = "20,0,3,-/20,0,3,-"), "steal:c");
    for (unsigned mob = 0; mob < rules->mob_count; mob++) {
        assert_int_equal(position_is_hot(rules, &position, mob, STEAL), mob == 0 || mob == 2);
        assert_false(position_is_hot(rules, &position, mob, ATTACK));
    }
    assert_true(is_legal(played(position, "rest"), "steal:c"));
}

TEST(nobody_is_hot_when_wiped_out_or_after_the_game) {
    Position wiped = played(POSITION(.crews = "S/S/A/A/A"), "attack:c");
    Position over = played(POSITION(.ply = "39"), "steal:c");
    assert_false(position_is_hot(standard_rules(), &wiped, 2, ATTACK));
    assert_false(position_is_hot(standard_rules(), &over, 2, STEAL));
}

TEST(attacks_on_equal_or_greater_power_are_legal_and_lose) {
    Position position = POSITION(.crews = "CS/UA/U/US/A");
    assert_int_equal(losing_attacks(&position, legal_moves(standard_rules(), &position)),
                     move_bit(move_of("attack:b")) | move_bit(move_of("attack:d")));
}

TEST(wiping_out_the_rival_wins_at_once_with_spoils_but_no_payday_or_bonus) {
    Position end = played(
        POSITION(.crews = "S/C/A/A/A", .players = "6,0,99,-/6,0,3,-", .ply = "39"), "attack:a");
    assert_position(end, "-/C/A/A/A 0/102000/39000/45000/44000 3b/3b/9c/9d/7e/7-/4-/6-/6-/6- "
                         "6,0,99,-/2,0,8,- 40 attack:a");
    assert_int_equal(winner_of(end), 1);
    assert_int_equal(legal_moves(standard_rules(), &end), 0);
}

TEST(being_wiped_out_by_a_gang_loses_at_once_and_scores_for_nobody) {
    Position end = played(POSITION(.crews = "A/A/A/A/A", .ply = "1"), "attack:c");
    assert_position(end, "A/-/A/A/A 46000/0/95000/45000/44000 3a/3c/9c/9d/7e/7-/4-/6-/6-/6- "
                         "6,100,3,-/2,200,3,- 2 attack:c");
    assert_int_equal(winner_of(end), 0);
}

TEST(the_bonus_follows_the_last_payday_and_counts_full_amounts) {
    Position last = POSITION(.wealth = "149999/97000/0/0/0", .ply = "39");
    assert_int_equal(score_with_bonus(standard_rules(), &last, 1), 4);
    Outcome outcome = move_outcome(standard_rules(), &last, MOVE_REST);
    for (unsigned player = 0; player < PLAYERS; player++) {
        assert_int_equal(outcome.after.players[player].score, 5);
        assert_int_equal(score_with_bonus(standard_rules(), &outcome.after, player), 5);
        assert_int_equal(outcome.points[player], 0);
    }
}

TEST(the_higher_score_wins_then_the_greater_wealth_then_b) {
    assert_int_equal(winner_of(POSITION(.ply = "39")), NOBODY);
    assert_int_equal(winner_of(POSITION(.ply = "40", .players = "0,0,4,-/0,0,3,-")), 0);
    assert_int_equal(
        winner_of(POSITION(.ply = "40", .players = "0,0,3,-/0,0,4,-", .wealth = "9/1/0/0/0")), 1);
    assert_int_equal(winner_of(POSITION(.ply = "40", .wealth = "2/1/0/0/0")), 0);
    assert_int_equal(winner_of(POSITION(.ply = "40", .wealth = "1/2/0/0/0")), 1);
    assert_int_equal(winner_of(POSITION(.ply = "40", .wealth = "1/1/0/0/0")), 1);
}

static unsigned weeks_left_at(const char *ply) {
    Position position = POSITION(.ply = ply);
    return weeks_left(standard_rules(), &position);
}

TEST(weeks_left_include_the_present_one) {
    assert_int_equal(weeks_left_at("1"), 20);
    assert_int_equal(weeks_left_at("2"), 19);
    assert_int_equal(weeks_left_at("39"), 1);
    assert_int_equal(weeks_left_at("40"), 0);
}

TEST(the_vector_and_portable_city_comparisons_agree) {
    Random random = {1};
    Position position = {0};
    for (unsigned round = 0; round < 50; round++) {
        for (unsigned city = 0; city < MAX_CITIES; city++) {
            position.city_values[city] = (uint8_t)random_next(&random);
        }
        for (unsigned limit = 0; limit <= UINT8_MAX; limit++) {
            assert_int_equal(cities_within(&position, (uint8_t)limit),
                             cities_within_portable(&position, (uint8_t)limit));
        }
    }
}
