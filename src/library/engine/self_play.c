#include "engine/self_play.h"

#include "engine/candidates.h"
#include "game/deal.h"
#include "game/play.h"

/* The percentage of moves that are made at random: in most games, and in one game of eight.
 * Searches and reviews meet many poor positions, so the network must be trained on those too. */
enum { USUAL_RANDOM_PERCENT = 4, HIGH_RANDOM_PERCENT = 40 };

enum { EXAMPLE_DEPTH = 3 };

static const float lambda = 0.55F;

static Line best_reply(const Network *network, const Position *position) {
    Line best = {.length = 1};
    int most = -2 * SCORE_WON;
    for (MoveSet moves = sensible_moves(position, legal_moves(&network->rules, position)); moves;) {
        Move move = moves_take(&moves);
        Position next = *position;
        play_move(&network->rules, &next, move);
        int score = -evaluate(network, &next);
        if (score > most) {
            most = score;
            best.moves[0] = (uint8_t)move;
        }
    }
    return best;
}

/* The targets for a position are the network's own evaluations at the end of its best line. */
static Example example_of(const Network *network, Position position, const Line *line) {
    Example example;
    describe_position(&network->rules, &network->layout, &position, &example.inputs);
    for (unsigned i = 0; i < line->length; i++) {
        play_move(&network->rules, &position, line->moves[i]);
    }
    int sign = line->length % PLAYERS == 0 ? 1 : -1;
    float points = points_of_score(network, sign * evaluate_for(network, &position, FOR_POINTS));
    example.chance =
        chance_of((float)(sign * evaluate_for(network, &position, FOR_WIN)) / SCORE_ONE);
    example.lead = points / (float)(POINTS_IN_ONE * network->layout.point);
    return example;
}

static Move random_move(const Rules *rules, const Position *position, Random *random) {
    MoveSet moves = legal_moves(rules, position);
    moves = random_below(random, 4) == 0 ? moves : sensible_moves(position, moves);
    return moves_nth(moves, random_below(random, moves_count(moves)));
}

unsigned play_for_examples(const Network *network, Search *search, Random *random,
                           Example *examples) {
    const Rules *rules = &network->rules;
    bool explored[MAX_PLIES];
    unsigned count = 0;
    unsigned random_percent =
        random_below(random, 8) == 0 ? HIGH_RANDOM_PERCENT : USUAL_RANDOM_PERCENT;
    for (Position position = deal_position(rules, (uint32_t)random_next(random));
         !position_is_over(&position); count++) {
        Limits limits = {.depth = EXAMPLE_DEPTH, .remember = count > 0};
        Line line = search ? search_position(search, network, &position, &limits).line
                           : best_reply(network, &position);
        examples[count] = example_of(network, position, &line);
        explored[count] = random_below(random, 100) < random_percent;
        play_move(rules, &position,
                  explored[count] ? random_move(rules, &position, random) : line.moves[0]);
    }
    /* TD(lambda): blend each target with the next position's, unless a random move lies between
     * them. */
    for (unsigned next = count; next-- > 1;) {
        Example *example = &examples[next - 1];
        if (!explored[next - 1]) {
            example->chance += lambda * (1 - examples[next].chance - example->chance);
            example->lead += lambda * (-examples[next].lead - example->lead);
        }
    }
    return count;
}
