#include "engine/search.h"

#include "engine/cache.h"
#include "engine/candidates.h"
#include "game/play.h"

#include <stdlib.h>

enum {
    INFINITE = 2 * SCORE_WON,
    NODES_BETWEEN_CHECKS = 1024,
};

/* Playing strength is not sensitive to these. `./dev bench pruning` measures what the pruning is
 * worth. */
enum {
    LATE_MOVE = 2,      /* After this many moves have been tried, search one ply less. */
    VERY_LATE_MOVE = 5, /* After this many, two plies less. */
    /* One more ply less for each multiple of this by which a move's evaluation is below alpha. */
    SHORTFALL_PER_PLY = 128,
    /* The assumed error of an evaluation per ply, at the start of a standard game. */
    MARGIN_PER_PLY = 40,
    HISTORY_STEP = 64,
    HISTORY_DECAY = 32,   /* Each update forgets one part in this many of a move's history. */
    HISTORY_DIVISOR = 32, /* Scales the history down to the units of an evaluation. */
};

struct Search {
    const Network *network;
    const Limits *limits;
    unsigned root_ply;
    uint64_t nodes;
    uint64_t next_check;
    bool stopped;
    /* The best line found at each distance from the root. */
    Line lines[MAX_PLIES + 2];
    int16_t history[MAX_PLIES][MOVE_NONE + 1]; /* How well each move has done at each ply. */
    Cache cache;
    Solver *solver; /* It lies after the entries. */
    Entry entries[];
};

typedef struct {
    Move move;
    int order;
    int evaluation; /* The evaluation after this move, from the mover's side; or UNKNOWN. */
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
    Search *search = calloc(1, sizeof(Search) + (sizeof(Entry) << bits) + solver_size(bits));
    if (search) {
        search->cache.bits = bits;
        search->cache.entries = search->entries;
        search->solver = solver_at(search->entries + ((size_t)1 << bits), bits);
    }
    return search;
}

Search *search_new(void) {
    return search_of_size(19);
}

Search *search_new_small(void) {
    return search_of_size(12);
}

Solver *search_solver(Search *search) {
    return search->solver;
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

static bool prunes(const Search *search, unsigned pruning) {
    return !(search->limits->unpruned & pruning);
}

static bool is_narrowed(const Search *search, const Position *position) {
    return position->ply == search->root_ply && search->limits->only;
}

static MoveSet allowed_moves(const Search *search, const Position *position) {
    MoveSet legal = legal_moves(&search->network->rules, position) &
                    ~search->limits->forbidden[position_mover(position)];
    return is_narrowed(search, position) ? legal & search->limits->only : legal;
}

static MoveSet moves_to_search(const Search *search, const Position *position) {
    MoveSet moves = allowed_moves(search, position);
    return is_narrowed(search, position) ? moves : sensible_moves(position, moves);
}

static void insert_in_order(Child *children, unsigned count, Child child) {
    for (; count > 0 && children[count - 1].order < child.order; count--) {
        children[count] = children[count - 1];
    }
    children[count] = child;
}

/* The network orders moves best, but near the leaves that costs as much as searching them. There
 * the moves are ordered by the history table alone. */
static unsigned order_children(Search *search, const Node *node, MoveSet moves, Child *children) {
    const Position *position = node->position;
    unsigned plies_left = search->network->rules.tables.last_ply - position->ply;
    bool by_network = node->depth >= 2 && plies_left > 3;
    unsigned count = 0;
    while (moves) {
        Child child = {.move = moves_take(&moves), .evaluation = UNKNOWN};
        child.order = search->history[position->ply][child.move];
        if (by_network) {
            Position next;
            play_into(&search->network->rules, position, child.move, &next);
            child.evaluation = -evaluate_counted(search, &next);
            child.order = child.evaluation + child.order / HISTORY_DIVISOR;
        }
        insert_in_order(children, count++, child);
    }
    return count;
}

static int search_reply(Search *search, const Node *node, Node reply, unsigned reduction,
                        int beta) {
    reply.depth = node->depth - 1 - reduction;
    reply.alpha = -beta;
    reply.beta = -node->alpha;
    return -search_node(search, reply);
}

/* Late move reduction: a move that comes late in the order, or evaluates below alpha, is searched
 * less deeply. */
static unsigned reduction_for(const Search *search, const Node *node, const Child *child,
                              unsigned tried) {
    if (!prunes(search, PRUNE_LATE_MOVES) || node->depth < 3 || child->evaluation == UNKNOWN) {
        return 0;
    }
    int shortfall = node->alpha - child->evaluation;
    int reduction = (tried >= LATE_MOVE) + (tried >= VERY_LATE_MOVE) +
                    (is_decided(node->alpha) || shortfall < 0 ? 0 : shortfall / SHORTFALL_PER_PLY);
    return (unsigned)reduction < node->depth - 1 ? (unsigned)reduction : node->depth - 2;
}

/* Principal variation search: each move after the first gets a cheap null-window search, and a full
 * one only if it turns out better. */
static int search_child(Search *search, const Node *node, const Child *child, unsigned tried) {
    Position next;
    play_into(&search->network->rules, node->position, child->move, &next);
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

static void update_history(Search *search, const Node *node, Move move, int change) {
    int16_t *history = &search->history[node->position->ply][move];
    *history = (int16_t)(*history + change - *history / HISTORY_DECAY);
}

typedef struct {
    int score;
    Move move;
    unsigned tried;
} Best;

/* Searches one move. Returns true if no more should be tried, after a beta cutoff or a stop. */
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
        update_history(search, node, child->move, best->move == child->move ? HISTORY_STEP : 0);
    }
    return score >= node->beta;
}

