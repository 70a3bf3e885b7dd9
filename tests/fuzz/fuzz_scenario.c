#include "engine/opening.h"
#include "fuzz.h"
#include "game/play.h"
#include "game/rules_hash.h"
#include "scenario/scenario.h"
#include "support/random.h"

#include <stdlib.h>

static void play_at_random(const Rules *rules, Random random) {
    Network *network = network_new(rules);
    Line opening;
    Position position = open_game(rules, (uint32_t)random_next(&random), &opening);
    exercise_position(rules, &position);
    while (!position_is_over(&position)) {
        require(evaluate(network, &position) == 0);
        MoveSet moves = legal_moves(rules, &position);
        play_move(rules, &position, moves_nth(moves, random_below(&random, moves_count(moves))));
    }
    exercise_position(rules, &position);
    network_free(network);
}

void fuzz(Span input) {
    static Rules rules;
    static Rules again;
    Error error;
    if (!scenario_parse(input, &rules, &error)) {
        require_sound(&error);
        return;
    }
    Text written = {0};
    write_scenario(&rules, &written);
    require(scenario_parse(span_of(text_string(&written)), &again, &error));
    require(rules_hash(&again) == rules_hash(&rules));
    text_free(&written);
    play_at_random(&rules, (Random){span_hash(input)});
}
