#include "engine/self_play.h"

#include "engine/candidates.h"
#include "game/deal.h"
#include "game/play.h"

/* How often, in percent, a move is made at random: usually, and in one game of eight. Search looks
 * at many poor positions, and so do reviews, so the network must know them too. */
enum { USUAL_CARELESSNESS = 4, GREAT_CARELESSNESS = 40 };

enum { LESSON_DEPTH = 3 };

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

/* A position is taught what the network thinks of the end of its best line. */
static Lesson lesson_of(const Network *network, Position position, const Line *line) {
    Lesson lesson;
    describe_position(&network->rules, &network->layout, &position, &lesson.inputs);
    for (unsigned i = 0; i < line->length; i++) {
        play_move(&network->rules, &position, line->moves[i]);
    }
    int sign = line->length % PLAYERS == 0 ? 1 : -1;
    float points = points_of_score(network, sign * evaluate_for(network, &position, FOR_POINTS));
    lesson.chance =
        chance_of((float)(sign * evaluate_for(network, &position, FOR_WIN)) / SCORE_ONE);
    lesson.lead = points / (float)(POINTS_IN_ONE * network->layout.point);
    return lesson;
}

static Move careless_move(const Rules *rules, const Position *position, Random *random) {
    MoveSet moves = legal_moves(rules, position);
    moves = random_below(random, 4) == 0 ? moves : sensible_moves(position, moves);
    return moves_nth(moves, random_below(random, moves_count(moves)));
}

unsigned play_for_lessons(const Network *network, Search *search, Random *random, Lesson *lessons) {
    const Rules *rules = &network->rules;
    bool explored[MAX_PLIES];
    unsigned count = 0;
    unsigned carelessness = random_below(random, 8) == 0 ? GREAT_CARELESSNESS : USUAL_CARELESSNESS;
    for (Position position = deal_position(rules, (uint32_t)random_next(random));
         !position_is_over(&position); count++) {
        Limits limits = {.depth = LESSON_DEPTH, .remember = count > 0};
        Line line = search ? search_position(search, network, &position, &limits).line
                           : best_reply(network, &position);
        lessons[count] = lesson_of(network, position, &line);
        explored[count] = random_below(random, 100) < carelessness;
        play_move(rules, &position,
                  explored[count] ? careless_move(rules, &position, random) : line.moves[0]);
    }
    /* A lesson leans on how the game went on, unless a random move cut the thread. */
    for (unsigned next = count; next-- > 1;) {
        Lesson *lesson = &lessons[next - 1];
        if (!explored[next - 1]) {
            lesson->chance += lambda * (1 - lessons[next].chance - lesson->chance);
            lesson->lead += lambda * (-lessons[next].lead - lesson->lead);
        }
    }
    return count;
}
