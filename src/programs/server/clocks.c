#include "server/clocks.h"

#include "system/clock.h"

#include <math.h>
#include <stdlib.h>

/* A longer gap between two clock readings means that the server was suspended or got no CPU
 * time. */
static const double longest_gap = 1;

typedef struct {
    IdNode node;
    Revision revision;
    double started;
    uint32_t allowed; /* Milliseconds. */
    bool is_ending;
} RunningTurn;

typedef struct {
    Clocks *clocks;
    uint32_t id;
    WebMatch web;
    Change change;
} TimeOut;

double clocks_now(Clocks *clocks) {
    double now = clock_seconds();
    if (now - clocks->last_reading > longest_gap) {
        clocks->stalled_seconds += now - clocks->last_reading;
        clocks->gave_time_back = true;
    }
    clocks->last_reading = now;
    return now - clocks->stalled_seconds;
}

void clocks_start_or_stop(Clocks *clocks, const StoredMatch *stored) {
    uint32_t allowed = match_time_to_move(&stored->match);
    RunningTurn *turn = id_table_find(&clocks->turns, stored->id);
    if (turn && (allowed == UINT32_MAX || turn->revision != stored->match.revision)) {
        id_table_remove(&turn->node);
        turn = NULL;
    }
    if (!turn && allowed != UINT32_MAX &&
        (turn = id_table_open(&clocks->turns, stored->id, sizeof *turn))) {
        turn->revision = stored->match.revision;
        turn->started = clocks_now(clocks);
        turn->allowed = allowed;
    }
}

static uint32_t spent_in(const RunningTurn *turn, double moment) {
    return (uint32_t)fmin(fmax(0, 1000 * (moment - turn->started)), turn->allowed);
}

uint32_t clocks_spent(const Clocks *clocks, const StoredMatch *stored, double moment) {
    const RunningTurn *turn = id_table_find(&clocks->turns, stored->id);
    return turn && turn->revision == stored->match.revision ? spent_in(turn, moment) : 0;
}

void clocks_restart_turn(Clocks *clocks, uint32_t id) {
    RunningTurn *turn = id_table_find(&clocks->turns, id);
    if (turn) {
        turn->started = clocks_now(clocks);
        clocks->gave_time_back = true;
    }
}

static bool is_overdue(Clocks *clocks, const RunningTurn *turn) {
    return spent_in(turn, clocks_now(clocks)) == turn->allowed;
}

/* The turn may have ended or restarted while this waited for its commit. The service then refuses
 * it as stale. */
static bool end_game(void *context, Error *error) {
    TimeOut *time_out = context;
    Clocks *clocks = time_out->clocks;
    const StoredMatch *stored = &time_out->web.stored;
    if (!cache_load(clocks->cache, time_out->id, &time_out->web, error)) {
        return false;
    }
    MatchCommand command = {.kind = COMMAND_TIME_OUT,
                            .turn = match_turn(&stored->match),
                            .spent = clocks_spent(clocks, stored, clocks_now(clocks))};
    NextStep answer;
    return referee_apply_web(clocks->cache->store, &time_out->web, SERVER_OPTIONS, &command,
                             &answer, error);
}

static void after_commit(void *context, ChangeResult result, const Error *error) {
    TimeOut *time_out = context;
    Clocks *clocks = time_out->clocks;
    RunningTurn *turn = id_table_find(&clocks->turns, time_out->id);
    bool is_loaded =
        result == CHANGE_SAVED || (result == CHANGE_REFUSED && error->kind == ERROR_STALE);
    if (turn) {
        turn->is_ending = false;
    }
    if (is_loaded) {
        clocks->on_time_out.notify(clocks->on_time_out.context, &time_out->web);
    } else if (result != CHANGE_REFUSED) {
        clocks_restart_turn(clocks, time_out->id);
    } else if (turn) {
        id_table_remove(&turn->node); /* The match is gone, or cannot be read. */
    }
    web_match_free(&time_out->web);
    free(time_out);
}

static void check_turn(void *context, IdNode *node) {
    Clocks *clocks = context;
    RunningTurn *turn = (RunningTurn *)node;
    TimeOut *time_out =
        !turn->is_ending && is_overdue(clocks, turn) ? calloc(1, sizeof *time_out) : NULL;
    if (time_out) {
        turn->is_ending = true;
        time_out->clocks = clocks;
        time_out->id = node->id;
        time_out->change = (Change){.context = time_out, .apply = end_game, .finish = after_commit};
        commits_submit(clocks->commits, &time_out->change);
    }
}

bool clocks_tick(Clocks *clocks) {
    clocks_now(clocks);
    id_table_visit(&clocks->turns, check_turn, clocks);
    bool gave_time_back = clocks->gave_time_back;
    clocks->gave_time_back = false;
    return gave_time_back;
}

void clocks_close(Clocks *clocks) {
    id_table_clear(&clocks->turns);
}
