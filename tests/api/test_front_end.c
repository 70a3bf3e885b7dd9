/* What a front end reads: the state, offers, events and history. */
#include "helpers/games.h"
#include "helpers/positions.h"
#include "helpers/test.h"

TEST(the_state_has_named_mobs_players_and_cities) {
    ub_game *game = dealt(0);
    ub_state *board = NULL;
    assert_ok(ub_game_set_names(game, " Ann ", "Bob"));
    assert_ok(ub_game_play(game, "conquer:7"));
    assert_ok(ub_game_play(game, "attack:c"));
    assert_ok(ub_game_state(game, &board));
    ub_game_free(game);
    assert_int_equal(board->week, 2);
    assert_int_equal(board->weeks, 20);
    assert_string_equal(board->players[0].name, "Ann");
    assert_int_equal(board->players[0].score, 7);
    assert_int_equal(board->mob_count, 5);
    assert_int_equal(ub_mob_power(&board->mobs[1]), 4);
    assert_int_equal(board->heat[0], UB_NOT_HOT);
    assert_int_equal(board->heat[2], UB_SAFE_FROM_ATTACK);
    assert_int_equal(board->city_count, 10);
    assert_int_equal(board->cities[6].owner, 0);
    assert_int_equal(board->cities[7].owner, UB_NOBODY);
    assert_string_equal(board->cities[6].name, board->mobs[0].cities.items[1].name);
    ub_state_free(board);
}

TEST(an_offer_gives_the_cost_and_effect_or_else_the_obstacle) {
    ub_game *game = dealt(0);
    ub_offer *offer = NULL;
    assert_ok(ub_game_offer(game, UB_STEAL + 1, &offer));
    assert_int_equal(offer->kind, UB_STEAL);
    assert_int_equal(offer->cost.strength, 4);
    assert_int_equal(offer->effects.loot, 20000);
    assert_string_equal(offer->notation, "steal:b");
    assert_string_equal(offer->cost_text, "4 strength");
    assert_string_equal(offer->reason, "");
    ub_free(offer);
    assert_ok(ub_game_offer(game, UB_BUY + 2, &offer));
    assert_int_equal(offer->obstacle, UB_CANNOT_PAY);
    assert_int_equal(offer->cost.money, 400);
    assert_contains(offer->reason, "it costs 400 money and you have 100");
    ub_free(offer);
    assert_bad_argument(ub_game_offer(game, UB_BUY + 3, &offer));
    assert_bad_argument(ub_game_offer(game, UINT8_MAX, &offer));
    ub_game_free(game);
}

TEST(an_event_tells_what_happened) {
    ub_game *game = dealt(0);
    ub_offer *event = NULL;
    assert_ok(ub_game_set_position(game, LINE(.crews = "SSA/SSA/A/SCC/CCCS")));
    assert_ok(ub_game_play(game, "attack:c"));
    assert_ok(ub_game_play(game, "rest"));
    assert_ok(ub_game_event(game, 0, &event));
    assert_int_equal(event->side, UB_SIDE_A);
    assert_int_equal(event->effects.loser, 2);
    assert_true(event->effects.wiped_out);
    assert_int_equal(event->effects.loot, 39000);
    assert_int_equal(event->effects.points[0], ub_game_score(game, UB_SIDE_A) - 3);
    assert_contains(event->story, "Player a");
    ub_free(event);
    assert_bad_argument(ub_game_event(game, 2, &event));
    ub_game_free(game);
}

static void assert_numbers_match_state(const ub_game *game) {
    ub_state *board = NULL;
    ub_numbers numbers;
    assert_ok(ub_game_state(game, &board));
    assert_ok(ub_game_numbers(game, &numbers));
    for (size_t i = 0; i < board->mob_count; i++) {
        assert_int_equal(numbers.mobs[i].power, ub_mob_power(&board->mobs[i]));
        assert_int_equal(numbers.mobs[i].members, board->mobs[i].members.count);
        assert_int_equal(numbers.mobs[i].wealth, board->mobs[i].wealth);
        assert_int_equal(numbers.mobs[i].heat, board->heat[i]);
    }
    for (size_t i = 0; i < board->city_count; i++) {
        assert_int_equal(numbers.city_owners[i], board->cities[i].owner);
    }
    assert_int_equal(numbers.players[1].money, board->players[1].money);
    assert_int_equal(numbers.players[1].score, board->players[1].score);
    ub_state_free(board);
}

TEST(whole_games_are_played_by_number_and_taken_back) {
    for (uint32_t deal = 0; deal < 50; deal++) {
        ub_game *game = dealt(deal);
        char *lines[41];
        ub_move moves[UB_MOVE_LIMIT];
        size_t made = 0;
        for (size_t count = 0; (count = ub_game_legal_moves(game, moves)) > 0; made++) {
            size_t choice = (deal + made * 7) % count;
            const ub_move *history = NULL;
            assert_string_equal(ub_game_move_text(game, moves[choice]), ub_game_move(game, choice));
            assert_ok(ub_game_position(game, &lines[made]));
            assert_ok(ub_game_apply(game, moves[choice]));
            assert_int_equal(ub_game_history(game, &history), made + 1);
            assert_int_equal(history[made], moves[choice]);
            assert_numbers_match_state(game);
        }
        while (made-- > 0) {
            assert_ok(ub_game_undo(game));
            assert_prints(lines[made], ub_game_position, game);
            ub_free(lines[made]);
        }
        assert_bad_argument(ub_game_undo(game));
        ub_game_free(game);
    }
}

TEST(a_number_that_is_no_legal_move_is_refused) {
    ub_game *game = dealt(0);
    for (unsigned move = 0; move <= UINT8_MAX; move++) {
        if (move >= UB_MOVE_LIMIT || !(ub_game_legal_set(game) >> move & 1)) {
            assert_bad_argument(ub_game_apply(game, (ub_move)move));
        }
    }
    assert_int_equal(ub_game_history(game, NULL), 0);
    assert_null(ub_game_move_text(game, UINT8_MAX));
    ub_game_free(game);
}

TEST(null_pointers_are_refused_or_harmless) {
    ub_game *game = dealt(0);
    ub_move move = 0;
    assert_bad_argument(ub_game_state(game, NULL));
    assert_bad_argument(ub_game_numbers(NULL, &(ub_numbers){0}));
    assert_bad_argument(ub_game_offer(game, UB_REST, NULL));
    assert_bad_argument(ub_game_event(NULL, 0, &(ub_offer *){0}));
    assert_bad_argument(ub_game_read_move(game, NULL, &move));
    assert_bad_argument(ub_game_set_names(game, "Ann", NULL));
    assert_bad_argument(ub_game_apply(NULL, UB_REST));
    assert_bad_argument(ub_game_undo(NULL));
    assert_bad_argument(ub_game_result(game, &(char *){0}));
    assert_int_equal(ub_game_legal_moves(game, NULL), 0);
    assert_int_equal(ub_game_history(NULL, NULL), 0);
    ub_state_free(NULL);
    ub_game_free(game);
}
