#include "coach/proof.h"

#include "engine/cache.h"
#include "engine/candidates.h"
#include "game/play.h"
#include "support/random.h"

#include <stdlib.h>

enum { TABLE_BITS = 16 };

struct Prover {
    const Rules *rules;
    Goal goal;
    uint64_t salt; /* Mixed into each key, so that results for different goals are kept apart. */
    uint64_t spent;
    uint64_t limit;
    /* The move that last decided a position at each ply. It is tried first. */
    uint8_t killers[MAX_PLIES];
    /* The transposition table. Each entry is a position's key, with its Proof in the lowest bit. */
    uint64_t known[1 << TABLE_BITS];
};

Prover *prover_new(const Rules *rules) {
    Prover *prover = calloc(1, sizeof *prover);
    if (prover) {
        prover->rules = rules;
    }
    return prover;
}

void prover_allow(Prover *prover, uint64_t positions) {
    prover->limit = prover->spent + positions;
}

uint64_t prover_spent(const Prover *prover) {
    return prover->spent;
}

/* Whether too few moves are left for the wipe-out. It takes an attack for each member, and a week
 * for each point of power that the attacker lacks. The other player cannot be forced to help. */
static bool is_out_of_reach(const Goal *goal, const Position *position) {
    const Mob *target = &position->mobs[goal->mob];
    int short_by = target->power + 1 - position->mobs[goal->player].power;
    int moves_made = (int)((position->ply + 1 - goal->player) / PLAYERS);
    return target->size + (short_by > 0 ? short_by : 0) > (int)goal->week - moves_made;
}

/* Decides a position without looking at any move, or returns UNDECIDED. */
static Proof prove_without_search(const Goal *goal, const Position *position) {
    if (goal->kind == GOAL_WIN) {
        return position_is_over(position) ? position_winner(position) == (int)goal->player
                                          : UNDECIDED;
    }
    if (position->mobs[goal->mob].size == 0) {
        return goal->mob < PLAYERS || position_mover(position) != goal->player;
    }
    return position_is_over(position) || is_out_of_reach(goal, position) ? DISPROVED : UNDECIDED;
}

static Proof search(Prover *prover, const Position *position);

static Proof search_after(Prover *prover, const Position *position, Move move) {
    Position next;
    play_into(prover->rules, position, move, &next);
    return search(prover, &next);
}

static Proof search_moves(Prover *prover, const Position *position) {
    bool is_chooser = position_mover(position) == prover->goal.player;
    Proof otherwise = is_chooser ? DISPROVED : PROVED;
    MoveSet moves = !is_chooser && prover->goal.unopposed ? move_bit(MOVE_REST)
                                                          : legal_moves(prover->rules, position);
    moves &= ~duplicate_conquests(position, moves);
    MoveSet scoring = winning_attacks(position, moves) | moves_of_kind(CONQUER);
    const MoveSet stages[] = {move_bit(prover->killers[position->ply]), scoring,
                              ~moves_of_kind(ATTACK), moves};
    for (unsigned stage = 0; moves; stage++) {
        for (MoveSet now = moves & stages[stage]; now;) {
            Move move = moves_take(&now);
            Proof proof = search_after(prover, position, move);
            if (proof != otherwise) {
                prover->killers[position->ply] = (uint8_t)move;
                return proof;
            }
        }
        moves &= ~stages[stage];
    }
    return otherwise;
}

static Proof search(Prover *prover, const Position *position) {
    Proof proof = prove_without_search(&prover->goal, position);
    if (++prover->spent > prover->limit || proof != UNDECIDED) {
        return proof;
    }
    uint64_t key = position_hash(position) ^ prover->salt;
    uint64_t *known = &prover->known[key >> (64 - TABLE_BITS)];
    if ((*known ^ key) >> 1 == 0) {
        return (Proof)(*known & 1);
    }
    proof = search_moves(prover, position);
    if (proof != UNDECIDED) {
        *known = (key & ~(uint64_t)1) | proof;
    }
    return proof;
}

Proof prove(Prover *prover, const Position *position, const Goal *goal) {
    unsigned number = (goal->week * MAX_MOBS + goal->mob) * 8 + goal->player * 4 +
                      goal->unopposed * 2U + goal->kind;
    prover->goal = *goal;
    prover->salt = random_stream(0, number).state;
    return search(prover, position);
}

Proof prove_after(Prover *prover, const Position *position, Move move, const Goal *goal) {
    Position next;
    play_into(prover->rules, position, move, &next);
    return prove(prover, &next, goal);
}

MoveSet moves_proving(Prover *prover, const Position *position, const Goal *goal, Proof proof) {
    MoveSet found = 0;
    for (MoveSet moves = legal_moves(prover->rules, position); moves;) {
        Move move = moves_take(&moves);
        found |= prove_after(prover, position, move, goal) == proof ? move_bit(move) : 0;
    }
    return found;
}
