/* The schedule is a numbered list of pairs of games. Each worker takes the next pair that is ours
 * to play, and keeps its two bots running for as long as the pairing stays the same. */
#include "runner/runner.h"

#include "runner/bot_game.h"
#include "rating/ratings.h"
#include "runner/swiss.h"
#include "support/random.h"
#include "system/cores.h"
#include "system/interrupt.h"
#include "system/threads.h"

#include <pthread.h>
#include <stdlib.h>

typedef struct {
    const Plan *plan;
    Lineup lineup;
    Pairing *pairings;
    uint32_t first_pair; /* Of the round. */
    uint32_t end_pair;
    uint32_t games_to_hold;
    Progress progress;

    pthread_mutex_t lock; /* For all below. */
    Database *file;
    uint32_t next_pair;
    uint32_t games_held;
    uint32_t tested_pairs[3];
    Decision decision;
    bool failed;
    Error failure;
} Arena;

typedef struct {
    uint32_t index;
    Pairing pairing;
    int winners[2]; /* The mob that won each game, or NOBODY if it is still to play. */
} Pair;

typedef struct {
    Bot bots[PLAYERS];
    Pairing seated; /* If the bots have commands. */
    BotGame bot_game;
} Worker;

static void abandon(Arena *arena, const Error *error) {
    if (!arena->failed) {
        arena->failure = *error;
    }
    arena->failed = true;
    interrupt();
}

static bool note_winner(void *context, const TournamentGame *game, Error *error) {
    (void)error;
    ((Pair *)context)->winners[(game->number - 1) % 2] = (int)game->winner;
    return true;
}

static bool is_finished(const Pair *pair) {
    return pair->winners[0] != NOBODY && pair->winners[1] != NOBODY;
}

/* An update may have left out a bot that has places in the schedule. */
static bool is_played(const Tournament *tournament, Pairing pairing) {
    return !tournament->entrants[pairing.bots[0]].left_out &&
           !tournament->entrants[pairing.bots[1]].left_out;
}

static bool take_pair(Arena *arena, Pair *pair) {
    const Tournament *tournament = &arena->plan->tournament;
    bool found = false;
    pthread_mutex_lock(&arena->lock);
    while (!found && arena->next_pair < arena->end_pair && arena->decision == UNDECIDED &&
           !interrupted()) {
        uint32_t index = arena->next_pair++;
        Pairing pairing = arena->pairings[(index - arena->first_pair) / (arena->plan->games / 2)];
        if (index % tournament->shards != tournament->shard - 1 ||
            !is_played(tournament, pairing)) {
            continue;
        }
        *pair = (Pair){index, pairing, {NOBODY, NOBODY}};
        Error error;
        if (!tournament_games(arena->file, tournament, 2 * index + 1, 2 * index + 2, note_winner,
                              pair, &error)) {
            abandon(arena, &error);
        }
        found = !is_finished(pair);
    }
    pthread_mutex_unlock(&arena->lock);
    return found;
}

static bool test_sequentially(Arena *arena, Error *error) {
    if (arena->plan->sprt_elo == 0 || arena->decision != UNDECIDED) {
        return true;
    }
    arena->decision = sprt_decision(sprt_evidence(arena->tested_pairs, arena->plan->sprt_elo));
    return arena->decision == UNDECIDED || tournament_decide(arena->file, arena->decision, error);
}

static bool store_game(Arena *arena, const Pair *pair, const TournamentGame *game, Error *error) {
    if (!tournament_add_game(arena->file, game, error)) {
        return false;
    }
    report_progress(arena->progress, (double)++arena->games_held / arena->games_to_hold);
    if (is_finished(pair)) {
        arena->tested_pairs[(pair->winners[0] == 0) + (pair->winners[1] == 1)]++;
    }
    return test_sequentially(arena, error);
}

/* In the first game of a pair the pairing's first bot has mob a; in the second they swap. */
static void play_game(Arena *arena, Worker *worker, Pair *pair, unsigned swapped) {
    const Plan *plan = arena->plan;
    Random random = random_stream(plan->seed, plan->shares_deals ? pair->index % (plan->games / 2)
                                                                 : pair->index);
    TournamentGame *game = &worker->bot_game.record;
    *game = (TournamentGame){.number = 2 * pair->index + 1 + swapped,
                             .bots = {pair->pairing.bots[swapped], pair->pairing.bots[swapped ^ 1]},
                             .deal = (uint32_t)random_next(&random)};
    Error error;
    bool ok = bot_game_play(&worker->bot_game,
                            (Bot *[]){&worker->bots[swapped], &worker->bots[swapped ^ 1]}, &error);
    pair->winners[swapped] = (int)game->winner;
    pthread_mutex_lock(&arena->lock);
    /* A signal to the whole job may reach a bot before us, and that is no forfeit. */
    if (!interrupted() && !(ok && store_game(arena, pair, game, &error))) {
        abandon(arena, &error);
    }
    pthread_mutex_unlock(&arena->lock);
}

