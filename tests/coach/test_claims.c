/* Every sentence of many reviews and hints is true. A quick search gives poorer lines than a real
 * one, and the claims must hold for any lines. */
#include "coach/hint.h"
#include "coach/trial.h"
#include "engine/levels.h"
#include "game/danger.h"
#include "game/play.h"
#include "helpers/claims.h"
#include "helpers/engines.h"
#include "helpers/headlines.h"
#include "helpers/oracle.h"
#include "helpers/positions.h"
#include "helpers/scenarios.h"
#include "helpers/test.h"

/* Between levels 1 to 3, with some moves at random. */
static Record careless_game(const Network *network, uint32_t deal) {
    const Rules *rules = &network->rules;
    Record record = record_new(rules, deal);
    Random random = random_stream(deal, 0);
    unsigned carelessness = random_below(&random, 40);
    record.players[deal % PLAYERS].kind = deal % 3 == 0 ? SEAT_PERSON : SEAT_COMPUTER;
    for (Position position = record.start; !position_is_over(&position);) {
        MoveSet legal = legal_moves(rules, &position);
        Move move = random_below(&random, 100) < carelessness
                        ? moves_nth(legal, random_below(&random, moves_count(legal)))
                        : search_at_level(shared_search(), network, &position,
                                          whole_level(1 + deal % 3), NULL)
                              .line.moves[0];
        play_move(rules, &position, move);
        record_add(&record, move, &position);
    }
    return record;
}

/* An attack that loses is advised only for its heat, or if a proof leaves no other kind of move. */
static void assert_has_purpose(const Rules *rules, const Position *position, const Results *results,
                               Move move) {
    MoveSet best = moves_with_best_result(results, legal_moves(rules, position));
    Position rested = after_move(rules, *position, MOVE_REST);
    MoveSet threats = winning_attacks(&rested, legal_moves(rules, &rested));
    bool shields_own_mob = moves_have(threats, MOVE_ATTACK + position_mover(position));
    assert_true(!losing_attacks(position, move_bit(move)) ||
                losing_attacks(position, best) == best || moves_have(threats, move) ||
                (shields_own_mob && is_ending(rules, position)));
}

static void check_hint(const Network *network, const Record *record, unsigned count) {
    Coach coach = {shared_search(), network, 150};
    Table table;
    Text reason = {0};
    assert_ok(record_table(record, count, &table));
    Hint hint = find_hint(&coach, &table, &reason);
    Comparison lines = hint.lines;
    assert_int_equal(hint.explanation.lines[0].moves[0], lines.better.moves[0]);
    assert_hint_is_true(&table, &hint.explanation);
    assert_reason_is_true(&table, &lines, (int)record_mover(record, count), text_string(&reason));
    if (losing_attacks(&table.position, move_bit(lines.better.moves[0]))) {
        assert_contains(text_string(&reason), "and gives up");
        assert_true(strstr(text_string(&reason), "the heat prevents it") ||
                    strstr(text_string(&reason), "wins the game"));
    }
    text_free(&reason);
    table_free(&table);
}

static bool lists(const Review *review, unsigned index) {
    for (unsigned i = 0; i < review->mistake_count; i++) {
        if (review->mistakes[i].index == index) {
            return true;
        }
    }
    return false;
}

static void assert_lists_the_fatal_move(const Record *record, const Review *review) {
    Position end = record_position(record, record->move_count);
    if (position_has_wipe_out(&end)) {
        unsigned last = record->move_count - 1 -
                        (record_mover(record, record->move_count - 1) == (unsigned)record->winner);
        Position position = record_position(record, last);
        assert_true(lists(review, last) || !avoidably_fatal_moves(record->rules, &position));
    }
}

/* A retry with an attack that loses is praised only for a proof or a gain of several points. */
static void check_lost_fight(const Coach *coach, const Record *record, const Evaluation *evaluation,
                             unsigned index) {
    Position position = record_position(record, index);
    MoveSet attacks = losing_attacks(&position, legal_moves(record->rules, &position)) &
                      ~move_bit(best_move(evaluation, index)) & ~evaluation->results[index].wins;
    if (attacks) {
        Text verdict = {0};
        Trial trial = try_move(coach, record, evaluation, index, moves_take(&attacks), &verdict);
        assert_true(trial.result <= TRIED_SAME ||
                    points_lost(evaluation, index) - trial.points_lost > 2.9F * evaluation->point);
        text_free(&verdict);
    }
}

