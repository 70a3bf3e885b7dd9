#include "engine/train.h"
#include "engine/weights.h"
#include "game/deal.h"
#include "game/play.h"
#include "helpers/engines.h"
#include "helpers/positions.h"
#include "helpers/test.h"
#include "system/threads.h"

static Network *trained(const Rules *rules, Training training) {
    Network *network = network_new(rules);
    assert_ok(train(network, &training));
    return network;
}

static uint64_t hash_of_training(Training training) {
    Network *network = trained(standard_rules(), training);
    Text bytes = {0};
    network_write(network, &bytes);
    uint64_t hash = span_hash((Span){bytes.data, bytes.length});
    text_free(&bytes);
    network_free(network);
    return hash;
}

/* The pinned hash holds the trainer to the built-in weights, on every compiler and thread count. */
TEST(the_seed_alone_decides_the_weights) {
    const uint64_t pinned = 0x06A069AB4547A7A6U;
    ThreadRunner threads = thread_runner(3);
    assert_int_equal(hash_of_training((Training){.seed = 1, .games = 600, .searched_games = 1}),
                     pinned);
    assert_int_equal(hash_of_training((Training){
                         .seed = 1, .games = 600, .searched_games = 1, .runner = &threads.runner}),
                     pinned);
    assert_int_not_equal(hash_of_training((Training){.seed = 2, .games = 600, .searched_games = 1}),
                         pinned);
}

TEST(a_little_training_on_other_rules_beats_none) {
    Rules rules = *standard_rules();
    rules.weeks = 8;
    rules.city_price = 4000;
    rules.weapon_count = 1;
    rules_prepare(&rules);
    Network *networks[PLAYERS] = {trained(&rules, (Training){.games = 4000}),
                                  trained(&rules, (Training){.games = 1})};
    assert_int_not_equal(networks[0]->layout.row_count, standard_network()->layout.row_count);
    unsigned wins = 0;
    for (unsigned game = 0; game < 100; game++) {
        Position position = deal_position(&rules, game / 2);
        while (!position_is_over(&position)) {
            const Network *network = networks[(position.ply ^ game) & 1];
            play_move(&rules, &position,
                      search_position(shared_search(), network, &position, &(Limits){.depth = 1})
                          .line.moves[0]);
        }
        wins += position_winner(&position) == (int)(game & 1);
    }
    assert_in_range(wins, 70, 100);
    free(networks[0]);
    free(networks[1]);
}
