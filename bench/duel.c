/* duel GAMES PLAYER PLAYER plays each deal from both sides, on one thread. It prints the first
 * player's wins, and then each player's mean and longest thinking time in milliseconds. */
#include "baseline/baseline.h"
#include "engine/levels.h"
#include "engine/weights.h"
#include "game/deal.h"
#include "game/outcome.h"
#include "game/play.h"
#include "support/embedded.h"
#include "support/list.h"
#include "support/random.h"
#include "system/clock.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Well above the deals that people type, and those that the engine was tuned on. */
enum { FIRST_DEAL = 500000 };

extern const EmbeddedFile baseline_weights[];

static Network *network;
static Baseline baseline;

typedef struct Contender Contender;
struct Contender {
    Move (*choose)(Contender *self, const Position *position);
    unsigned number;   /* The N in KIND:N. */
    unsigned unpruned; /* The U in engine:N:U. */
    Search *search;
    double started;
    double seconds;
    double longest;
    unsigned moves;
};

static Move by_level(Contender *self, const Position *position) {
    return search_at_level(self->search, network, position, (Level){self->number}, NULL)
        .line.moves[0];
}

static bool is_late(void *context) {
    const Contender *self = context;
    return (clock_seconds() - self->started) * 1000 >= self->number;
}

static Move by_engine(Contender *self, const Position *position) {
    Limits limits = {.unpruned = self->unpruned,
                     .remember = position->ply >= PLAYERS,
                     .stop = is_late,
                     .context = self};
    return search_position(self->search, network, position, &limits).line.moves[0];
}

static Move by_baseline(Contender *self, const Position *position) {
    return baseline_move(&network->rules, &baseline, position, 0, self->number / 1000.0);
}

static Move by_baseline_depth(Contender *self, const Position *position) {
    return baseline_move(&network->rules, &baseline, position, self->number, 0);
}

/* Takes the move that scores most at once. Among equals it takes the first (greedy:0), a random one
 * (greedy:1), or a random one that is not a losing attack (greedy:2). */
static Move by_greed(Contender *self, const Position *position) {
    MoveSet moves = legal_moves(&network->rules, position);
    MoveSet best = 0;
    uint32_t most = 0;
    for (moves &= self->number == 2 ? ~losing_attacks(position, moves) : moves; moves;) {
        Move move = moves_take(&moves);
        uint32_t points =
            move_outcome(&network->rules, position, move).points[position_mover(position)];
        best = points > most ? move_bit(move) : points == most ? best | move_bit(move) : best;
        most = points > most ? points : most;
    }
    Random random = random_stream(1, self->moves);
    return moves_nth(best, self->number == 0 ? 0 : random_below(&random, moves_count(best)));
}

static bool read_contender(const char *text, Contender *contender) {
    static const struct {
        const char *kind;
        Move (*choose)(Contender *self, const Position *position);
    } kinds[] = {{"level", by_level},
                 {"engine", by_engine},
                 {"baseline", by_baseline},
                 {"baseline-depth", by_baseline_depth},
                 {"greedy", by_greed}};
    Span parts[3] = {span_of(""), span_of(""), span_of("0")};
    uint64_t number = 0;
    uint64_t unpruned = 0;
    span_split(span_of(text), ':', parts, COUNT_OF(parts));
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        if (span_is(parts[0], kinds[i].kind) && span_to_number(parts[1], UINT16_MAX, &number) &&
            span_to_number(parts[2], PRUNE_ALL, &unpruned)) {
            *contender = (Contender){.choose = kinds[i].choose,
                                     .number = (unsigned)number,
                                     .unpruned = (unsigned)unpruned,
                                     .search = search_new()};
        }
    }
    return contender->search != NULL;
}

static bool first_wins(Contender contenders[PLAYERS], unsigned game) {
    Position position = deal_position(&network->rules, FIRST_DEAL + game / 2);
    while (!position_is_over(&position)) {
        Contender *mover = &contenders[(position.ply ^ game) & 1];
        mover->started = clock_seconds();
        Move move = mover->choose(mover, &position);
        double seconds = clock_seconds() - mover->started;
        mover->seconds += seconds;
        mover->longest = seconds > mover->longest ? seconds : mover->longest;
        mover->moves++;
        play_move(&network->rules, &position, move);
    }
    return position_winner(&position) == (int)(game & 1);
}

int main(int argc, char **argv) {
    static Contender contenders[PLAYERS];
    network = network_standard();
    memcpy(&baseline, baseline_weights[0].bytes, sizeof baseline);
    if (argc != 4 || !network || !read_contender(argv[2], &contenders[0]) ||
        !read_contender(argv[3], &contenders[1])) {
        fputs("Usage: duel GAMES PLAYER PLAYER, with level:TENTHS, engine:MS[:UNPRUNED], "
              "baseline:MS, "
              "baseline-depth:D or greedy:TIES\n",
              stderr);
        return 2;
    }
    unsigned wins = 0;
    for (unsigned game = 0; game < strtoul(argv[1], NULL, 10); game++) {
        wins += first_wins(contenders, game);
    }
    printf("%u", wins);
    for (unsigned i = 0; i < PLAYERS; i++) {
        printf(" %.3f %.3f", 1000 * contenders[i].seconds / contenders[i].moves,
               1000 * contenders[i].longest);
    }
    putchar('\n');
    return 0;
}
