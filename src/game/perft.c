#include "game/perft.h"

#include "game/play.h"

uint64_t perft(const Rules *rules, const Position *position, unsigned depth) {
    if (depth == 0) {
        return 1;
    }
    MoveSet moves = legal_moves(rules, position);
    if (depth == 1) {
        return moves_count(moves);
    }
    uint64_t count = 0;
    while (moves) {
        Position next = *position;
        play_move(rules, &next, moves_take(&moves));
        count += perft(rules, &next, depth - 1);
    }
    return count;
}
