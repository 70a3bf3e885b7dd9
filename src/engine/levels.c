/* Even one ply with the network is too hard for a beginner, so lower levels misjudge: they see each
 * move's score through a blur. That gives believable mistakes. They often take the second-best plan
 * and rarely a plainly bad one, and they never make an attack that loses. */
#include "engine/levels.h"

#include "engine/cache.h"
#include "engine/candidates.h"
#include "support/random.h"

typedef struct {
    unsigned depth;
    uint64_t nodes;
    int blur;           /* The most by which a score is misjudged. */
    unsigned oversight; /* How often, in percent, it overlooks the moves that score. */
} Level;

static const Level levels[TOP_LEVEL + 1] = {
    [1] = {.depth = 1, .blur = 32 * SCORE_ONE, .oversight = 92},
    [2] = {.depth = 1, .blur = 12 * SCORE_ONE, .oversight = 10},
    [3] = {.depth = 1, .blur = 5 * SCORE_ONE},
    [4] = {.depth = 2, .blur = 2 * SCORE_ONE},
    [5] = {.nodes = 2000},
    [6] = {.nodes = 1200000},
};

bool level_is_instant(unsigned level) {
    return levels[level].blur > 0;
}

/* A sum of rolls, so that small errors are common and large ones rare. */
static int misjudgement(Random *random, int blur) {
    int sum = 0;
    for (int roll = 0; roll < 4; roll++) {
        sum += (int)random_below(random, 2 * (uint32_t)blur + 1) - blur;
    }
    return sum / 4;
}

/* Near the end the odds swing from nothing to everything. Without this, no blur could hide that. */
static int flattened(int score) {
    enum { REACH = 6 * SCORE_ONE, SLOPE = 16 };
    int within = score > REACH ? REACH : score < -REACH ? -REACH : score;
    int margin = is_decided(score) ? (score % SCORE_WON) * SLOPE : (score - within) / SLOPE;
    return within + margin;
}

static MoveSet moves_noticed(const Rules *rules, const Position *position, const Level *level,
                             Random *random) {
    MoveSet moves = sensible_moves(position, legal_moves(rules, position));
    moves &= ~losing_attacks(position, moves);
    bool overlooks = random_below(random, 100) < level->oversight;
    return overlooks ? moves & ~(moves_of_kind(ATTACK) | moves_of_kind(CONQUER)) : moves;
}

static Finding choose_through_blur(Search *search, const Network *network, const Position *position,
                                   Limits limits, const Level *level) {
    Random random = {position_hash(position)};
    Finding chosen = {0};
    uint64_t nodes = 0;
    int most = 0;
    for (MoveSet moves = moves_noticed(&network->rules, position, level, &random); moves;) {
        Limits one_move = {.depth = limits.depth, .only = move_bit(moves_take(&moves))};
        Finding finding = search_position(search, network, position, &one_move);
        int seen = flattened(finding.score) + misjudgement(&random, level->blur);
        if (nodes == 0 || seen > most) {
            most = seen;
            chosen = finding;
        }
        nodes += finding.nodes;
    }
    chosen.nodes = nodes;
    if (limits.report) {
        limits.report(limits.context, &chosen);
    }
    return chosen;
}

static uint64_t tighter(uint64_t left, uint64_t right) {
    return left == 0 || (right != 0 && right < left) ? right : left;
}

Finding search_at_level(Search *search, const Network *network, const Position *position,
                        unsigned level, const Limits *bounds) {
    Limits limits = bounds ? *bounds : (Limits){0};
    limits.depth = (unsigned)tighter(limits.depth, levels[level].depth);
    limits.nodes = tighter(limits.nodes, levels[level].nodes);
    limits.remember = false;
    return levels[level].blur > 0
               ? choose_through_blur(search, network, position, limits, &levels[level])
               : search_position(search, network, position, &limits);
}
