#include "helpers/engines.h"

#include "engine/candidates.h"
#include "engine/weights.h"
#include "game/deal.h"
#include "game/play.h"
#include "helpers/test.h"

const Network *standard_network(void) {
    static Network *network;
    network = network ? network : network_standard();
    assert_non_null(network);
    return network;
}

Search *shared_search(void) {
    static Search *search;
    search = search ? search : search_new();
    assert_non_null(search);
    return search;
}

Position position_after(const Rules *rules, Random *random, unsigned plies) {
    Position position = {0};
    while (position_is_over(&position)) {
        position = deal_position(rules, (uint32_t)random_next(random));
        while (position.ply < plies && !position_is_over(&position)) {
            MoveSet moves = sensible_moves(&position, legal_moves(rules, &position));
            play_move(rules, &position, moves_nth(moves, random_below(random, moves_count(moves))));
        }
    }
    return position;
}
