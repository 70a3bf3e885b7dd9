#include "server/state.h"

void services_attend(Services *services, const WebMatch *web) {
    shelf_keep(&services->shelf, &web->stored);
    clocks_consider(&services->clocks, &web->stored);
    computers_consider(&services->computers, &web->stored);
}

void services_announce(Services *services, const WebMatch *web) {
    services_attend(services, web);
    feeds_publish(&services->feeds, web);
    if (web->seats.lobby.rematch != 0) {
        computers_look_at(&services->computers, web->seats.lobby.rematch);
    }
}

static void announce(void *services, const WebMatch *web) {
    services_announce(services, web);
}

static void start_clock(void *clocks, const WebMatch *web) {
    clocks_consider(clocks, &web->stored);
}

bool services_open(Services *services, struct event_base *loop, unsigned group_size, Error *error) {
    MatchListener announcer = {announce, services};
    services->loop = loop;
    services->shelf.store = services->store;
    services->clocks = (Clocks){
        .commits = &services->commits, .shelf = &services->shelf, .on_time_out = announcer};
    if (!commits_open(&services->commits, loop, services->store, group_size) ||
        !feeds_open(&services->feeds, loop, &services->clocks, announcer)) {
        return fail_no_memory(error);
    }
    services->reviews.pool = services->pool = pool_open(loop, error);
    services->computers = (Computers){.pool = services->pool,
                                      .commits = &services->commits,
                                      .shelf = &services->shelf,
                                      .on_move = announcer,
                                      .on_scan = {start_clock, &services->clocks},
                                      .may_owe = true};
    return services->pool != NULL;
}

void services_close(Services *services) {
    pool_close(services->pool);
    reviews_close(&services->reviews);
    feeds_close(&services->feeds);
    clocks_close(&services->clocks);
    commits_close(&services->commits);
    shelf_clear(&services->shelf);
}
