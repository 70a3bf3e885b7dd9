#include "helpers/positions.h"
#include "helpers/scenarios.h"
#include "helpers/test.h"
#include "words/offer.h"
#include "words/story.h"

static void assert_words(Position position, const char *move, const char *preview,
                         const char *story) {
    Table table = table_of(position);
    assert_true(is_legal(position, move));
    Outcome outcome = move_outcome(table.rules, &position, move_of(move));
    assert_writes(preview, write_preview, &table, &outcome);
    assert_writes(story, play_and_tell, &table, move_of(move));
    table_free(&table);
}

static void assert_cost(Position position, const char *move, const char *words) {
    assert_writes(words, write_cost, move_cost(standard_rules(), &position, move_of(move)));
}

static void assert_ending(Position position, const char *words) {
    Table table = table_of(position);
    assert_writes(words, write_ending, &table);
    table_free(&table);
}

TEST(a_cost_names_only_what_is_spent_and_reflects_weapons) {
    Position armed = POSITION(.players = "6,100,3,sb/6,200,3,-");
    assert_cost(POSITION(0), "conquer:6", "70,000 wealth, 2 strength");
    assert_cost(armed, "conquer:6", "35,000 wealth, 2 strength");
    assert_cost(armed, "attack:c", "2 strength");
    assert_cost(armed, "eat:steak", "500 money");
    assert_cost(armed, "rest", "free");
}

TEST(peaceful_moves_are_previewed_and_told) {
    Position start = POSITION(0);
    assert_words(start, "recruit", "an Associate joins, +1 power", "Ann recruited Sal.");
    assert_words(start, "promote:2", "Ma Grit becomes Caporegime, +1 power",
                 "Ann promoted Ma Grit to Caporegime.");
    assert_words(start, "conquer:7", "Austin, +4 points, +4,000 income",
                 "Ann conquered Austin (+4).");
    assert_words(start, "eat:apple", "+4 strength", "Ann ate the apple (+4 strength).");
    assert_words(POSITION(.ply = "1"), "rest", "+2 strength", "Bob rested (+2 strength).");
}

TEST(the_recruit_in_the_story_is_the_one_who_joins) {
    Table table = table_of(POSITION(0));
    assert_writes("Ann recruited Sal.", play_and_tell, &table, MOVE_RECRUIT);
    assert_string_equal(table.mobs[0].members.items[3].name, "Sal");
    table_free(&table);
}

TEST(a_weapon_is_described_by_its_effect) {
    Position rich = POSITION(.players = "6,600,3,-/6,200,3,-");
    assert_words(rich, "buy:knife", "heists take 40,000",
                 "Ann bought the knife: heists take 40,000.");
    assert_words(rich, "buy:shotgun", "attacks cost 2 strength",
                 "Ann bought the shotgun: attacks cost 2 strength.");
    assert_words(rich, "buy:bat", "cities cost 50% less",
                 "Ann bought the bat: cities cost 50% less.");
}

TEST(a_heist_tells_what_is_really_taken) {
    assert_words(POSITION(.players = "6,100,3,k/6,200,3,-"), "steal:c", "+39,000 wealth",
                 "Ann stole 39,000 from the Night Owls.");
}

TEST(a_fight_tells_the_odds_who_falls_and_who_scores) {
    assert_words(POSITION(.crews = "UUS/SSA/SUA/SCC/CCCS"), "attack:d",
                 "you win 10 to 8, Nails falls, +3",
                 "Ann attacked the Wharf Dogs and won 10 to 8: Nails fell (+3).");
    assert_words(POSITION(0), "attack:c", "you LOSE 5 to 7, Rocco falls",
                 "Ann attacked the Night Owls and lost 5 to 7: Rocco fell.");
    assert_words(POSITION(0), "attack:b", "you LOSE 5 to 5, Rocco falls, +1 for your rival",
                 "Ann attacked Bob and lost 5 to 5: Rocco fell (+1 for Bob).");
}

