/* Which true things are said. test_claims.c checks that all are true. */
#include "coach/reason.h"
#include "helpers/engines.h"
#include "helpers/positions.h"
#include "helpers/test.h"

static Line line_from(Position position, const char *moves) {
    played(position, moves);
    Line line = {0};
    Span rest = span_of(moves);
    for (Span word = span_next_word(&rest); word.length > 0; word = span_next_word(&rest)) {
        line.moves[line.length++] = (uint8_t)move_read(standard_rules(), word);
    }
    return line;
}

static void assert_explains_to(int reader, Position position, const char *better, const char *worse,
                               const char *expected) {
    Table table = table_of(position);
    Line lines[] = {line_from(position, better), line_from(position, worse)};
    Coach coach = {shared_search(), standard_network(), 100000};
    assert_writes(expected, write_reason, &coach, &table, &lines[0], &lines[1], reader);
    table_free(&table);
}

#define assert_explains(...) assert_explains_to(0, __VA_ARGS__)

TEST(a_city_that_goes_to_the_rival) {
    assert_explains(POSITION(0), "conquer:7 rest", "rest conquer:7",
                    "'rest' lets the Red Thorns conquer Austin for 4 points; 'conquer Austin' gets "
                    "there first.");
}

TEST(the_computer_is_never_you) {
    assert_explains_to(
        1, POSITION(0), "conquer:7 rest", "rest conquer:7",
        "'rest' lets you conquer Austin for 4 points; 'conquer Austin' gets there first.");
}

TEST(what_the_rival_can_do_after_either_move_is_only_likely) {
    assert_explains(POSITION(0), "eat:apple rest conquer:7", "rest conquer:7",
                    "You have 8 strength after 'rest' and 10 after 'eat the apple'. In the likely "
                    "line after 'rest', the Red Thorns conquer Austin in week 1 (4 points). In the "
                    "likely line after 'eat the apple', you conquer Austin in week 2 (4 points).");
}

TEST(two_heists_are_told_as_two) {
    assert_explains(
        POSITION(.players = "8,100,3,-/0,200,3,-"), "steal:d rest steal:d", "rest rest rest",
        "'rob the Wharf Dogs' gains 20,000 wealth at once. In the likely line after 'rob the Wharf "
        "Dogs', you rob the Wharf Dogs in weeks 1 and 2 (40,000 wealth in all).");
}

TEST(a_race_for_a_gang) {
    assert_explains(POSITION(.crews = "SSA/SSA/SSA/SCC/CCCS", .players = "12,0,3,-/12,0,3,-"),
                    "recruit rest attack:c rest attack:c rest attack:c",
                    "rest recruit rest attack:c rest attack:c rest attack:c",
                    "You have 5 power after 'rest' and 6 after 'recruit', and it takes 6 to beat "
                    "the Night Owls. If nobody interferes, you can wipe out the Night Owls in week "
                    "4 after 'recruit', but after 'rest' not before week 5. After 'rest', the Red "
                    "Thorns could do it in week 4, and so lead that race by 1 week.");
}

TEST(a_purse_that_cannot_pay) {
    assert_explains(POSITION(.wealth = "60000/0/39000/45000/44000"), "rest rest conquer:8",
                    "promote:1 rest rest",
                    "You have 43,000 wealth after 'promote Sticks' and 63,000 after 'rest', and it "
                    "takes 60,000 to conquer Mobile. In the likely line after 'rest', you conquer "
                    "Mobile in week 2 (6 points).");
}

TEST(a_wipe_out_that_was_allowed_or_missed) {
    assert_explains(POSITION(.crews = "S/C/SUA/SCC/CCCS"), "promote:1", "rest",
                    "'rest' lets the Red Thorns attack your mob and win the game by a wipe-out; "
                    "after 'promote Sticks' that attack would lose. You have 2 power after 'rest' "
                    "and 3 after 'promote Sticks', and it takes 3 to hold off the Red Thorns.");
    assert_explains(POSITION(.crews = "SSA/S/SUA/SCC/CCCS"), "attack:b", "rest",
                    "'attack the Red Thorns' wipes out the Red Thorns and wins the game at once.");
    assert_explains(POSITION(.crews = "S/S/SUA/SCC/CCCS"), "rest", "attack:c",
                    "'attack the Night Owls' loses the fight, 2 power against 7, and gives up "
                    "Sticks, the last member, which wipes out your mob.");
}

TEST(a_member_given_up_for_the_heat) {
    assert_explains(POSITION(.crews = "SSA/UUS/UC/SCC/CCCS"), "attack:c rest", "rest attack:c",
                    "'attack the Night Owls' loses the fight, 5 power against 7, and gives up "
                    "Rocco. 'rest' lets the Red Thorns attack the Night Owls for 3 points; after "
                    "'attack the Night Owls' the heat prevents it.");
}

TEST(the_last_move_is_proved) {
    assert_explains_to(1, POSITION(.players = "6,100,5,-/6,200,3,-", .ply = "39"), "conquer:7",
                       "rest",
                       "'conquer Austin' gains 4 points at once. With best play by both sides, "
                       "'conquer Austin' wins the game and 'rest' loses it.");
}
