#include "report/similarity.h"

#include "computer/computer.h"
#include "engine/opening.h"
#include "game/play.h"
#include "support/list.h"

#include <stdlib.h>

/* The top level is left out: it searches until its time is up, so its moves vary from run to run.
 */
enum { LEVELS = TOP_LEVEL - 1 };
enum { FEWEST_POSITIONS = 20, LEAST_PERCENT = 95, POSITIONS_FOR_LEVELS = 200, PAIRS_FOR_ALL = 128 };

/* About this many choices are kept in memory. A larger tournament keeps those of only some
 * positions. */
enum { MOST_CHOICES = 1 << 22 };

typedef struct {
    uint64_t position;
    uint16_t bot;
    uint8_t move;
} Choice;

typedef struct {
    uint32_t same, positions;
} Agreement;

/* The moves that the bots chose, and how they compare with the levels so far. */
typedef struct {
    const Tournament *tournament;
    uint32_t games_of_pairing;
    uint32_t games_used;
    uint32_t stride; /* Only about every Nth position is compared with the levels, to save time. */
    uint32_t kept_stride; /* Only about every Nth is compared between bots, to save memory. */
    /* Too few positions for any finding. The levels are then not asked, which saves training them
     * for a new scenario. */
    bool has_too_few;
    Computer computer;
    struct {
        uint32_t asked;
        bool differs[LEVELS + 1];
    } bots[MAX_BOTS];
    Choice *items;
    size_t count, capacity;
} Choices;

static Choices choices_begin(const Tournament *tournament, const Settings *settings) {
    uint32_t wanted = 2 * (1 + PAIRS_FOR_ALL / tournament->entrant_count);
    uint32_t games_used = wanted < settings->games ? wanted : settings->games;
    uint32_t rivals = settings->format == ROUND_ROBIN ? lineup_of(tournament).count - 1 : 1;
    uint32_t weeks = tournament->rules.weeks;
    uint64_t moves = (uint64_t)tournament->planned / settings->games * games_used * weeks * PLAYERS;
    return (Choices){.tournament = tournament,
                     .kept_stride = (uint32_t)(1 + moves / MOST_CHOICES),
                     .games_of_pairing = settings->games,
                     .games_used = games_used,
                     .stride = 1 + rivals * games_used * weeks / POSITIONS_FOR_LEVELS,
                     .has_too_few = (uint64_t)tournament->planned * weeks < FEWEST_POSITIONS};
}

static bool ask_levels(Choices *choices, const Position *position, Choice choice, Error *error) {
    choices->bots[choice.bot].asked++;
    for (unsigned level = LOWEST_LEVEL; level <= LEVELS; level++) {
        bool *differs = &choices->bots[choice.bot].differs[level];
        Move move = choice.move;
        if (!*differs && !computer_move(&choices->computer, &choices->tournament->rules, position,
                                        whole_level(level), &move, error)) {
            return false;
        }
        *differs |= move != choice.move;
    }
    return true;
}

static bool add_choice(Choices *choices, const Position *position, unsigned bot, Move move,
                       Error *error) {
    Choice choice = {position_hash(position), (uint16_t)bot, (uint8_t)move};
    Choice *items =
        list_reserve(choices->items, &choices->capacity, choices->count + 1, sizeof *items);
    if (!items) {
        return fail_no_memory(error);
    }
    choices->items = items;
    if ((uint32_t)choice.position % choices->kept_stride == 0) {
        items[choices->count++] = choice;
    }
    return choices->has_too_few || (choice.position >> 32) % choices->stride != 0 ||
           ask_levels(choices, position, choice, error);
}

/* Forced moves and the random opening moves are not the bot's choice, so they are skipped. So is a
 * damaged game. */
static bool add_game(void *context, const PlayedGame *game, Error *error) {
    Choices *choices = context;
    const Tournament *tournament = choices->tournament;
    const Rules *rules = &tournament->rules;
    Record record;
    if ((game->number - 1) % choices->games_of_pairing >= choices->games_used ||
        !played_game_record(rules, game, &record, error)) {
        return true;
    }
    Line opening;
    open_game(rules, game->deal, &opening);
    Position position = record.start;
    bool ok = true;
    for (unsigned i = 0; ok && i < record.move_count; i++) {
        unsigned bot = game->entrants[position_mover(&position)];
        bool is_own = i >= opening.length && moves_count(legal_moves(rules, &position)) > 1 &&
                      level_of_entrant(tournament, bot).tenths == 0;
        ok = !is_own || add_choice(choices, &position, bot, record.moves[i], error);
        play_move(rules, &position, record.moves[i]);
    }
    return ok;
}

