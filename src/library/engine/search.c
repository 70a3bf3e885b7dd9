#include "engine/search.h"

#include "engine/cache.h"
#include "engine/candidates.h"
#include "game/play.h"

#include <stdlib.h>

enum {
    INFINITE = 2 * SCORE_WON,
    SOLVED =
        UINT8_MAX, /* The depth of a search that cuts no corners and ends only with the game. */
    NODES_BETWEEN_CHECKS = 1024,
};

/* Strength is not sensitive to these. `./dev bench pruning` measures what the pruning is worth. */
enum {
    LATE_MOVE = 2,           /* So many moves in, one ply less is searched... */
    VERY_LATE_MOVE = 5,      /* ...here two... */
    SHORTFALL_PER_PLY = 128, /* ...and one more for each such step below the best so far. */
    MARGIN_PER_PLY = 40,     /* How far the network may be out, at the start of a standard game. */
    HISTORY_STEP = 64,
    HISTORY_MEMORY = 32,
};

struct Search {
    const Network *network;
    const Limits *limits;
    unsigned root_ply;
    uint64_t nodes;
    uint64_t next_check;
    bool stopped;
    Line lines[MAX_PLIES + 2];                 /* The best line from each height. */
    int16_t history[MAX_PLIES][MOVE_NONE + 1]; /* How well each move has done at each ply. */
    Cache cache;
    Entry entries[];
};

typedef struct {
    Move move;
    int order;
    int evaluation; /* Of the position after it, for the mover; or UNKNOWN. */
} Child;

enum { UNKNOWN = INT16_MIN };

/* One position being searched. */
typedef struct {
    const Position *position;
    unsigned depth;
    int alpha;
    int beta;
    int evaluation;
} Node;

static int search_node(Search *search, Node node);

static Search *search_of_size(unsigned bits) {
    Search *search = calloc(1, sizeof(Search) + (sizeof(Entry) << bits));
    if (search) {
        search->cache.bits = bits;
        search->cache.entries = search->entries;
    }
    return search;
}

Search *search_new(void) {
    return search_of_size(19);
}

Search *search_new_small(void) {
    return search_of_size(12);
}

static bool must_stop(Search *search) {
    if (RARELY(search->nodes >= search->next_check) && !search->stopped) {
        const Limits *limits = search->limits;
        search->stopped = (limits->nodes > 0 && search->nodes >= limits->nodes) ||
                          (limits->stop && limits->stop(limits->context));
        uint64_t next = search->nodes + NODES_BETWEEN_CHECKS;
        search->next_check = limits->nodes > 0 && limits->nodes < next ? limits->nodes : next;
    }
    return search->stopped;
}

static int evaluate_counted(Search *search, const Position *position) {
    search->nodes++;
    return evaluate_cached(&search->cache, search->network, position, search->limits->aim);
}

static bool prunes(const Search *search, const Node *node, unsigned way) {
    return node->depth != SOLVED && !(search->limits->unpruned & way);
}

static MoveSet moves_to_search(const Search *search, const Node *node) {
    const Position *position = node->position;
    MoveSet legal = legal_moves(&search->network->rules, position) &
                    ~search->limits->forbidden[position_mover(position)];
    if (position->ply == search->root_ply && search->limits->only) {
        return legal & search->limits->only;
    }
    return node->depth == SOLVED ? legal & ~twin_conquests(position, legal)
                                 : sensible_moves(position, legal);
}

static void insert_in_order(Child *children, unsigned count, Child child) {
    for (; count > 0 && children[count - 1].order < child.order; count--) {
        children[count] = children[count - 1];
    }
    children[count] = child;
}

/* The network is the best judge of which move to try first, but near the leaves asking it costs as
 * much as the search. There, moves go in order of how they have done elsewhere. */
static unsigned order_children(Search *search, const Node *node, MoveSet moves, Child *children) {
    const Position *position = node->position;
    unsigned plies_left = search->network->rules.tables.last_ply - position->ply;
    bool by_network = node->depth >= 2 && plies_left > 3;
    unsigned count = 0;
    while (moves) {
        Child child = {.move = moves_take(&moves), .evaluation = UNKNOWN};
        child.order = search->history[position->ply][child.move];
        if (by_network) {
            Position next = *position;
            play_move(&search->network->rules, &next, child.move);
            child.evaluation = -evaluate_counted(search, &next);
            child.order = child.evaluation + child.order / HISTORY_MEMORY;
        }
        insert_in_order(children, count++, child);
    }
    return count;
}