static void check_trial(const Coach *coach, const Record *record, const Evaluation *evaluation,
                        const Mistake *mistake, const Table *table) {
    MoveSet legal = legal_moves(record->rules, &table->position);
    Move move = moves_nth(legal, (record->deal + mistake->index) % moves_count(legal));
    Text verdict = {0};
    Trial trial = try_move(coach, record, evaluation, mistake->index, move, &verdict);
    assert_int_equal(trial.explanation.lines[0].moves[0], move);
    assert_trial_is_true(table, &trial, &mistake->explanation.lines[1]);
    text_free(&verdict);
}

static void check_review(const Network *network, const Record *record) {
    Coach coach = review_coach(shared_search(), network, 2000);
    Review review;
    assert_accepts(review_game, &coach, record, (Progress){0}, &review);
    for (unsigned index = 0; index < record->move_count; index++) {
        assert_true(points_lost(&review.evaluation, index) >= 0);
        if (index == record->deal % record->move_count) {
            check_lost_fight(&coach, record, &review.evaluation, index);
        }
    }
    for (const Mistake *mistake = review.mistakes; mistake < review.mistakes + review.mistake_count;
         mistake++) {
        Table table;
        assert_ok(record_table(record, mistake->index, &table));
        assert_int_equal(mistake->lines.worse.moves[0], record->moves[mistake->index]);
        assert_int_equal(mistake->lines.better.moves[0],
                         best_move(&review.evaluation, mistake->index));
        assert_int_not_equal(mistake->lines.better.moves[0], mistake->lines.worse.moves[0]);
        assert_has_purpose(record->rules, &table.position,
                           &review.evaluation.results[mistake->index],
                           mistake->lines.better.moves[0]);
        assert_reason_is_true(&table, &mistake->lines,
                              reader_of(record, record_mover(record, mistake->index)),
                              mistake->reason);
        assert_int_equal(mistake->explanation.lines[1].moves[0], mistake->lines.better.moves[0]);
        assert_mistake_is_true(&table, &mistake->explanation,
                               points_lost(&review.evaluation, mistake->index));
        check_trial(&coach, record, &review.evaluation, mistake, &table);
        table_free(&table);
    }
    assert_lists_the_fatal_move(record, &review);
}

static void check_games(const Network *network, uint32_t games) {
    for (uint32_t deal = 0; deal < games; deal++) {
        Record record = careless_game(network, deal);
        check_review(network, &record);
        check_hint(network, &record, deal % record.move_count);
        check_hint(network, &record, record.move_count - 1 - deal / 2 % record.move_count);
    }
}

TEST(every_claim_holds_in_the_standard_game) {
    check_games(standard_network(), 500);
    /* Games seldom come to a position in which only rest is of any use. */
    Record broke = record_new(standard_rules(), 0);
    Position start = POSITION(.wealth = "0/0/0/0/0", .players = "0,0,3,-/0,0,3,-");
    record_restart(&broke, &start);
    check_hint(standard_network(), &broke, 0);
    for (unsigned kind = 0; kind < CLAIM_KINDS; kind++) {
        assert_in_range(claims_checked[kind], 1, UINT32_MAX);
    }
    assert_in_range(clauses_checked(), 100, UINT32_MAX);
}

/* The network is left blank, which gives the oddest lines of all. */
static void check_rules(const Rules *rules) {
    Network *network = network_new(rules);
    check_games(network, 40);
    network_free(network);
}

TEST(every_claim_holds_under_other_rules) {
    static const char *const scenarios[] = {"quick", "classic"};
    for (size_t i = 0; i < COUNT_OF(scenarios); i++) {
        Rules rules;
        assert_accepts(scenario_load, scenarios[i], &rules);
        check_rules(&rules);
    }
    check_rules(rules_of("'rules': {'heat': false}, 'weapons': {'club': {'price': 100, 'effect': "
                         "'city_price_percent', 'amount': 40}}"));
}