static int by_position(const void *left_choice, const void *right_choice) {
    const Choice *left = left_choice;
    const Choice *right = right_choice;
    return left->position != right->position ? (left->position > right->position ? 1 : -1)
                                             : left->bot - right->bot;
}

/* Leaves one choice for each bot in each position. A bot that chose two different moves in the same
 * position gets MOVE_NONE, which agrees with nobody. */
static void merge_repeats(Choices *choices) {
    size_t kept = 0;
    qsort(choices->items, choices->count, sizeof(Choice), by_position);
    for (const Choice *next = choices->items; next < choices->items + choices->count; next++) {
        Choice *last = kept > 0 ? &choices->items[kept - 1] : NULL;
        if (last && by_position(last, next) == 0) {
            last->move = last->move == next->move ? last->move : MOVE_NONE;
        } else {
            choices->items[kept++] = *next;
        }
    }
    choices->count = kept;
}

/* `agreements` has a row for each bot, with the earlier bots in it. */
static void count_agreements(const Choices *choices, Agreement *agreements) {
    unsigned bots = choices->tournament->entrant_count;
    for (const Choice *later = choices->items; later < choices->items + choices->count; later++) {
        for (const Choice *earlier = later;
             earlier > choices->items && (--earlier)->position == later->position;) {
            Agreement *agreement = &agreements[later->bot * bots + earlier->bot];
            agreement->positions++;
            agreement->same += later->move == earlier->move && later->move != MOVE_NONE;
        }
    }
}

static Similarity similarity_of(const Choices *choices, const Agreement *agreements, unsigned bot) {
    uint32_t asked = choices->bots[bot].asked;
    for (unsigned level = LOWEST_LEVEL; asked >= FEWEST_POSITIONS && level <= LEVELS; level++) {
        if (!choices->bots[bot].differs[level]) {
            return (Similarity){.level = level, .same = asked, .positions = asked};
        }
    }
    for (unsigned other = 0; other < bot; other++) {
        Agreement found = agreements[bot * choices->tournament->entrant_count + other];
        if (found.positions >= FEWEST_POSITIONS &&
            100 * (uint64_t)found.same >= LEAST_PERCENT * (uint64_t)found.positions) {
            return (Similarity){.other = other, .same = found.same, .positions = found.positions};
        }
    }
    return (Similarity){0};
}

static bool compare_choices(Choices *choices, Similarity *similarities, Error *error) {
    unsigned bots = choices->tournament->entrant_count;
    Agreement *agreements = calloc((size_t)bots * bots, sizeof *agreements);
    if (!agreements) {
        return fail_no_memory(error);
    }
    if (choices->count > 0) {
        merge_repeats(choices);
        count_agreements(choices, agreements);
    }
    for (unsigned bot = 0; bot < bots; bot++) {
        similarities[bot] = similarity_of(choices, agreements, bot);
    }
    free(agreements);
    return true;
}

bool find_similarities(const TournamentResults *results, Similarity *similarities, Error *error) {
    Choices choices = choices_begin(&results->tournament, &results->settings);
    bool ok = results_games(results, NOBODY, add_game, &choices, error) &&
              compare_choices(&choices, similarities, error);
    computer_free(&choices.computer);
    free(choices.items);
    return ok;
}

void write_similarity(const Tournament *tournament, unsigned bot, const Similarity *similarity,
                      Text *text) {
    const char *name = tournament->entrants[bot].name.text;
    if (similarity->level > 0) {
        text_addf(text, "%s chose as level %u does", name, similarity->level);
    } else {
        text_addf(text, "%s chose as %s did", name,
                  tournament->entrants[similarity->other].name.text);
    }
    text_addf(text, " in %u of the %u positions that were compared.", similarity->same,
              similarity->positions);
}
