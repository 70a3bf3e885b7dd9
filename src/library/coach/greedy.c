#include "coach/greedy.h"

MoveSet best_by(Measure *measure, const Rules *rules, const Position *position, MoveSet moves) {
    MoveSet best = 0;
    int64_t most = INT64_MIN;
    while (moves) {
        Move move = moves_take(&moves);
        Outcome outcome = move_outcome(rules, position, move);
        int64_t value = measure(rules, &outcome);
        best = value > most ? move_bit(move) : value == most ? best | move_bit(move) : best;
        most = value > most ? value : most;
    }
    return best;
}

int64_t points_gained(const Rules *rules, const Outcome *outcome) {
    (void)rules;
    return outcome->points[outcome->mover];
}
