#include "server/computers.h"

#include "system/log.h"

#include <stdlib.h>
#include <string.h>

enum { MATCHES_PER_SCAN = 64 };

typedef struct PendingMove {
    Computers *computers;
    uint32_t id;
    MatchCommand command; /* Its move is MOVE_NONE until the search has found one. */
    Level level;
    Rules rules;
    Position position;
    WebMatch after;
    Job job;
    Change change;
    Link link;
} PendingMove;

static void release(PendingMove *pending) {
    link_remove(&pending->link);
    web_match_free(&pending->after);
    free(pending);
}

static void work_through_backlog(Computers *computers);

static void search(void *context, Computer *computer, Progress progress) {
    (void)progress;
    PendingMove *pending = context;
    Error error;
    if (!computer_move(computer, &pending->rules, &pending->position, pending->level,
                       &pending->command.move, &error)) {
        log_error(&error);
    }
}

static bool play(void *context, Error *error) {
    PendingMove *pending = context;
    Store *store = pending->computers->commits->store;
    NextStep answer;
    return cache_load(pending->computers->cache, pending->id, &pending->after, error) &&
           referee_apply_web(store, &pending->after, SERVER_OPTIONS, &pending->command, &answer,
                             error);
}

/* A refusal needs no retry. It means that the match has changed or been deleted, and that change
 * has started any move that is now due. */
static void after_commit(void *context, ChangeResult result, const Error *error) {
    PendingMove *pending = context;
    if (result == CHANGE_SAVED) {
        pending->computers->on_move.notify(pending->computers->on_move.context, &pending->after);
    } else if (result != CHANGE_REFUSED || error->kind == ERROR_SYSTEM) {
        computers_check_later(pending->computers, pending->id);
    }
    if (result == CHANGE_FAILED) {
        log_error(error);
    }
    release(pending);
}

static void after_search(void *context, bool stopped) {
    PendingMove *pending = context;
    Computers *computers = pending->computers;
    if (stopped || pending->command.move == MOVE_NONE) {
        computers_check_later(computers, pending->id);
        release(pending);
        return;
    }
    pending->change = (Change){.context = pending, .apply = play, .finish = after_commit};
    commits_submit(computers->commits, &pending->change);
    work_through_backlog(computers);
}

static bool is_under_way(const Computers *computers, const StoredMatch *stored) {
    for (PendingMove *pending = chain_first(&computers->under_way); pending;
         pending = link_next(&pending->link)) {
        if (pending->id == stored->id && pending->command.turn.revision == stored->match.revision) {
            return true;
        }
    }
    return false;
}

static bool start_search(Computers *computers, const StoredMatch *stored) {
    const Match *match = &stored->match;
    PendingMove *pending = malloc(sizeof *pending);
    if (!pending) {
        return false;
    }
    *pending = (PendingMove){
        .computers = computers,
        .id = stored->id,
        .command = {.kind = COMMAND_MOVE,
                    .seat = match_seat_to_move(match),
                    .turn = match_turn(match),
                    .move = MOVE_NONE},
        .level = match_computer_to_move(match)->level,
        .rules = *match->rules,
        .position = match->position,
        .job = {.kind = JOB_MOVE, .context = pending, .work = search, .finish = after_search}};
    if (!pool_submit(computers->pool, &pending->job)) {
        free(pending);
        return false;
    }
    chain_prepend(&computers->under_way, &pending->link, pending);
    return true;
}

static bool needs_search(const Computers *computers, const StoredMatch *stored) {
    return match_computer_to_move(&stored->match) && !is_under_way(computers, stored);
}

void computers_check_later(Computers *computers, uint32_t id) {
    for (size_t i = 0; i < computers->backlog_count; i++) {
        if (computers->backlog[i] == id) {
            return;
        }
    }
    if (computers->backlog_count < MAX_BACKLOG) {
        computers->backlog[computers->backlog_count++] = id;
    } else {
        computers->needs_scan = true;
    }
}

void computers_start_if_due(Computers *computers, const StoredMatch *stored) {
    if (needs_search(computers, stored) && !start_search(computers, stored)) {
        computers_check_later(computers, stored->id);
    }
}

/* False if the workers have no room for its move. A match that cannot be read is skipped. */
static bool check_stored(Computers *computers, uint32_t id) {
    WebMatch web = {0};
    Error error;
    bool is_loaded = cache_load(computers->cache, id, &web, &error);
    if (is_loaded) {
        computers->on_scan.notify(computers->on_scan.context, &web);
    }
    bool is_handled =
        !is_loaded || !needs_search(computers, &web.stored) || start_search(computers, &web.stored);
    web_match_free(&web);
    return is_handled;
}

static void work_through_backlog(Computers *computers) {
    size_t done = 0;
    while (done < computers->backlog_count && done < MATCHES_PER_SCAN &&
           check_stored(computers, computers->backlog[done])) {
        done++;
    }
    computers->backlog_count -= done;
    memmove(computers->backlog, computers->backlog + done,
            computers->backlog_count * sizeof *computers->backlog);
}

static uint32_t next_to_scan(Computers *computers) {
    Error error;
    store_begin(computers->commits->store, READING);
    uint32_t id = store_latest_needing_server(computers->commits->store, computers->scan_from);
    return store_end(computers->commits->store, true, &error) ? id : 0;
}

void computers_catch_up(Computers *computers) {
    work_through_backlog(computers);
    if (computers->backlog_count > 0) {
        return;
    }
    if (computers->scan_from == 0 && computers->needs_scan) {
        computers->needs_scan = false;
        computers->scan_from = UINT32_MAX;
    }
    for (unsigned seen = 0; seen < MATCHES_PER_SCAN && computers->scan_from > 0; seen++) {
        uint32_t id = next_to_scan(computers);
        if (id > 0 && !check_stored(computers, id)) {
            return;
        }
        computers->scan_from = id > 0 ? id - 1 : 0;
    }
}