static int search_reply(Search *search, const Node *node, Node reply, unsigned reduction,
                        int beta) {
    reply.depth = node->depth == SOLVED ? SOLVED : node->depth - 1 - reduction;
    reply.alpha = -beta;
    reply.beta = -node->alpha;
    return -search_node(search, reply);
}

/* A move that comes late in the order and looks worse than the best so far is searched less deep.
 */
static unsigned reduction_for(const Search *search, const Node *node, const Child *child,
                              unsigned tried) {
    if (!prunes(search, node, PRUNE_LATE_MOVES) || node->depth < 3 ||
        child->evaluation == UNKNOWN) {
        return 0;
    }
    int shortfall = node->alpha - child->evaluation;
    int reduction = (tried >= LATE_MOVE) + (tried >= VERY_LATE_MOVE) +
                    (is_decided(node->alpha) || shortfall < 0 ? 0 : shortfall / SHORTFALL_PER_PLY);
    return (unsigned)reduction < node->depth - 1 ? (unsigned)reduction : node->depth - 2;
}

/* After the first, a move has only to be shown no better, which a null window does cheaply. */
static int search_child(Search *search, const Node *node, const Child *child, unsigned tried) {
    Position next = *node->position;
    play_move(&search->network->rules, &next, child->move);
    Node reply = {.position = &next,
                  .evaluation = child->evaluation == UNKNOWN ? UNKNOWN : -child->evaluation};
    if (tried == 0 || node->depth == 1) {
        return search_reply(search, node, reply, 0, node->beta);
    }
    unsigned reduction = reduction_for(search, node, child, tried);
    int score = search_reply(search, node, reply, reduction, node->alpha + 1);
    if (score > node->alpha && reduction > 0) {
        score = search_reply(search, node, reply, 0, node->alpha + 1);
    }
    if (score > node->alpha && score < node->beta) {
        score = search_reply(search, node, reply, 0, node->beta);
    }
    return score;
}

static Line *line_at(Search *search, const Position *position) {
    return &search->lines[position->ply - search->root_ply];
}

static void extend_line(Line *line, Move move) {
    const Line *rest = line + 1;
    line->length = rest->length < MAX_LINE_LENGTH ? rest->length + 1 : MAX_LINE_LENGTH;
    line->moves[0] = (uint8_t)move;
    memcpy(line->moves + 1, rest->moves, MAX_LINE_LENGTH - 1);
}

static void reward(Search *search, const Node *node, Move move, int change) {
    int16_t *history = &search->history[node->position->ply][move];
    *history = (int16_t)(*history + change - *history / HISTORY_MEMORY);
}

typedef struct {
    int score;
    Move move;
    unsigned tried;
} Best;

/* Returns whether the node is finished. */
static bool try_child(Search *search, Node *node, const Child *child, Best *best) {
    int score = search_child(search, node, child, best->tried++);
    if (search->stopped) {
        return true;
    }
    best->score = score > best->score ? score : best->score;
    if (score > node->alpha) {
        node->alpha = score;
        best->move = child->move;
        extend_line(line_at(search, node->position), child->move);
    }
    if (best->move != MOVE_NONE) {
        reward(search, node, child->move, best->move == child->move ? HISTORY_STEP : 0);
    }
    return score >= node->beta;
}

static Best search_children(Search *search, Node node, Move remembered) {
    Best best = {.score = -INFINITE, .move = MOVE_NONE};
    MoveSet moves = moves_to_search(search, &node);
    if (moves_have(moves, remembered) &&
        try_child(search, &node, &(Child){.move = remembered, .evaluation = UNKNOWN}, &best)) {
        return best;
    }
    Child children[MOVE_COUNT];
    unsigned count = order_children(search, &node, moves & ~move_bit(remembered), children);
    for (unsigned i = 0; i < count; i++) {
        if (try_child(search, &node, &children[i], &best)) {
            for (unsigned failed = 0; failed < i; failed++) {
                reward(search, &node, children[failed].move, -HISTORY_STEP);
            }
            break;
        }
    }
    return best;
}

/* Whether the network puts the position so far outside the window that searching is a waste. */
static bool is_clear_cut(const Search *search, const Node *node) {
    /* Odds swing more as the end nears, so the margin grows, to three and a half times at the last.
     * It also grows faster beyond two plies, where a whole attack can come into view. */
    int left = (int)(search->network->rules.tables.last_ply - node->position->ply);
    int plies = 1 + (int)node->depth + (node->depth > 2 ? 2 * ((int)node->depth - 2) : 0);
    int margin = MARGIN_PER_PLY * plies * (40 + 16) / (left + 16);
    return prunes(search, node, PRUNE_BY_MARGIN) && !is_decided(node->beta) &&
           !is_decided(node->alpha) &&
           (node->evaluation - margin >= node->beta || node->evaluation + margin <= node->alpha);
}

