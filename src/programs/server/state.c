#include "server/state.h"

void state_track_match(ServerState *state, const WebMatch *web) {
    cache_put(&state->cache, &web->stored);
    clocks_start_or_stop(&state->clocks, &web->stored);
    computers_start_if_due(&state->computers, &web->stored);
}

void state_announce_change(ServerState *state, const WebMatch *web) {
    state_track_match(state, web);
    feeds_publish(&state->feeds, web);
    if (web->seats.lobby.rematch != 0) {
        computers_check_later(&state->computers, web->seats.lobby.rematch);
    }
}

static void announce(void *state, const WebMatch *web) {
    state_announce_change(state, web);
}

static void start_clock(void *clocks, const WebMatch *web) {
    clocks_start_or_stop(clocks, &web->stored);
}

bool state_open(ServerState *state, struct event_base *loop, unsigned group_size, Error *error) {
    MatchListener announcer = {announce, state};
    state->loop = loop;
    state->cache.store = state->store;
    state->clocks =
        (Clocks){.commits = &state->commits, .cache = &state->cache, .on_time_out = announcer};
    if (!commits_open(&state->commits, loop, state->store, group_size) ||
        !feeds_open(&state->feeds, loop, &state->clocks, announcer)) {
        return fail_no_memory(error);
    }
    state->reviews.pool = state->pool = pool_open(loop, error);
    state->computers = (Computers){.pool = state->pool,
                                   .commits = &state->commits,
                                   .cache = &state->cache,
                                   .on_move = announcer,
                                   .on_scan = {start_clock, &state->clocks},
                                   .needs_scan = true};
    return state->pool != NULL;
}

void state_close(ServerState *state) {
    pool_close(state->pool);
    reviews_close(&state->reviews);
    feeds_close(&state->feeds);
    clocks_close(&state->clocks);
    commits_close(&state->commits);
    cache_clear(&state->cache);
}
