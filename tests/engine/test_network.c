#include "engine/built_in.h"
#include "engine/weights.h"
#include "helpers/engines.h"
#include "helpers/positions.h"
#include "helpers/test.h"

#include <math.h>

static void assert_paths_agree(const Network *network) {
    LastPass last = {0};
    Random random = {1};
    for (unsigned i = 0; i < 2000; i++) {
        Position position = position_after(&network->rules, &random, i % 40);
        Inputs inputs;
        describe_position(&network->rules, &network->layout, &position, &inputs);
        const Row *output = &network->outputs[i % AIMS][inputs.phase];
        int plain = forward_portable(network->rows, output, &inputs);
        assert_int_equal(forward_vectors(network->rows, output, &inputs), plain);
        assert_int_equal(forward_by_changes(network->rows, output, &inputs, &last), plain);
        assert_int_equal(fastest_forward()(network->rows, output, &inputs), plain);
    }
}

TEST(every_path_gives_the_same_bits) {
    assert_paths_agree(standard_network());
}

TEST(the_paths_agree_even_when_sums_wrap) {
    Network *network = network_new(standard_rules());
    Random random = {2};
    for (unsigned row = 0; row < network->layout.row_count; row++) {
        for (unsigned unit = 0; unit < HIDDEN_UNITS; unit++) {
            network->rows[row].units[unit] = (int16_t)random_next(&random);
            network->outputs[row % AIMS][row % PHASES].units[unit] = (int16_t)random_next(&random);
        }
    }
    assert_paths_agree(network);
    network_free(network);
}

TEST(inputs_stay_in_their_rows_at_the_limits_of_the_notation) {
    const Network *network = standard_network();
    Position position =
        POSITION(.crews = "UUUUUUUU/A/UUUUUUUU/A/CCCS", .wealth = "500000000/0/500000000/0/1",
                 .cities = "255a/255a/255c/1d/255a/255-/255-/1-/255-/255-",
                 .players = "30000,30000,30000,ksb/0,0,0,-", .ply = "39", .heat = "steal:c");
    Inputs inputs;
    describe_position(&network->rules, &network->layout, &position, &inputs);
    for (unsigned i = 0; i < inputs.flag_count; i++) {
        assert_in_range(inputs.flags[i], 0, network->layout.first_amount_row - 1);
    }
    for (unsigned i = 0; i < inputs.amount_count; i++) {
        assert_in_range(inputs.amount_rows[i], network->layout.first_amount_row,
                        network->layout.row_count - 1);
    }
    assert_true(evaluate(network, &position) < -2 * SCORE_ONE);
}

TEST(a_lead_is_worth_more_than_a_deficit) {
    Position ahead = POSITION(.players = "6,100,13,-/6,200,3,-", .ply = "20");
    Position behind = POSITION(.players = "6,100,3,-/6,200,13,-", .ply = "20");
    assert_true(evaluate(standard_network(), &ahead) > 0);
    assert_true(evaluate(standard_network(), &behind) < 0);
    int gap = evaluate_for(standard_network(), &ahead, FOR_POINTS) -
              evaluate_for(standard_network(), &behind, FOR_POINTS);
    assert_in_range(gap, 17 * SCORE_POINT, 23 * SCORE_POINT);
}

TEST(a_finished_game_scores_its_margin) {
    Position position = POSITION(.players = "6,100,3,-/6,200,10,-", .ply = "40");
    assert_int_equal(evaluate(standard_network(), &position), -(SCORE_WON + 7));
}

TEST(weights_are_written_as_they_were_read) {
    Text bytes = {0};
    network_write(standard_network(), &bytes);
    assert_int_equal(bytes.length, built_in_weights[0].size);
    assert_memory_equal(bytes.data, built_in_weights[0].bytes, bytes.length);
    text_free(&bytes);
}

TEST(damaged_or_foreign_weights_are_refused) {
    Text bytes = {0};
    network_write(standard_network(), &bytes);
    Rules other = *standard_rules();
    other.wage++;
    Network *foreign = network_new(&other);
    Network *network = network_new(standard_rules());
    assert_false(network_read(foreign, (Span){bytes.data, bytes.length}));
    assert_false(network_read(network, (Span){bytes.data, bytes.length - 1}));
    for (size_t at = 0; at < bytes.length; at += bytes.length / 9) {
        bytes.data[at] ^= 1;
        assert_false(network_read(network, (Span){bytes.data, bytes.length}));
        bytes.data[at] ^= 1;
    }
    assert_true(network_read(network, (Span){bytes.data, bytes.length}));
    network_free(network);
    network_free(foreign);
    text_free(&bytes);
}

TEST(chances_follow_the_logistic_curve) {
    for (int tenths = -400; tenths <= 400; tenths++) {
        float log_odds = (float)tenths / 10;
        assert_true(fabs(chance_of(log_odds) - 1 / (1 + exp(-(double)log_odds))) < 1e-5);
    }
}
