/* Which true thing a headline says, and what a review makes of a game. test_claims.c checks that
 * every clause is true. */
#include "coach/grade.h"
#include "coach/purpose.h"
#include "coach/scenes.h"
#include "coach/summary.h"
#include "coach/trial.h"
#include "game/legal.h"
#include "helpers/headlines.h"
#include "helpers/positions.h"
#include "helpers/reviews.h"
#include "helpers/test.h"
#include "words/targets.h"

static Forecast forecast_of(Position position, const char *moves) {
    Record record = game_from(position, moves);
    return forecast_of_moves(standard_rules(), &position, record.moves, record.move_count);
}

static Headline headline_at(Table *table, int reader, const char *better, const char *worse,
                            float cost) {
    Forecast lines[] = {forecast_of(table->position, better), forecast_of(table->position, worse)};
    Dilemma dilemma = dilemma_of(table, &(Results){0}, &lines[0], &lines[1], reader);
    return mistake_headline(&dilemma, cost);
}

static void assert_says(int reader, const char *better, const char *worse, float cost, Theme theme,
                        const char *expected) {
    Table table = table_of(POSITION(0));
    Headline headline = headline_at(&table, reader, better, worse, cost);
    assert_string_equal(headline.text, expected);
    assert_int_equal(headline.theme, theme);
    table_free(&table);
}

TEST(a_prize_explains_a_mistake_only_if_it_is_half_of_the_cost) {
    assert_says(0, "conquer:7 rest", "rest conquer:7", 8, THEME_CITY,
                "Resting lets your rival take Austin, worth 4 points. Conquer Austin instead: it "
                "also pays 4,000 wealth a week.");
    assert_says(0, "conquer:7 rest", "rest conquer:7", 20, THEME_CITY,
                "Resting scores nothing now. Conquer Austin instead, for the long run: it scores 4 "
                "points and pays 4,000 wealth a week.");
}

TEST(the_computer_is_never_you) {
    assert_says(1, "conquer:7 rest", "rest conquer:7", 8, THEME_CITY,
                "Resting lets you take Austin, worth 4 points. Better was to conquer Austin: it "
                "also pays 4,000 wealth a week.");
}

TEST(the_longest_names_still_fit) {
    Table table = table_of(POSITION(0));
    table.cast.city_names[6] = "a b c d e f g h i j k l";
    for (int reader = 0; reader < PLAYERS; reader++) {
        Headline headline = headline_at(&table, reader, "conquer:7 rest", "rest conquer:7", 8);
        assert_in_range(count_words(headline.text), 1, MOST_HEADLINE_WORDS);
        assert_contains(headline.text, "onquer a b c d e f g h i j k l");
    }
    table_free(&table);
}

static Review quick_review(const Record *record) {
    Coach coach = quick_coach();
    return review_of(&coach, record);
}

static Record resigned(Record record, unsigned loser) {
    record.ending = RESIGNED;
    record.winner = (int)(loser ^ 1);
    return record;
}

static const Mistake *turning_point_at(const Review *review, const Record *record, unsigned level_a,
                                       unsigned level_b) {
    Chances chances = chances_in(record, &review->evaluation,
                                 (Level[]){whole_level(level_a), whole_level(level_b)});
    return turning_point(review, record, &chances);
}

/* The last attack costs most points, since it is a wipe-out, but the game was lost by then. */
TEST(the_turning_point_is_where_the_chance_went_even_against_a_far_stronger_rival) {
    Record record = game_from(
        POSITION(0), "attack:e recruit rest recruit attack:e promote:3 eat:apple rest attack:e");
    Review review = quick_review(&record);
    assert_true(points_lost(&review.evaluation, 8) > points_lost(&review.evaluation, 0));
    assert_int_equal(turning_point_at(&review, &record, 2, 2)->index, 0);
    assert_int_equal(turning_point_at(&review, &record, 1, 6)->index, 0);
    assert_writes("Player a was wiped out in week 5. The mob was down to one member, and attacked "
                  "with 2 power against 11.",
                  write_how_lost, &record);
}

TEST(a_player_who_resigns_while_ahead_has_no_turning_point) {
    Record played = game_from(POSITION(0), "rest attack:e");
    for (unsigned loser = 0; loser < PLAYERS; loser++) {
        Record record = resigned(played, loser);
        Review review = quick_review(&record);
        assert_int_equal(turning_point_at(&review, &record, 2, 2) != NULL, loser == 1);
    }
}

TEST(the_summary_names_the_widest_gap) {
    Record record = game_from(POSITION(.ply = "38"), "rest conquer:7");
    assert_writes("Player a lost by 4 points, 3 to 7. The biggest gap came from the free cities, "
                  "where Player b scored 4 to 0.",
                  write_how_lost, &record);
}

TEST(a_game_that_was_lost_from_its_start_is_blamed_on_no_move) {
    Record record =
        game_from(POSITION(.ply = "38", .players = "6,100,3,-/6,200,70,-"), "rest conquer:7");
    Review review = quick_review(&record);
    assert_null(turning_point_at(&review, &record, 2, 2));
    assert_writes("Player a lost by 71 points, 3 to 74. Player b began the game 67 points ahead.",
                  write_how_lost, &record);
}

TEST(grades_follow_the_cost) {
    Position start =
        POSITION(.ply = "38", .players = "6,100,30,-/0,0,3,-", .wealth = "70000/0/0/0/0");
    static const struct {
        const char *move;
        Grade grade;
    } cases[] = {{"conquer:6", GRADE_BEST},
                 {"conquer:8", GRADE_GOOD},
                 {"conquer:7", GRADE_MISTAKE},
                 {"rest", GRADE_BLUNDER}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Record game = game_from(start, cases[i].move);
        Review review = quick_review(&game);
        assert_int_equal(grade_of_move(&review, &game, 0), cases[i].grade);
    }
}

