/* Even a one-ply search with the network is too strong for a beginner. So the lower levels add
 * random noise to each move's value in points, which gives believable mistakes. They often take the
 * second-best plan and rarely a plainly bad one, and they never make an attack that loses. */
#include "engine/levels.h"

#include "engine/cache.h"
#include "engine/candidates.h"
#include "game/outcome.h"
#include "support/random.h"
#include <stdlib.h>

typedef struct {
    unsigned depth;
    uint64_t nodes;
    int noise;          /* The largest random error in a move's value, in points. */
    bool short_sighted; /* Values a move by immediate_gain, and not by the network. */
} LevelSettings;

static const LevelSettings level_settings[TOP_LEVEL + 1] = {
    [1] = {.depth = 1, .noise = 2, .short_sighted = true},
    [2] = {.depth = 1, .noise = 28},
    [3] = {.depth = 1, .noise = 11},
    [4] = {.depth = 2, .noise = 4},
    [5] = {.nodes = 2000},
    [6] = {.nodes = 1200000},
};

/* A game is settled when the scores are further apart than SETTLED_GAP plus a point for each week
 * left. Then the noise is divided by SETTLED_NOISE_DIVISOR, and the points that a move scores at
 * once get extra weight, so that the computer does not seem to play aimlessly. */
enum { SETTLED_GAP = 6, SETTLED_NOISE_DIVISOR = 3, SETTLED_POINTS_WEIGHT = 2 };

static bool is_settled(const Network *network, const Position *position) {
    int64_t gap = (int64_t)position->players[0].score - position->players[1].score;
    return llabs(gap) >
           (SETTLED_GAP + weeks_left(&network->rules, position)) * network->layout.point;
}

bool level_is_instant(Level level) {
    return level_settings[(level.tenths + TENTHS - 1) / TENTHS].noise > 0;
}

/* The mean of four uniform numbers, so that small errors are common and large ones rare. */
static int random_error(Random *random, int noise) {
    int sum = 0;
    for (int roll = 0; roll < 4; roll++) {
        sum += (int)random_below(random, 2 * (uint32_t)noise + 1) - noise;
    }
    return sum / 4;
}

/* With noise, rest would often look as good as any other move. So it is left out whenever an
 * attack, heist or conquest is available. */
static MoveSet moves_considered(const Rules *rules, const Position *position) {
    MoveSet moves = sensible_moves(position, legal_moves(rules, position));
    moves &= ~losing_attacks(position, moves);
    MoveSet jobs = moves_of_kind(ATTACK) | moves_of_kind(CONQUER) | moves_of_kind(STEAL);
    return moves & jobs ? moves & ~moves_of_kind(REST) : moves;
}

/* A move's immediate change in wealth and strength, as a score. A player who goes by this likes
 * heists and food, and avoids spending. */
static int64_t immediate_gain(const Rules *rules, const Outcome *outcome) {
    enum { WEALTH_WORTH = 5 * SCORE_POINT, STRENGTH_WORTH = SCORE_POINT / 2 };
    int64_t wealth = (int64_t)outcome->loot - outcome->cost.wealth;
    int64_t strength = (int64_t)outcome->strength_gained - outcome->cost.strength;
    return wealth * WEALTH_WORTH / rules->wealth_per_point + strength * STRENGTH_WORTH;
}

static int64_t worth_of(Search *search, const Network *network, const Position *position, Move move,
                        const LevelSettings *settings, bool settled) {
    Outcome outcome = move_outcome(&network->rules, position, move);
    Limits one_move = {.depth = settings->depth, .aim = FOR_POINTS, .only = move_bit(move)};
    int64_t scored = (int64_t)outcome.points[outcome.mover] * SCORE_POINT / network->layout.point;
    int64_t worth = settings->short_sighted
                        ? immediate_gain(&network->rules, &outcome)
                        : search_position(search, network, position, &one_move).score;
    return worth + (settled ? SETTLED_POINTS_WEIGHT * scored : 0);
}

static Move choose_with_noise(Search *search, const Network *network, const Position *position,
                              const LevelSettings *settings) {
    Random random = {position_hash(position)};
    bool settled = is_settled(network, position);
    int noise = settings->noise * SCORE_POINT / (settled ? SETTLED_NOISE_DIVISOR : 1);
    Move chosen = MOVE_REST;
    int64_t most = INT64_MIN;
    for (MoveSet moves = moves_considered(&network->rules, position); moves;) {
        Move move = moves_take(&moves);
        int64_t seen = worth_of(search, network, position, move, settings, settled) +
                       random_error(&random, noise);
        if (seen > most) {
            most = seen;
            chosen = move;
        }
    }
    return chosen;
}

static uint64_t tighter(uint64_t left, uint64_t right) {
    return left == 0 || (right != 0 && right < left) ? right : left;
}

/* Level 2.3 makes three moves in ten as level 3 does, and the rest as level 2. */
static const LevelSettings *settings_for(Level level, const Position *position) {
    Random random = random_stream(position_hash(position), 1);
    return &level_settings[level_floor(level) +
                           (random_below(&random, TENTHS) < level.tenths % TENTHS)];
}

SearchResult search_at_level(Search *search, const Network *network, const Position *position,
                             Level level, const Limits *bounds) {
    const LevelSettings *settings = settings_for(level, position);
    Limits limits = bounds ? *bounds : (Limits){0};
    limits.depth = (unsigned)tighter(limits.depth, settings->depth);
    limits.nodes = tighter(limits.nodes, settings->nodes);
    limits.remember = false;
    if (settings->noise > 0) {
        /* Search the chosen move again, since callers expect a score in log-odds and not in
         * points. */
        LevelSettings bounded = *settings;
        bounded.depth = limits.depth;
        limits.only = move_bit(choose_with_noise(search, network, position, &bounded));
    }
    return search_position(search, network, position, &limits);
}

SearchResult search_as_bot(Search *search, const Network *network, const Position *position,
                           Level level, const Limits *limits) {
    return level_floor(level) == TOP_LEVEL
               ? search_position(search, network, position, limits)
               : search_at_level(search, network, position, level, limits);
}

Move move_at_level(Search *search, const Network *network, const Position *position, Level level) {
    const LevelSettings *settings = settings_for(level, position);
    return settings->noise > 0
               ? choose_with_noise(search, network, position, settings)
               : search_at_level(search, network, position, level, NULL).line.moves[0];
}
