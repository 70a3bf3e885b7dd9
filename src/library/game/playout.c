#include "game/playout.h"

#include "game/play.h"
#include "support/random.h"

HOT_INLINE bool play_at_random(const Rules *rules, Position *position, Random *random,
                               unsigned mover) {
    MoveSet moves = legal_moves_for(rules, position, mover);
    play_move_for(rules, position, moves_nth(moves, random_below(random, moves_count(moves))),
                  mover);
    return !position_is_over(position);
}

/* Plays to the end. Mob a must be the one to move. */
FOR_EACH_CPU static Playout play_weeks(const Rules *rules, Position position, Random random) {
    while (play_at_random(rules, &position, &random, 0) &&
           play_at_random(rules, &position, &random, 1)) {
    }
    return (Playout){position_leader(&position), position.ply};
}

Playout play_out_at_random(const Rules *rules, const Position *start, uint64_t seed) {
    Position position = *start;
    Random random = {seed};
    bool goes_on = !position_is_over(start) &&
                   (position_mover(start) == 0 || play_at_random(rules, &position, &random, 1));
    return goes_on ? play_weeks(rules, position, random)
                   : (Playout){position_leader(&position), position.ply};
}
