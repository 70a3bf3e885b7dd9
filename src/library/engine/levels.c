/* Even one ply with the network is too hard for a beginner, so lower levels misjudge: they see each
 * move's worth in points through a blur. That gives believable mistakes. They often take the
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
    int blur;           /* The most points by which a move is misjudged. */
    bool short_sighted; /* It looks no further than this week's gain; see purse_gain. */
} Manner;

static const Manner manners[TOP_LEVEL + 1] = {
    [1] = {.depth = 1, .blur = 2, .short_sighted = true},
    [2] = {.depth = 1, .blur = 28},
    [3] = {.depth = 1, .blur = 11},
    [4] = {.depth = 2, .blur = 4},
    [5] = {.nodes = 2000},
    [6] = {.nodes = 1200000},
};

/* A game is settled when the scores are further apart than this, plus a point for each week left.
 * Then a level looks more closely, and counts the points in hand several times over. */
enum { SETTLED_GAP = 6, CLOSER_LOOK = 3, WORTH_IN_HAND = 2 };

static bool is_settled(const Network *network, const Position *position) {
    int64_t gap = (int64_t)position->players[0].score - position->players[1].score;
    return llabs(gap) >
           (SETTLED_GAP + weeks_left(&network->rules, position)) * network->layout.point;
}

bool level_is_instant(Level level) {
    return manners[(level.tenths + TENTHS - 1) / TENTHS].blur > 0;
}

/* A sum of rolls, so that small errors are common and large ones rare. */
static int misjudgement(Random *random, int blur) {
    int sum = 0;
    for (int roll = 0; roll < 4; roll++) {
        sum += (int)random_below(random, 2 * (uint32_t)blur + 1) - blur;
    }
    return sum / 4;
}

/* A blur would make rest look as good as anything, so it is kept for when there is no job to do. */
static MoveSet moves_considered(const Rules *rules, const Position *position) {
    MoveSet moves = sensible_moves(position, legal_moves(rules, position));
    moves &= ~losing_attacks(position, moves);
    MoveSet jobs = moves_of_kind(ATTACK) | moves_of_kind(CONQUER) | moves_of_kind(STEAL);
    return moves & jobs ? moves & ~moves_of_kind(REST) : moves;
}

/* What a move does for the purses this week, in points: it likes loot and food, and hates to pay.
 */
static int64_t purse_gain(const Rules *rules, const Outcome *outcome) {
    enum { WEALTH_WORTH = 5 * SCORE_POINT, STRENGTH_WORTH = SCORE_POINT / 2 };
    int64_t wealth = (int64_t)outcome->loot - outcome->cost.wealth;
    int64_t strength = (int64_t)outcome->strength_gained - outcome->cost.strength;
    return wealth * WEALTH_WORTH / rules->wealth_per_point + strength * STRENGTH_WORTH;
}

static int64_t worth_of(const Network *network, const Position *position, const SearchResult *found,
                        const Manner *manner, bool settled) {
    Outcome outcome = move_outcome(&network->rules, position, found->line.moves[0]);
    int64_t in_hand = (int64_t)outcome.points[outcome.mover] * SCORE_POINT / network->layout.point;
    int64_t worth = manner->short_sighted ? purse_gain(&network->rules, &outcome) : found->score;
    return worth + (settled ? WORTH_IN_HAND * in_hand : 0);
}

static Move choose_through_blur(Search *search, const Network *network, const Position *position,
                                unsigned depth, const Manner *manner) {
    Random random = {position_hash(position)};
    bool settled = is_settled(network, position);
    int blur = manner->blur * SCORE_POINT / (settled ? CLOSER_LOOK : 1);
    Move chosen = MOVE_REST;
    int64_t most = INT64_MIN;
    for (MoveSet moves = moves_considered(&network->rules, position); moves;) {
        Limits one_move = {.depth = depth, .aim = FOR_POINTS, .only = move_bit(moves_take(&moves))};
        SearchResult found = search_position(search, network, position, &one_move);
        int64_t seen =
            worth_of(network, position, &found, manner, settled) + misjudgement(&random, blur);
        if (seen > most) {
            most = seen;
            chosen = found.line.moves[0];
        }
    }
    return chosen;
}

static uint64_t tighter(uint64_t left, uint64_t right) {
    return left == 0 || (right != 0 && right < left) ? right : left;
}

/* Level 2.3 makes three moves in ten as level 3 does, and the rest as level 2. */
static const Manner *manner_for(Level level, const Position *position) {
    Random random = random_stream(position_hash(position), 1);
    return &manners[level_floor(level) + (random_below(&random, TENTHS) < level.tenths % TENTHS)];
}

SearchResult search_at_level(Search *search, const Network *network, const Position *position,
                             Level level, const Limits *bounds) {
    const Manner *manner = manner_for(level, position);
    Limits limits = bounds ? *bounds : (Limits){0};
    limits.depth = (unsigned)tighter(limits.depth, manner->depth);
    limits.nodes = tighter(limits.nodes, manner->nodes);
    limits.remember = false;
    if (manner->blur > 0) {
        /* The move is searched once more, since others are told its log-odds and not its points. */
        limits.only =
            move_bit(choose_through_blur(search, network, position, limits.depth, manner));
    }
    return search_position(search, network, position, &limits);
}
