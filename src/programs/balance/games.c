#include "balance/games.h"

#include "engine/opening.h"
#include "game/play.h"
#include "support/random.h"
#include "system/threads.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

/* 1,000 nodes search about six plies. Moves in a very long game get fewer, so that the report takes
 * no longer. */
enum { NODES_PER_MOVE = 1000, MOST_NODES_PER_GAME = 60000 };

typedef struct {
    const Series *series;
    GameSummary *summaries;
    Progress progress;
    atomic_uint next;
} Work;

Move move_group(Move move) {
    MoveKind kind = move_kind(move);
    if (kind == ATTACK || kind == STEAL) {
        return first_move_of(kind) + (move_target(move) < PLAYERS ? 0 : PLAYERS);
    }
    return kind == EAT || kind == BUY ? move : first_move_of(kind);
}

static Move choose(Search *search, const Series *series, const Position *position,
                   unsigned first_side) {
    unsigned affordable = MOST_NODES_PER_GAME / series->network->rules.tables.last_ply;
    Limits limits = {.depth = series->depths[position_mover(position) != first_side]};
    limits.nodes = limits.depth > 0 ? 0 : affordable < NODES_PER_MOVE ? affordable : NODES_PER_MOVE;
    limits.forbidden[first_side] = series->forbidden;
    return search_position(search, series->network, position, &limits).line.moves[0];
}

static void sum_up(const Rules *rules, const Position *end, const uint32_t half_time[PLAYERS],
                   GameSummary *summary) {
    unsigned winner = (unsigned)position_leader(end);
    summary->winner = (uint8_t)winner;
    summary->wipe_out = position_has_wipe_out(end);
    summary->comeback = half_time[winner] < half_time[winner ^ 1];
    summary->plies = (uint16_t)end->ply;
    summary->margin =
        summary->wipe_out ? 0 : end->players[winner].score - end->players[winner ^ 1].score;
    for (unsigned gang = PLAYERS; gang < rules->mob_count; gang++) {
        summary->takeovers = (uint8_t)(summary->takeovers + (end->mobs[gang].size == 0));
    }
}

static GameSummary play_game(Search *search, const Series *series, uint32_t number) {
    const Rules *rules = &series->network->rules;
    Random random = random_stream(series->seed, series->paired ? number / 2 : number);
    Line opening;
    Position position = open_game(rules, (uint32_t)random_next(&random), &opening);
    uint32_t half_time[PLAYERS] = {0};
    GameSummary summary = {0};
    memset(summary.opening, MOVE_NONE, sizeof summary.opening);
    while (!position_is_over(&position)) {
        for (unsigned player = 0; player < PLAYERS && position.ply == rules->weeks / 2 * PLAYERS;
             player++) {
            half_time[player] = score_with_bonus(rules, &position, player);
        }
        Move move = choose(search, series, &position, series->paired ? number % 2 : 0);
        summary.uses[move_group(move)]++;
        if (position.ply - opening.length < OPENING_PLIES) {
            summary.opening[position.ply - opening.length] = (uint8_t)move_group(move);
        }
        play_move(rules, &position, move);
    }
    sum_up(rules, &position, half_time, &summary);
    return summary;
}

static void play_games(void *context, size_t worker) {
    Work *work = context;
    Search *search = search_new();
    for (uint32_t number = 0; search && (number = work->next++) < work->series->games;) {
        work->summaries[number] = play_game(search, work->series, number);
        if (worker == 0) {
            report_progress(work->progress, (double)number / work->series->games);
        }
    }
    free(search);
}

GameSummary *play_series(const Series *series, unsigned jobs, Progress progress) {
    Work work = {.series = series,
                 .summaries = calloc(series->games, sizeof(GameSummary)),
                 .progress = progress};
    ThreadRunner threads = thread_runner(jobs);
    run_tasks(&threads.runner, play_games, &work, work.summaries ? jobs : 0);
    if (work.next < series->games) {
        free(work.summaries);
        return NULL;
    }
    return work.summaries;
}