static bool settles(const Entry *entry, const Node *node) {
    return entry->depth >= node->depth &&
           (entry->bound & (entry->score >= node->beta ? AT_LEAST : AT_MOST));
}

static int search_node(Search *search, Node node) {
    const Position *position = node.position;
    ASSERT(node.alpha < node.beta);
    line_at(search, position)->length = 0;
    if (node.depth == 0 || position_is_over(position)) {
        return node.evaluation == UNKNOWN ? evaluate_counted(search, position) : node.evaluation;
    }
    /* Nodes on the best line are always searched, so that the line is whole. */
    bool scouting = node.beta == node.alpha + 1;
    bool may_prune = scouting && node.depth != SOLVED;
    if (may_prune && node.evaluation != UNKNOWN && is_clear_cut(search, &node)) {
        return node.evaluation;
    }
    search->nodes++;
    uint64_t hash = position_hash(position);
    Entry *entry = cache_slot(&search->cache, hash);
    bool known = entry->key == (hash ^ search->cache.salt);
    if (must_stop(search)) {
        return 0;
    }
    if (known && scouting && settles(entry, &node)) {
        return entry->score;
    }
    if (may_prune && node.evaluation == UNKNOWN) {
        node.evaluation = known && entry->evaluation != UNKNOWN
                              ? entry->evaluation
                              : evaluate_counted(search, position);
        if (is_clear_cut(search, &node)) {
            return node.evaluation;
        }
    }
    Move remembered = known ? entry->move : MOVE_NONE;
    Best best = search_children(search, node, remembered);
    if (!search->stopped) {
        *entry = (Entry){.key = hash ^ search->cache.salt,
                         .score = (int16_t)best.score,
                         .evaluation = (int16_t)node.evaluation,
                         .depth = (uint8_t)node.depth,
                         .bound = best.score >= node.beta  ? AT_LEAST
                                  : best.move == MOVE_NONE ? AT_MOST
                                                           : EXACTLY,
                         .move = (uint8_t)(best.move == MOVE_NONE ? remembered : best.move)};
    }
    return best.score;
}

/* Searches one depth. If it is stopped, a move that has already proved best still counts. */
static void deepen(Search *search, const Position *position, unsigned depth, SearchResult *found) {
    Node root = {position, depth, -INFINITE, INFINITE, UNKNOWN};
    Best best =
        search_children(search, root, found->line.length > 0 ? found->line.moves[0] : MOVE_NONE);
    found->nodes = search->nodes;
    if (best.move == MOVE_NONE) {
        return;
    }
    found->score = best.score;
    found->line = search->lines[0];
    if (!search->stopped) {
        found->solved = depth == SOLVED;
        found->depth += depth != SOLVED;
        if (search->limits->report) {
            search->limits->report(search->limits->context, found);
        }
    }
}

/* A search always finds a line, and every move of that line is legal in turn. */
static void search_result_validate(const Rules *rules, Position position,
                                   const SearchResult *found) {
    ASSERT(found->line.length > 0 && found->line.length <= MAX_LINE_LENGTH);
    ASSERT(found->score > -INFINITE && found->score < INFINITE);
    for (unsigned i = 0; i < found->line.length; i++) {
        play_move(rules, &position, found->line.moves[i]); /* It asserts that the move is legal. */
    }
    position_validate(rules, &position);
}

SearchResult search_position(Search *search, const Network *network, const Position *position,
                             const Limits *limits) {
    ASSERT(!position_is_over(position));
    search->network = network;
    search->limits = limits;
    search->root_ply = position->ply;
    search->nodes = 0;
    search->next_check = UINT64_MAX;
    search->stopped = false;
    if (!limits->remember || search->cache.salt == 0) {
        search->cache.salt++;
        memset(search->history, 0, sizeof search->history);
    }
    unsigned plies_left = network->rules.tables.last_ply - position->ply;
    unsigned deepest = limits->depth > 0 && limits->depth < plies_left ? limits->depth : plies_left;
    SearchResult found = {0};
    for (unsigned depth = 1; depth <= deepest && !must_stop(search); depth++) {
        deepen(search, position, depth, &found);
        search->next_check = 0;
    }
    if (deepest == plies_left && !search->stopped) {
        deepen(search, position, SOLVED, &found);
    }
    VALIDATE(search_result_validate(&network->rules, *position, &found));
    return found;
}
