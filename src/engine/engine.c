#include "engine/engine.h"

#include "game/play.h"
#include "support/random.h"

enum { WIN = 1000000 };

static int worth(const Rules *rules, const Position *position, unsigned player) {
    const Mob *mob = &position->mobs[player];
    const Player *own = &position->players[player];
    unsigned weeks = weeks_left(rules, position);
    uint32_t wealth = mob->wealth + mob_income(rules, mob) * weeks;
    return (int)(own->score * 100 + wealth / 250 + (mob->power * 6U + own->strength) * weeks);
}

static int search(const Rules *rules, const Position *position, unsigned depth, int alpha, int beta,
                  Move *best) {
    unsigned mover = position_mover(position);
    if (position_is_over(position)) {
        return position_winner(position) == (int)mover ? WIN : -WIN;
    }
    if (depth == 0) {
        return worth(rules, position, mover) - worth(rules, position, mover ^ 1);
    }
    for (MoveSet moves = legal_moves(rules, position); moves && alpha < beta;) {
        Move move = moves_take(&moves);
        Move reply = MOVE_NONE;
        Position next = *position;
        play_move(rules, &next, move);
        int value = -search(rules, &next, depth - 1, -beta, -alpha, &reply);
        if (value > alpha) {
            alpha = value;
            *best = move;
        }
    }
    return alpha;
}

Move engine_move(const Rules *rules, const Position *position, unsigned level) {
    Random random =
        random_stream(position->mobs[0].wealth + position->mobs[1].wealth, position->ply);
    if (level == 1 || (level == 2 && random_below(&random, 2))) {
        MoveSet moves = legal_moves(rules, position);
        moves &= ~losing_attacks(position, moves);
        return moves_nth(moves, random_below(&random, moves_count(moves)));
    }
    Move best = MOVE_REST;
    search(rules, position, level, -WIN - 1, WIN + 1, &best);
    return best;
}
