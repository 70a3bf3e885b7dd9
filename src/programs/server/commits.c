#include "server/commits.h"

#include "server/limits.h"
#include "system/clock.h"

#include <math.h>

/* A timer of zero length fires after the event loop has read the rest of this pass's input. */
static const struct timeval after_this_pass = {0};
static const struct timeval lock_retry = {.tv_usec = 5000};

static void finish_untried(Change *change) {
    error_set(&change->error, ERROR_BUSY, "nothing can be saved just now; try again shortly");
    change->finish(change->context, CHANGE_UNTRIED, &change->error);
}

static void give_up_overdue(Chain *waiting, double now) {
    for (Change *change = NULL; (change = chain_first(waiting)) && change->deadline <= now;) {
        finish_untried(chain_take_first(waiting));
    }
}

static void apply(Store *store, Change *change) {
    store_begin(store, WRITING);
    bool ok = change->apply(change->context, &change->error);
    change->applied = store_end(store, ok, &change->error);
}

/* False if another process has the lock. Waiting for it here would hold up every reader too. */
static bool commit_group(Commits *commits) {
    Chain *waiting = &commits->waiting;
    if (!database_try_begin(store_database(commits->store))) {
        return false;
    }
    Chain group = {0};
    for (unsigned size = 0; size < commits->group_size && chain_first(waiting); size++) {
        Change *change = chain_take_first(waiting);
        chain_append(&group, &change->link, change);
        apply(commits->store, change);
    }
    Error failure;
    bool committed = store_end(commits->store, true, &failure);
    while (chain_first(&group)) {
        Change *change = chain_take_first(&group);
        ChangeResult result = change->applied ? CHANGE_SAVED : CHANGE_REFUSED;
        change->finish(change->context, committed ? result : CHANGE_FAILED,
                       committed ? &change->error : &failure);
    }
    return true;
}

static void on_wake(evutil_socket_t unused, short what, void *context) {
    (void)unused, (void)what;
    Commits *commits = context;
    bool locked_out = !commit_group(commits);
    if (locked_out) {
        give_up_overdue(&commits->waiting, clock_seconds());
    }
    if (chain_first(&commits->waiting)) {
        event_add(commits->wake, locked_out ? &lock_retry : &after_this_pass);
    }
}

bool commits_open(Commits *commits, struct event_base *loop, Store *store, unsigned group_size) {
    *commits = (Commits){
        .store = store, .group_size = group_size, .wake = evtimer_new(loop, on_wake, commits)};
    return commits->wake != NULL;
}

void commits_close(Commits *commits) {
    if (commits->wake) {
        event_free(commits->wake);
    }
}

void commits_submit(Commits *commits, Change *change) {
    if (commits->stopped) {
        finish_untried(change);
        return;
    }
    if (!chain_first(&commits->waiting)) {
        event_add(commits->wake, &after_this_pass);
    }
    change->deadline = clock_seconds() + LOCK_SECONDS;
    chain_append(&commits->waiting, &change->link, change);
}

void commits_stop(Commits *commits) {
    commits->stopped = true;
    event_del(commits->wake);
    give_up_overdue(&commits->waiting, INFINITY);
}
