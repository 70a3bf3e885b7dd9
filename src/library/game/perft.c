#include "game/perft.h"

#include "game/play.h"

/* The moves of the last ply are counted without being played. */
HOT_INLINE uint64_t count_two_plies_for(const Rules *rules, const Position *position,
                                        unsigned mover) {
    uint64_t count = 0;
    for (MoveSet moves = legal_moves_for(rules, position, mover); moves;) {
        Position next = *position;
        play_move_for(rules, &next, moves_take(&moves), mover);
        count += moves_count(legal_moves_for(rules, &next, mover ^ 1));
    }
    return count;
}

/* Nearly all the work is in the last two plies. A constant mover lets the compiler specialise that
 * code for each player. */
FOR_EACH_CPU static uint64_t count_two_plies(const Rules *rules, const Position *position) {
    return position_mover(position) == 0 ? count_two_plies_for(rules, position, 0)
                                         : count_two_plies_for(rules, position, 1);
}

uint64_t perft(const Rules *rules, const Position *position, unsigned depth) {
    if (depth == 0) {
        return 1;
    }
    uint64_t count = 0;
    for (MoveSet moves = legal_moves(rules, position); moves;) {
        Position next = *position;
        play_move(rules, &next, moves_take(&moves));
        count += depth == 3 ? count_two_plies(rules, &next) : perft(rules, &next, depth - 1);
    }
    return count;
}
