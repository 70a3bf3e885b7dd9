/* An alpha-beta search that only ever asks one question: can the mover reach this verdict? Asking
 * it for a few verdicts in turn finds the exact one, which is the method called MTD(f). */
#include "engine/solver.h"

#include "engine/best_case.h"
#include "engine/candidates.h"
#include "engine/verdict.h"
#include "game/play.h"

#include <limits.h>
#include <stdlib.h>

enum {
    POSITIONS_BETWEEN_CHECKS = 1024,
    /* A move's history lies within this much of 0, and each result moves it a third of the way. */
    HISTORY_REACH = 1024,
    HISTORY_STEPS = 3,
    ORDER_PER_POINT = 60, /* What a point that a move scores is worth beside its history. */
    LOST_FIGHT_POINTS = -8,
};

/* What is known of the mover's verdict in one position. */
typedef struct {
    uint64_t key;
    int16_t least, most;
    uint8_t move; /* The last that reached a goal, or MOVE_NONE. */
} Known;

struct Solver {
    const Rules *rules;
    SolverLimits limits;
    uint64_t spent;
    uint64_t next_check;
    bool stopped;
    uint64_t salt; /* Mixed into every key, so changing it empties the table. */
    unsigned bits;
    int16_t history[MAX_PLIES][MOVE_COUNT]; /* How well each move has done at each ply. */
    Known table[];
};

size_t solver_size(unsigned bits) {
    return sizeof(Solver) + (sizeof(Known) << bits);
}

Solver *solver_at(void *memory, unsigned bits) {
    Solver *solver = memory;
    solver->bits = bits;
    return solver;
}

Solver *solver_new(unsigned bits) {
    void *memory = calloc(1, solver_size(bits));
    return memory ? solver_at(memory, bits) : NULL;
}

void solver_begin(Solver *solver, const Rules *rules, const SolverLimits *limits) {
    solver->rules = rules;
    solver->limits = *limits;
    solver->spent = solver->next_check = 0;
    solver->stopped = false;
    solver->salt++;
    memset(solver->history, 0, rules->tables.last_ply * sizeof *solver->history);
}

uint64_t solver_spent(const Solver *solver) {
    return solver->spent;
}

HOT_INLINE bool must_stop(Solver *solver) {
    if (RARELY(++solver->spent > solver->next_check) && !solver->stopped) {
        const SolverLimits *limits = &solver->limits;
        solver->stopped = (limits->positions > 0 && solver->spent > limits->positions) ||
                          (limits->stop && limits->stop(limits->context));
        uint64_t next = solver->spent + POSITIONS_BETWEEN_CHECKS;
        solver->next_check =
            limits->positions > 0 && limits->positions < next ? limits->positions : next;
    }
    return solver->stopped;
}

HOT_INLINE unsigned plies_left(const Solver *solver, const Position *position) {
    return solver->rules->tables.last_ply - position->ply;
}

HOT_INLINE bool rest_gives_enough(const Rules *rules, const Position *position,
                                  unsigned later_moves) {
    unsigned mover = position_mover(position);
    uint32_t cost = rates_of(rules, position, mover)->attack_strength;
    cost = rules->steal_strength > cost ? rules->steal_strength : cost;
    cost = rules->conquer_strength > cost ? rules->conquer_strength : cost;
    return position->players[mover].strength + rules->rest_strength >= later_moves * cost;
}

/* Leaves out only moves that can never do better than one that is kept. The ordinary search leaves
 * out more, but an attack that loses is sometimes the only way to win. */
HOT_INLINE MoveSet useful_moves(const Solver *solver, const Position *position) {
    MoveSet moves =
        legal_moves(solver->rules, position) & ~solver->limits.forbidden[position_mover(position)];
    unsigned left = plies_left(solver, position);
    unsigned later_moves = (left - 1) / PLAYERS;
    MoveSet useless = duplicate_conquests(position, moves);
    if (rest_gives_enough(solver->rules, position, later_moves)) {
        useless |= moves_of_kind(EAT);
    }
    if (later_moves == 0) {
        useless |= moves_of_kind(BUY);
    }
    if (left == 1) {
        useless |=
            moves_of_kind(RECRUIT) | moves_of_kind(PROMOTE) | losing_attacks(position, moves);
    }
    return moves & ~useless;
}