static Best search_children(Search *search, Node node, Move remembered) {
    Best best = {.score = -INFINITE, .move = MOVE_NONE};
    MoveSet moves = moves_to_search(search, node.position);
    if (moves_have(moves, remembered) &&
        try_child(search, &node, &(Child){.move = remembered, .evaluation = UNKNOWN}, &best)) {
        return best;
    }
    Child children[MOVE_COUNT];
    unsigned count = order_children(search, &node, moves & ~move_bit(remembered), children);
    for (unsigned i = 0; i < count; i++) {
        if (try_child(search, &node, &children[i], &best)) {
            for (unsigned failed = 0; failed < i; failed++) {
                update_history(search, &node, children[failed].move, -HISTORY_STEP);
            }
            break;
        }
    }
    return best;
}

/* Whether the evaluation is so far outside the window that the position need not be searched. */
static bool is_outside_margin(const Search *search, const Node *node) {
    /* Evaluations change faster near the end, so the margin grows to 3.5 times its size by the last
     * move. It also grows faster beyond two plies, where a search can see a whole series of
     * attacks. */
    int left = (int)(search->network->rules.tables.last_ply - node->position->ply);
    int plies = 1 + (int)node->depth + (node->depth > 2 ? 2 * ((int)node->depth - 2) : 0);
    enum { STANDARD_PLIES = 40, DAMPING = 16 };
    int margin = MARGIN_PER_PLY * plies * (STANDARD_PLIES + DAMPING) / (left + DAMPING);
    return prunes(search, PRUNE_BY_MARGIN) && !is_decided(node->beta) && !is_decided(node->alpha) &&
           (node->evaluation - margin >= node->beta || node->evaluation + margin <= node->alpha);
}

static bool entry_cuts_off(const Entry *entry, const Node *node) {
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
    /* Only null-window nodes are pruned or answered from the table, so that the best line is
     * complete. */
    bool is_null_window = node.beta == node.alpha + 1;
    if (is_null_window && node.evaluation != UNKNOWN && is_outside_margin(search, &node)) {
        return node.evaluation;
    }
    search->nodes++;
    uint64_t hash = position_hash(position);
    Entry *entry = cache_slot(&search->cache, hash);
    bool known = entry->key == (hash ^ search->cache.salt);
    if (must_stop(search)) {
        return 0;
    }
    if (known && is_null_window && entry_cuts_off(entry, &node)) {
        return entry->score;
    }
    if (is_null_window && node.evaluation == UNKNOWN) {
        node.evaluation = known && entry->evaluation != UNKNOWN
                              ? entry->evaluation
                              : evaluate_counted(search, position);
        if (is_outside_margin(search, &node)) {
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

static void report(const Search *search, const SearchResult *found) {
    if (search->limits->report) {
        search->limits->report(search->limits->context, found);
    }
}

/* Searches to one depth. If it is stopped partway, it keeps the best move that it has fully
 * searched. */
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
        found->depth++;
        report(search, found);
    }
}

static Guess guess_from(const Network *network, Position position, const Line *line) {
    for (unsigned i = 0; i < line->length; i++) {
        play_move(&network->rules, &position, line->moves[i]);
    }
    int lead = (int)points_of_score(network, evaluate_for(network, &position, FOR_POINTS));
    return (Guess){*line, line->length % PLAYERS == 0 ? lead : -lead};
}

static void solve_ending(Search *search, const Position *position, SearchResult *found) {
    const Network *network = search->network;
    const Limits *limits = search->limits;
    SolverLimits rest = {.positions = limits->nodes > 0 ? limits->nodes - search->nodes : 0,
                         .forbidden = {limits->forbidden[0], limits->forbidden[1]},
                         .stop = limits->stop,
                         .context = limits->context};
    Guess guess = guess_from(network, *position, &found->line);
    Solution solution;
    solver_begin(search->solver, &network->rules, &rest);
    found->solved =
        solve(search->solver, position, allowed_moves(search, position), &guess, &solution);
    found->nodes += solver_spent(search->solver);
    if (found->solved) {
        int score = evaluate_for(network, &solution.end, limits->aim);
        found->score = position_mover(&solution.end) == position_mover(position) ? score : -score;
        found->line = solution.line;
        found->depth = network->rules.tables.last_ply - position->ply;
        report(search, found);
    } else if (solution.winning_move != MOVE_NONE &&
               solution.winning_move != found->line.moves[0]) {
        found->line = (Line){{(uint8_t)solution.winning_move}, 1};
        found->score = found->score > SCORE_TIE_BREAK ? found->score : SCORE_TIE_BREAK;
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
    search->next_check = UINT64_MAX; /* Depth 1 always finishes, so there is always a move. */
    search->stopped = false;
    memset(search->cache.last, 0, sizeof search->cache.last);
    if (!limits->remember || search->cache.salt == 0) {
        search->cache.salt++;
        memset(search->history, 0, sizeof search->history);
    }
    unsigned plies_left = network->rules.tables.last_ply - position->ply;
    bool reaches_end = limits->depth == 0 || limits->depth >= plies_left;
    /* The solver replaces the search of full depth, which could prune little. */
    unsigned deepest = !reaches_end ? limits->depth : plies_left > 1 ? plies_left - 1 : 1;
    SearchResult found = {0};
    for (unsigned depth = 1; depth <= deepest && !must_stop(search); depth++) {
        deepen(search, position, depth, &found);
        search->next_check = 0;
    }
    if (reaches_end && !must_stop(search)) {
        solve_ending(search, position, &found);
    }
    VALIDATE(search_result_validate(&network->rules, *position, &found));
    return found;
}
