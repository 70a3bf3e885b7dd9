#include "engine/opening.h"

#include "engine/candidates.h"
#include "game/deal.h"
#include "game/play.h"
#include "support/random.h"

enum { OPENING_WEEKS = 2 };

Position open_game(const Rules *rules, uint32_t deal, Line *opening) {
    Position position = deal_position(rules, deal);
    Random random = random_stream(deal, 1);
    unsigned weeks = !has_one_start(rules)              ? 0
                     : rules->weeks > 2 * OPENING_WEEKS ? OPENING_WEEKS
                                                        : rules->weeks / 2;
    for (opening->length = 0; opening->length < PLAYERS * weeks; opening->length++) {
        /* Attacks are left out, so that a random move cannot end the game or cost a member. */
        MoveSet moves =
            sensible_moves(&position, legal_moves(rules, &position)) & ~moves_of_kind(ATTACK);
        Move move = moves_nth(moves, random_below(&random, moves_count(moves)));
        opening->moves[opening->length] = (uint8_t)move;
        play_move(rules, &position, move);
    }
    return position;
}