/* Only for ordering the moves. An attack that leaves one member counts half of the wipe-out. */
HOT_INLINE int points_in_sight(const Position *position, Move move) {
    if (moves_have(moves_of_kind(CONQUER), move)) {
        return position->city_values[move - MOVE_CONQUER];
    }
    if (!moves_have(moves_of_kind(ATTACK), move)) {
        return 0;
    }
    const Mob *target = &position->mobs[move - MOVE_ATTACK];
    if (!attacker_wins(position->mobs[position_mover(position)].power, target->power)) {
        return LOST_FIGHT_POINTS;
    }
    return (int)member_power(target, target->size - 1U) +
           (target->size <= 2 ? target->land / target->size : 0);
}

typedef struct {
    uint8_t moves[MOVE_COUNT];
    unsigned count;
} Order;

HOT_INLINE void put_in_order(const Position *position, MoveSet moves, Move first,
                             const int16_t history[MOVE_COUNT], Order *order) {
    int ranks[MOVE_COUNT];
    for (order->count = 0; moves; order->count++) {
        Move move = moves_take(&moves);
        int rank = move == first
                       ? INT_MAX
                       : history[move] + ORDER_PER_POINT * points_in_sight(position, move);
        unsigned place = order->count;
        for (; place > 0 && ranks[place - 1] < rank; place--) {
            ranks[place] = ranks[place - 1];
            order->moves[place] = order->moves[place - 1];
        }
        ranks[place] = rank;
        order->moves[place] = (uint8_t)move;
    }
}

HOT_INLINE void move_towards(int16_t *history, int target) {
    *history = (int16_t)(*history + (target - *history) / HISTORY_STEPS);
}

/* A result of at least `goal` is a lower bound on the mover's verdict, and any other result is an
 * upper bound. The same holds for search_after and search_moves. */
static int search(Solver *solver, const Position *position, int goal);

HOT_INLINE int search_after(Solver *solver, const Position *position, Move move, int goal) {
    Position next;
    play_into(solver->rules, position, move, &next);
    return -search(solver, &next, 1 - goal);
}

/* Tries `*best_move` first, and sets it to any move that reaches the goal. */
HOT_INLINE int search_moves(Solver *solver, const Position *position, MoveSet moves, int goal,
                            Move *best_move) {
    int16_t *history = solver->history[position->ply];
    Order order;
    put_in_order(position, moves, *best_move, history, &order);
    int best = -WIPE_OUT_VERDICT;
    for (unsigned i = 0; i < order.count && !solver->stopped; i++) {
        int verdict = search_after(solver, position, order.moves[i], goal);
        if (verdict >= goal) {
            *best_move = order.moves[i];
            move_towards(&history[*best_move], HISTORY_REACH);
            for (unsigned failed = 0; failed < i; failed++) {
                move_towards(&history[order.moves[failed]], -HISTORY_REACH);
            }
            return verdict;
        }
        best = verdict > best ? verdict : best;
    }
    return best;
}

/* True if one player decides the question by only resting. `*verdict` is then the bound that shows
 * it. */
HOT_INLINE bool is_settled(const Rules *rules, const Position *position, int goal, int *verdict) {
    unsigned mover = position_mover(position);
    if (verdict_at_rest(rules, position, mover) >= goal) {
        *verdict = -best_case(rules, position, mover ^ 1);
        return *verdict >= goal;
    }
    *verdict = best_case(rules, position, mover);
    return *verdict < goal;
}

