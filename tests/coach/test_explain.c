#include "coach/explain.h"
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

static void assert_explains(Position position, const char *better, const char *worse,
                            const char *expected) {
    Table table = table_of(position);
    Line lines[] = {line_from(position, better), line_from(position, worse)};
    assert_writes(expected, write_comparison, &table, &lines[0], &lines[1]);
    table_free(&table);
}

TEST(a_gang_lost_for_lack_of_strength) {
    Position position = POSITION(.crews = "SSA/SSA/S/SCC/CCCS", .players = "6,100,3,-/6,200,3,-");
    assert_explains(
        position, "rest steal:d", "steal:d attack:c",
        "'rob the Wharf Dogs' leaves you 2 strength, so the Red Thorns can finish off the Night "
        "Owls and take Oakland: 11 points.");
}

TEST(a_crew_left_weaker_than_the_rivals) {
    assert_explains(POSITION(.crews = "SAS/SSS/SUA/SCC/CCCS"), "recruit rest", "rest attack:a",
                    "'rest' leaves you 5 power against your rival's 6, so the Red Thorns can cut "
                    "down your crew: 2 points.");
}

TEST(a_city_that_went_to_the_rival) {
    assert_explains(POSITION(0), "conquer:7 rest", "rest conquer:7",
                    "'rest' lets the Red Thorns conquer Austin: 4 points. With 'conquer Austin' "
                    "you get there first.");
}

TEST(a_weapon_and_a_heist_that_were_missed) {
    Position position = POSITION(.players = "6,400,3,-/6,200,3,-");
    assert_explains(position, "buy:bat", "rest",
                    "With 'buy the bat' your cities cost 50% less for the rest of the game.");
    assert_explains(position, "rest rest buy:bat", "promote:3 rest rest",
                    "With 'rest' you can get the bat (cities cost 50% less).");
    assert_explains(position, "steal:c", "rest",
                    "With 'rob the Night Owls' you can steal 20,000 wealth.");
}

TEST(a_missed_wipe_out) {
    assert_explains(
        POSITION(.crews = "SSA/S/SUA/SCC/CCCS"), "attack:b", "rest rest",
        "With 'attack the Red Thorns' you can wipe out your rival's mob and win the game.");
}

TEST(a_losing_attack_is_named_as_such) {
    assert_explains(POSITION(0), "rest", "attack:c",
                    "With 'attack the Night Owls' you LOSE 5 to 7, Rocco falls.");
}

TEST(the_last_move_gives_the_final_scores) {
    assert_explains(
        POSITION(.players = "6,100,5,-/6,200,3,-", .ply = "39"), "conquer:7", "rest",
        "With 'conquer Austin' you can conquer Austin: 4 points. With best play, 'conquer Austin' "
        "wins 7 to 5 and 'rest' loses 4 to 5.");
}

TEST(without_an_event_the_ends_of_the_lines_are_compared) {
    assert_explains(
        POSITION(0), "eat:apple rest", "rest rest",
        "By week 1, 'eat the apple' leaves you better off than 'rest': by 2 in strength.");
    assert_explains(POSITION(0), "promote:1", "promote:2",
                    "No gain shows in the next weeks, but 'promote Sticks' leaves you better "
                    "placed than 'promote Ma Grit'.");
}
