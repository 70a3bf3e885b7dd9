/* Plain alpha-beta: no table and no pruning. Moves go in order of the network's opinion, except on
 * the last two plies, where the last move that caused a cut goes first. */
#include "baseline.h"
#include "game/play.h"
#include "system/clock.h"

enum { WIN = 1000 };

typedef struct {
    const Rules *rules;
    const Baseline *baseline;
    double deadline;
    bool late;
    Move killers[MAX_PLIES + 1];
} Search;

static float leaf_value(const Search *search, const Position *position) {
    if (position_is_over(position)) {
        return position_winner(position) == (int)position_mover(position) ? WIN : -WIN;
    }
    return baseline_evaluate(search->rules, search->baseline, position);
}

static unsigned order_moves(const Search *search, const Position *position, unsigned depth,
                            Move *moves) {
    float keys[MOVE_COUNT];
    unsigned count = 0;
    for (MoveSet legal = legal_moves(search->rules, position); legal; count++) {
        Move move = moves_take(&legal);
        float key = (float)(move == search->killers[position->ply]);
        if (depth > 2) {
            Position next = *position;
            play_move(search->rules, &next, move);
            key = -leaf_value(search, &next);
        }
        unsigned slot = count;
        for (; slot > 0 && keys[slot - 1] < key; slot--) {
            keys[slot] = keys[slot - 1];
            moves[slot] = moves[slot - 1];
        }
        keys[slot] = key;
        moves[slot] = move;
    }
    return count;
}

static float alpha_beta(Search *search, const Position *position, unsigned depth, float alpha,
                        float beta, Move *best) {
    if (depth == 0 || position_is_over(position)) {
        return leaf_value(search, position);
    }
    search->late =
        search->late || (depth > 2 && search->deadline > 0 && clock_seconds() > search->deadline);
    Move moves[MOVE_COUNT];
    unsigned count = order_moves(search, position, depth, moves);
    for (unsigned i = 0; i < count && alpha < beta && !search->late; i++) {
        Move reply = MOVE_NONE;
        Position next = *position;
        play_move(search->rules, &next, moves[i]);
        float value = -alpha_beta(search, &next, depth - 1, -beta, -alpha, &reply);
        if (value > alpha) {
            alpha = value;
            *best = search->killers[position->ply] = moves[i];
        }
    }
    return alpha;
}

Move baseline_move(const Rules *rules, const Baseline *baseline, const Position *position,
                   unsigned depth, double seconds) {
    Search search = {.rules = rules,
                     .baseline = baseline,
                     .deadline = seconds > 0 ? clock_seconds() + seconds : 0};
    unsigned deepest = seconds > 0 ? rules->tables.last_ply - position->ply : depth;
    Move best = MOVE_REST;
    for (depth = seconds > 0 ? 1 : depth; depth <= deepest && !search.late; depth++) {
        Move found = MOVE_REST;
        alpha_beta(&search, position, depth, -WIN - 1, WIN + 1, &found);
        best = search.late ? best : found;
    }
    return best;
}