TEST(a_wipe_out_tells_the_spoils) {
    assert_words(POSITION(.crews = "SSA/SSA/S/A/A", .cities = "3a/3b/9c/9c/7e/7-/4-/6-/6-/6-"),
                 "attack:c", "you win 5 to 2, wipe them out, +20",
                 "Ann attacked the Night Owls and won 5 to 2: Crazy Joe fell (+20). The Night Owls "
                 "are wiped out, and lose Oakland, Boston and 39,000 wealth.");
}

TEST(a_fight_that_ends_the_game_says_so) {
    assert_words(POSITION(.crews = "S/A/A/A/A"), "attack:b", "you win 2 to 1, and the GAME",
                 "Ann attacked Bob and won 2 to 1: Ma Grit fell (+4). That was the last member, so "
                 "the mob is wiped out.");
    assert_words(POSITION(.crews = "A/A/A/A/A"), "attack:c",
                 "you LOSE 1 to 1, and the GAME with it",
                 "Ann attacked the Night Owls and lost 1 to 1: Sticks fell. That was the last "
                 "member, so the mob is wiped out.");
}

static void write_wipe_out(WipeOut plan, Text *text) {
    Clauses clauses = wipe_out_clauses(plan, IN_FULL);
    write_clauses(&clauses, text);
}

TEST(a_move_is_labelled_with_the_names_on_the_board) {
    Table table = table_of(POSITION(0));
    static const char *const labels[][2] = {{"recruit", "recruit"},
                                            {"promote:2", "promote Ma Grit"},
                                            {"promote:8", "promote member 8"},
                                            {"attack:c", "attack the Night Owls"},
                                            {"steal:b", "rob the Red Thorns"},
                                            {"conquer:7", "conquer Austin"},
                                            {"buy:bat", "buy the bat"}};
    for (size_t i = 0; i < COUNT_OF(labels); i++) {
        assert_string_equal(LABEL(&table, move_of(labels[i][0])), labels[i][1]);
    }
    table_free(&table);
}

TEST(a_plan_counts_the_attacks_strength_and_points_of_a_wipe_out) {
    Position position = POSITION(.players = "6,100,3,-/6,200,3,s");
    assert_writes("3 attacks, 12 strength, 16 points", write_wipe_out,
                  wipe_out_plan(standard_rules(), &position, 0, 2));
    assert_writes("4 attacks, 8 strength, 18 points", write_wipe_out,
                  wipe_out_plan(standard_rules(), &position, 1, 4));
    assert_writes("1 attack, 4 strength, 1 point", write_wipe_out, (WipeOut){1, 4, 1});
}

TEST(an_ending_says_what_decided_the_game) {
    assert_ending(POSITION(.ply = "40", .players = "0,0,9,-/0,0,4,-"),
                  "Ann wins 9 to 4: 9 points and 0 for wealth, against 3 and 1.");
    assert_ending(POSITION(.ply = "40"),
                  "Bob wins 3 to 3, on greater wealth: 56,000 against 46,000.");
    assert_ending(POSITION(.ply = "40", .wealth = "1/1/1/1/1"),
                  "Bob wins 3 to 3: with equal wealth too, the second player takes it.");
    assert_ending(played(POSITION(.crews = "A/A/A/A/A"), "attack:c"),
                  "Bob wins: Ann is wiped out.");
}

TEST(a_weapon_is_worded_by_what_it_does_and_not_by_its_number) {
    const Rules *rules = rules_of(
        "'weapons': {'knife': {'amount': 5}, 'shotgun': {'amount': 6}, 'bat': {'amount': 100}}");
    assert_writes("heists still take 20,000", write_benefit, weapon_benefit(rules, 0, 0));
    assert_writes("attacks still cost 4 strength", write_benefit, weapon_benefit(rules, 1, 0));
    assert_writes("cities still cost the same", write_benefit, weapon_benefit(rules, 2, 0));
    rules = rules_of("'rules': {'city_price': 3}, 'weapons': {'gun': {'price': 1, 'effect': "
                     "'attack_strength', 'amount': 3}}");
    assert_writes("cities cost 67% less", write_benefit, weapon_benefit(rules, 2, 0));
    assert_writes("attacks cost 3 strength", write_benefit, weapon_benefit(rules, 3, 0));
    assert_writes("attacks still cost 2 strength", write_benefit,
                  weapon_benefit(rules, 3, 1U << 1));
}