TEST(a_try_is_judged_in_few_words_that_do_not_give_the_answer_away) {
    Coach coach = quick_coach();
    Record record = game_from(POSITION(0), "attack:e");
    Review review = quick_review(&record);
    Table table = table_of(record.start);
    for (MoveSet moves = legal_moves(standard_rules(), &record.start); moves;) {
        Text verdict = {0};
        Trial trial =
            try_move(&coach, &record, &review.evaluation, 0, moves_take(&moves), &verdict);
        const char *headline = trial.explanation.headline.text;
        assert_in_range(count_words(headline), 4, MOST_HEADLINE_WORDS);
        assert_null(strstr(headline, "instead"));
        Prize marked = trial.explanation.headline.prize;
        assert_true(marked.kind != PRIZE_GANG || trial.result == TRIED_BEST ||
                    strstr(headline, THE_MOB(&table, marked.index)));
        assert_int_equal(strstr(headline, "Found it") != NULL, trial.result == TRIED_BEST);
        text_free(&verdict);
    }
    table_free(&table);
}

static bool add_scene(void *text, const Scene *scene) {
    text_addf(text, "%s: %s %s\n", scene->title, scene->caption,
              scene->outcome ? scene->outcome : "");
    return true;
}

TEST(two_lines_that_end_close_together_still_end_differently) {
    Record record = game_from(POSITION(0), "");
    Forecast lines[] = {forecast_of(record.start, "rest recruit rest conquer:7"),
                        forecast_of(record.start, "conquer:7 rest")};
    Explanation explanation = {.headline.prize = {PRIZE_CITY, 6}};
    explanation_add_line(&explanation, "One", &lines[0], &(Outlook){.lead = -2.3F});
    explanation_add_line(&explanation, "Two", &lines[1], &(Outlook){.lead = -1.8F});
    assert_writes("At stake: 4 points for conquering Austin. \n"
                  "One: Week 1: you rested (+2 strength). \n"
                  "One: Week 2: your rival conquered Austin (+4). Expect a win for your rival by "
                  "about 2.3 points.\n"
                  "Two: Week 1: you conquered Austin (+4). \n"
                  "Two: Week 1: your rival rested (+2 strength). Expect a win for your rival by "
                  "about 1.8 points.\n",
                  visit_scenes, &record, 0, &explanation, add_scene);
}

TEST(a_lead_as_wide_as_a_wipe_out_is_not_called_one) {
    Coach coach = quick_coach();
    Position ahead = POSITION(.ply = "39", .players = "6,100,53,-/0,0,3,-", .wealth = "0/0/0/0/0");
    Outlook wide = outlook_after(&coach, &ahead, MOVE_REST);
    assert_int_equal(wide.lead, -WIPE_OUT_POINTS);
    Position fatal = POSITION(.crews = "A/SSA/SUA/SCC/CCCS");
    Outlook wiped_out = outlook_after(&coach, &fatal, move_of("attack:e"));
    Record record = game_from(POSITION(0), "");
    Forecast line = forecast_of(record.start, "rest");
    Explanation explanation = {0};
    explanation_add_line(&explanation, "One", &line, &wide);
    explanation_add_line(&explanation, "Two", &line, &wiped_out);
    assert_writes(
        "One: Week 1: you rested (+2 strength). Expect a win for your rival by about 50 points.\n"
        "Two: Week 1: you rested (+2 strength). Expect a win for your rival by a wipe-out.\n",
        visit_scenes, &record, 0, &explanation, add_scene);
}

TEST(a_try_is_judged_the_same_however_wide_the_lead) {
    static const char *const players[] = {"6,100,30,-/0,0,3,-", "6,100,90,-/0,0,3,-"};
    Coach coach = quick_coach();
    for (size_t i = 0; i < COUNT_OF(players); i++) {
        Record game = game_from(
            POSITION(.ply = "38", .players = players[i], .wealth = "70000/0/0/0/0"), "conquer:7");
        Review review = quick_review(&game);
        Text verdict = {0};
        assert_int_equal(try_move(&coach, &game, &review.evaluation, 0, MOVE_REST, &verdict).result,
                         TRIED_WORSE);
        text_free(&verdict);
    }
}

TEST(a_gang_is_at_stake_only_while_there_is_time_to_outgrow_it_and_wipe_it_out) {
    Explanation explanation = {.headline.prize = {PRIZE_GANG, 2}};
    Record early = game_from(POSITION(.ply = "28"), "");
    assert_writes("At stake: 16 points for wiping out the Night Owls. \n", visit_scenes, &early, 0,
                  &explanation, add_scene);
    Record late = game_from(POSITION(.ply = "30"), "");
    assert_writes("At stake: Each win against the Night Owls scores. \n", visit_scenes, &late, 0,
                  &explanation, add_scene);
}

TEST(power_that_both_moves_gain_is_no_reason_to_prefer_one) {
    Table table = table_of(POSITION(0));
    Forecast lines[] = {forecast_of(table.position, "recruit"),
                        forecast_of(table.position, "promote:3")};
    Dilemma dilemma = dilemma_of(&table, &(Results){0}, &lines[0], &lines[1], 0);
    assert_string_equal(purpose_of_surviving(&dilemma).why.text,
                        "an extra member keeps the mob alive longer");
    table_free(&table);
}