static void seat_bots(const Plan *plan, Worker *worker, Pairing pairing) {
    for (unsigned seat = 0; seat < PLAYERS; seat++) {
        Bot *bot = &worker->bots[seat];
        if (!bot->command || worker->seated.bots[seat] != pairing.bots[seat]) {
            bot_stop(bot);
            plan_bot(plan, pairing.bots[seat], bot);
            bot->rival = &worker->bots[seat ^ 1];
        }
    }
    worker->seated = pairing;
}

static void work(void *context, size_t index) {
    Arena *arena = context;
    CoreClaim core = core_claim((unsigned)index); /* The bots inherit it. */
    Worker worker = {0};
    for (Pair pair; take_pair(arena, &pair);) {
        seat_bots(arena->plan, &worker, pair.pairing);
        for (unsigned swapped = 0; swapped < 2; swapped++) {
            if (pair.winners[swapped] == NOBODY && !interrupted()) {
                play_game(arena, &worker, &pair, swapped);
            }
        }
    }
    bot_stop(&worker.bots[0]);
    bot_stop(&worker.bots[1]);
    bot_game_free(&worker.bot_game);
    core_release(&core);
}

/* To free(); null on failure. */
static Tally *tally_up_to(const Arena *arena, uint32_t last_game, Error *error) {
    const Tournament *tournament = &arena->plan->tournament;
    Tally *tally = tally_new(tournament->entrant_count);
    if (tally ? tournament_games(arena->file, tournament, 1, last_game, tally_game, tally, error)
              : fail_no_memory(error)) {
        return tally;
    }
    free(tally);
    return NULL;
}

static bool play_round(Arena *arena, uint32_t round, Error *error) {
    const Plan *plan = arena->plan;
    uint32_t pairs = plan_pairings(plan, arena->lineup.count) * (plan->games / 2);
    arena->first_pair = arena->next_pair = round * pairs;
    arena->end_pair = arena->first_pair + pairs;
    Tally *earlier = tally_up_to(arena, 2 * arena->first_pair, error);
    if (!earlier) {
        return false;
    }
    schedule_round(plan, &arena->lineup, earlier, round, arena->pairings);
    free(earlier);
    ThreadRunner threads = thread_runner(plan->jobs);
    run_tasks(&threads.runner, work, arena, plan->jobs);
    if (arena->failed) {
        *error = arena->failure;
    } else if (interrupted()) {
        error_set(error, ERROR_SYSTEM,
                  "interrupted after %u of %u games; the same command continues", arena->games_held,
                  arena->games_to_hold);
    }
    return !interrupted();
}

/* How many of the first `count` pairs are this shard's. */
static uint32_t pairs_of_shard(const Tournament *tournament, uint32_t count) {
    return (count + tournament->shards - tournament->shard) / tournament->shards;
}

static uint32_t games_of_shard(const Arena *arena, const Tally *tally) {
    const Plan *plan = arena->plan;
    const Tournament *tournament = &plan->tournament;
    if (tournament->shards == 1) {
        return tournament->planned;
    }
    uint32_t pairs = 0;
    uint32_t each = plan->games / 2;
    schedule_round(plan, &arena->lineup, tally, 0, arena->pairings);
    for (uint32_t i = 0; i < plan_pairings(plan, arena->lineup.count); i++) {
        if (is_played(tournament, arena->pairings[i])) {
            pairs +=
                pairs_of_shard(tournament, (i + 1) * each) - pairs_of_shard(tournament, i * each);
        }
    }
    return 2 * pairs;
}

static bool take_stock(Arena *arena, Error *error) {
    Tally *tally = tally_up_to(arena, MAX_TOURNAMENT_GAMES, error);
    if (!tally) {
        return false;
    }
    arena->games_held = tally->games;
    arena->games_to_hold = games_of_shard(arena, tally);
    for (unsigned wins = 0; wins <= 2; wins++) {
        arena->tested_pairs[wins] = tally_versus(tally, 0, 1)->pairs[wins];
    }
    free(tally);
    return test_sequentially(arena, error);
}

bool play_rounds(const Plan *plan, Database *file, Error *error) {
    Arena arena = {.plan = plan,
                   .lineup = scheduled_lineup(&plan->tournament),
                   .lock = PTHREAD_MUTEX_INITIALIZER,
                   .file = file,
                   .decision = plan->tournament.decision};
    arena.pairings = calloc(plan_pairings(plan, arena.lineup.count), sizeof *arena.pairings);
    bool ok = arena.pairings ? take_stock(&arena, error) : fail_no_memory(error);
    arena.progress =
        stage_begin(&plan->reporter, "Playing", arena.games_held / (arena.games_to_hold + 1e-9));
    for (uint32_t round = 0; ok && round < plan_rounds(plan, arena.lineup.count); round++) {
        ok = play_round(&arena, round, error);
    }
    stage_end(&plan->reporter);
    free(arena.pairings);
    return ok;
}
