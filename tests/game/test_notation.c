#include "helpers/positions.h"
#include "helpers/test.h"

static void assert_unreadable(const char *line, const char *message) {
    Position position = {0};
    assert_refuses(message, position_read, standard_rules(), span_of(line), &position);
    assert_memory_equal(&position, &(Position){0}, sizeof position);
}

TEST(a_position_has_exactly_six_fields) {
    assert_unreadable("", "crews: missing");
    assert_unreadable(LINE(.heat = ""), "heat: missing");
    assert_unreadable(LINE(.heat = "- extra"), "'extra' follows heat");
}

TEST(each_list_has_an_exact_count_of_items) {
    assert_unreadable(LINE(.crews = "A/A/A/A/A/A/A/A/A/A"), "crews: expected 5 items");
    assert_unreadable(LINE(.wealth = "1/2/3/4"), "wealth: expected 5 items between '/', found 4");
    assert_unreadable(LINE(.cities = "3a/3b"), "cities: expected 10 items");
    assert_unreadable(LINE(.players = "1,1,1,-"), "players: expected 2 items");
    assert_unreadable(LINE(.players = "1,1,1,-/1,1,1"), "players: expected 4 items between ','");
}

TEST(a_crew_is_1_to_8_role_letters_and_one_player_lives) {
    assert_unreadable(LINE(.crews = "A/A/A/A/AAAAAAAAA"), "crews: a mob has 1 to 8 members");
    assert_unreadable(LINE(.crews = "A//A/A/A"), "crews: a mob has 1 to 8 members");
    assert_unreadable(LINE(.crews = "A/A-/A/A/A"), "crews: 'A-' has a letter other than");
    assert_unreadable(LINE(.crews = "-/-/A/A/A"), "crews: a and b cannot both be wiped out");
}

TEST(a_wiped_out_mob_holds_nothing) {
    assert_unreadable(LINE(.crews = "A/A/-/A/A"), "wealth: mob c is wiped out");
    assert_unreadable(LINE(.crews = "A/A/-/A/A", .wealth = "1/1/0/1/1"),
                      "cities: mob c is wiped out");
}

TEST(a_city_is_a_value_from_1_to_255_and_an_owner) {
    assert_unreadable(LINE(.cities = "256a/1-/1-/1-/1-/1-/1-/1-/1-/1-"), "cities: '256' is not");
    assert_unreadable(LINE(.cities = "a/1-/1-/1-/1-/1-/1-/1-/1-/1-"), "cities: '' is not");
    assert_unreadable(LINE(.cities = "3/1-/1-/1-/1-/1-/1-/1-/1-/1-"), "cities: '3' must end in");
    assert_unreadable(LINE(.cities = "/1-/1-/1-/1-/1-/1-/1-/1-/1-"), "cities: '' must end in");
}

TEST(numbers_are_unsigned_and_within_their_limits) {
    assert_unreadable(LINE(.wealth = "1/1/1/1/500000001"), "wealth: '500000001' is not");
    assert_unreadable(LINE(.wealth = "+1/1/1/1/1"), "wealth: '+1' is not");
    assert_unreadable(LINE(.players = "30001,0,0,-/0,0,0,-"), "players: '30001' is not");
    assert_unreadable(LINE(.players = "0,30001,0,-/0,0,0,-"), "players: '30001' is not");
    assert_unreadable(LINE(.players = "0,0,0,-/0,0,30001,-"), "players: '30001' is not");
    assert_unreadable(LINE(.ply = "41"), "moves made: '41' is not a whole number from 0 to 40");
}

TEST(weapons_are_known_and_owned_once) {
    assert_unreadable(LINE(.players = "0,0,0,ss/0,0,0,-"), "players: the shotgun is owned twice");
    assert_unreadable(LINE(.players = "0,0,0,kb/0,0,0,b"), "players: the bat is owned twice");
    assert_unreadable(LINE(.players = "0,0,0,x/0,0,0,-"), "is not one of 'ksb'");
    assert_unreadable(LINE(.players = "0,0,0,/0,0,0,-"), "players: write '-' for no weapons");
}

TEST(heat_is_a_job_that_the_last_mover_can_have_done) {
    assert_unreadable(LINE(.heat = "steal:c"), "heat: must be '-' before the first move");
    assert_unreadable(LINE(.ply = "1", .heat = "attack:a"), "heat: a moved last");
    assert_unreadable(LINE(.ply = "2", .heat = "steal:b"), "heat: b moved last");
    assert_unreadable(LINE(.ply = "1", .heat = "attack:f"), "heat: 'attack:f' is not an attack");
}

TEST(a_position_at_every_limit_reads_and_writes_back) {
    const char *line = "UUUUUUUU/A/-/A/A 500000000/0/0/0/0 255a/1a/1-/1-/1-/1-/1-/1-/1-/255e "
                       "30000,30000,30000,ksb/0,0,0,- 40 steal:a";
    Position position = position_under(standard_rules(), line);
    assert_writes(line, write_position, standard_rules(), &position);
}

TEST(letter_case_and_spacing_in_a_position_do_not_matter) {
    Position position =
        POSITION(.crews = " \tssa/SSA/sua/SCC/CCCS  ", .ply = "1", .heat = "STEAL:C\r\n");
    assert_writes(LINE(.ply = "1", .heat = "steal:c"), write_position, standard_rules(), &position);
}

TEST(every_move_reads_back_from_its_name) {
    MoveSet moves = standard_rules()->tables.all_moves;
    assert_int_equal(moves_count(moves), 36);
    while (moves) {
        Move move = moves_take(&moves);
        assert_int_equal(move_of(move_name(standard_rules(), move)), move);
    }
    assert_string_equal(move_name(standard_rules(), MOVE_NONE), "none");
}

TEST(a_move_may_have_any_case_and_a_space_for_its_colon) {
    const char *forms[] = {"attack:c", "ATTACK:C", " attack c\n", "attack \t c", "attack : c"};
    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        assert_int_equal(move_of(forms[i]), MOVE_ATTACK + 2);
    }
}

TEST(anything_else_is_no_move) {
    const char *forms[] = {"",         ":",          "none",       "attack",     "attack:",
                           "attack:f", "attack:c:d", "attack c d", "attackc",    "rest:",
                           "rest:1",   "promote:0",  "promote:9",  "conquer:11", "eat:knife"};
    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        assert_int_equal(move_read(standard_rules(), span_of(forms[i])), MOVE_NONE);
    }
}

TEST(a_position_whose_income_could_overflow_is_refused) {
    Rules rules = *standard_rules();
    rules.city_income = 100000;
    rules_prepare(&rules);
    Position position;
    const char *cities = "255a/255b/255c/255d/255e/255-/255-/255-/255-/255-";
    assert_refuses("wealth", position_read, &rules, span_of(LINE(.cities = cities)), &position);
    assert_accepts(position_read, &rules, span_of(LINE(.cities = cities, .ply = "10")), &position);
}