static int search(Solver *solver, const Position *position, int goal) {
    int verdict = 0;
    if (position_is_over(position)) {
        return final_verdict(position);
    }
    if (must_stop(solver) || is_settled(solver->rules, position, goal, &verdict)) {
        return verdict;
    }
    if (plies_left(solver, position) == 1) { /* Searching is quicker than the table here. */
        return search_moves(solver, position, useful_moves(solver, position), goal,
                            &(Move){MOVE_NONE});
    }
    uint64_t hash = position_hash(position);
    Known *slot = &solver->table[hash >> (64 - solver->bits)];
    Known known = {hash ^ solver->salt, -WIPE_OUT_VERDICT, WIPE_OUT_VERDICT, MOVE_NONE};
    known = slot->key == known.key ? *slot : known;
    if (known.least >= goal || known.most < goal) {
        return known.least >= goal ? known.least : known.most;
    }
    Move move = known.move;
    verdict = search_moves(solver, position, useful_moves(solver, position), goal, &move);
    *(verdict >= goal ? &known.least : &known.most) = (int16_t)verdict;
    known.move = (uint8_t)move;
    if (!solver->stopped) {
        *slot = known;
    }
    return verdict;
}

/* The first goals are next to the guess. If that is far out, the steps double.
 * It sets `*winner` to each move that it proves to win. */
static int exact_verdict(Solver *solver, const Position *position, MoveSet moves, Move move,
                         int goal, Move *winner) {
    int least = -WIPE_OUT_VERDICT;
    int most = WIPE_OUT_VERDICT;
    for (int tries = 0; least < most && !solver->stopped; tries++) {
        int step = tries < 3 ? 1 : tries < 16 ? 1 << (tries - 2) : WIPE_OUT_VERDICT;
        int verdict = search_moves(solver, position, moves, goal, &move);
        *(verdict >= goal ? &least : &most) = verdict;
        *winner = !solver->stopped && verdict >= goal && verdict > 0 ? move : *winner;
        goal = verdict >= goal ? least + step : most + 1 - step;
        goal = goal > least && goal <= most ? goal : most - (most - least) / 2;
    }
    return least;
}

/* Of the moves that reach the verdict, this takes `preferred`, or else the one that scores most. */
static Move move_reaching(Solver *solver, const Position *position, MoveSet moves, Move preferred,
                          int verdict) {
    static const int16_t no_history[MOVE_COUNT];
    Order order = {0};
    put_in_order(position, moves, preferred, no_history, &order);
    unsigned index = 0;
    while (index + 1 < order.count &&
           search_after(solver, position, order.moves[index], verdict) < verdict) {
        index++;
    }
    return order.moves[index];
}

bool solve(Solver *solver, const Position *position, MoveSet moves, const Guess *guess,
           Solution *solution) {
    Move preferred = guess->line.length > 0 ? guess->line.moves[0] : MOVE_NONE;
    *solution = (Solution){.end = *position, .winning_move = MOVE_NONE};
    int verdict = exact_verdict(solver, position, moves, preferred,
                                verdict_of_lead(guess->lead, true), &solution->winning_move);
    Line *line = &solution->line;
    /* Among equally good moves it prefers the guess's, so that the line has no aimless moves. */
    bool follows_guess = true;
    while (!position_is_over(&solution->end) && !solver->stopped) {
        preferred = follows_guess && line->length < guess->line.length
                        ? guess->line.moves[line->length]
                        : MOVE_NONE;
        Move move = move_reaching(solver, &solution->end, moves, preferred, verdict);
        follows_guess = move == preferred;
        if (line->length < MAX_LINE_LENGTH) {
            line->moves[line->length++] = (uint8_t)move;
        }
        play_move(solver->rules, &solution->end, move);
        moves = useful_moves(solver, &solution->end);
        verdict = -verdict;
    }
    ASSERT(solver->stopped || final_verdict(&solution->end) == verdict);
    return !solver->stopped;
}

bool find_winning_moves(Solver *solver, const Position *position, MoveSet moves, MoveSet *wins) {
    *wins = 0;
    while (moves) {
        Move move = moves_take(&moves);
        *wins |= search_after(solver, position, move, 1) >= 1 ? move_bit(move) : 0;
    }
    return !solver->stopped;
}
