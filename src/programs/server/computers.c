#include "server/computers.h"

#include "server/log.h"

#include <stdlib.h>
#include <string.h>

enum { MATCHES_PER_SCAN = 64 };

typedef struct OwedMove {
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
} OwedMove;

static void release(OwedMove *owed) {
    link_remove(&owed->link);
    web_match_free(&owed->after);
    free(owed);
}

static void work_through_backlog(Computers *computers);

static void search(void *context, Computer *computer, Progress progress) {
    (void)progress;
    OwedMove *owed = context;
    Error error;
    if (!computer_move(computer, &owed->rules, &owed->position, owed->level, &owed->command.move,
                       &error)) {
        log_error(&error);
    }
}

static bool play(void *context, Error *error) {
    OwedMove *owed = context;
    Store *store = owed->computers->commits->store;
    ServiceAnswer answer;
    return shelf_load(owed->computers->shelf, owed->id, &owed->after, error) &&
           referee_apply_web(store, &owed->after, SERVER_OPTIONS, &owed->command, &answer, error);
}

/* A refusal needs no retry. It means that the match has changed or been deleted, and that change
 * has started any move that is now due. */
static void after_commit(void *context, ChangeResult result, const Error *error) {
    OwedMove *owed = context;
    if (result == CHANGE_SAVED) {
        owed->computers->on_move.hear(owed->computers->on_move.context, &owed->after);
    } else if (result != CHANGE_REFUSED || error->kind == ERROR_SYSTEM) {
        computers_look_at(owed->computers, owed->id);
    }
    if (result == CHANGE_FAILED) {
        log_error(error);
    }
    release(owed);
}

static void after_search(void *context, bool stopped) {
    OwedMove *owed = context;
    Computers *computers = owed->computers;
    if (stopped || owed->command.move == MOVE_NONE) {
        computers_look_at(computers, owed->id);
        release(owed);
        return;
    }
    owed->change = (Change){.context = owed, .apply = play, .finish = after_commit};
    commits_submit(computers->commits, &owed->change);
    work_through_backlog(computers);
}

static bool is_under_way(const Computers *computers, const StoredMatch *stored) {
    for (OwedMove *owed = chain_first(&computers->under_way); owed; owed = link_next(&owed->link)) {
        if (owed->id == stored->id && owed->command.turn.revision == stored->match.revision) {
            return true;
        }
    }
    return false;
}

static bool start_search(Computers *computers, const StoredMatch *stored) {
    const Match *match = &stored->match;
    OwedMove *owed = malloc(sizeof *owed);
    if (!owed) {
        return false;
    }
    *owed = (OwedMove){
        .computers = computers,
        .id = stored->id,
        .command = {.kind = COMMAND_MOVE,
                    .seat = match_seat_to_move(match),
                    .turn = match_turn(match),
                    .move = MOVE_NONE},
        .level = match_computer_to_move(match)->level,
        .rules = *match->rules,
        .position = match->position,
        .job = {.kind = JOB_MOVE, .context = owed, .work = search, .finish = after_search}};
    if (!pool_submit(computers->pool, &owed->job)) {
        free(owed);
        return false;
    }
    chain_prepend(&computers->under_way, &owed->link, owed);
    return true;
}

static bool needs_search(const Computers *computers, const StoredMatch *stored) {
    return match_computer_to_move(&stored->match) && !is_under_way(computers, stored);
}

void computers_look_at(Computers *computers, uint32_t id) {
    for (size_t i = 0; i < computers->backlog_count; i++) {
        if (computers->backlog[i] == id) {
            return;
        }
    }
    if (computers->backlog_count < MAX_BACKLOG) {
        computers->backlog[computers->backlog_count++] = id;
    } else {
        computers->may_owe = true;
    }
}

void computers_consider(Computers *computers, const StoredMatch *stored) {
    if (needs_search(computers, stored) && !start_search(computers, stored)) {
        computers_look_at(computers, stored->id);
    }
}

/* False if the workers have no room for its move. A match that cannot be read is skipped. */
static bool consider_stored(Computers *computers, uint32_t id) {
    WebMatch web = {0};
    Error error;
    bool is_loaded = shelf_load(computers->shelf, id, &web, &error);
    if (is_loaded) {
        computers->on_scan.hear(computers->on_scan.context, &web);
    }
    bool seen_to =
        !is_loaded || !needs_search(computers, &web.stored) || start_search(computers, &web.stored);
    web_match_free(&web);
    return seen_to;
}

static void work_through_backlog(Computers *computers) {
    size_t done = 0;
    while (done < computers->backlog_count && done < MATCHES_PER_SCAN &&
           consider_stored(computers, computers->backlog[done])) {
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
    if (computers->scan_from == 0 && computers->may_owe) {
        computers->may_owe = false;
        computers->scan_from = UINT32_MAX;
    }
    for (unsigned seen = 0; seen < MATCHES_PER_SCAN && computers->scan_from > 0; seen++) {
        uint32_t id = next_to_scan(computers);
        if (id > 0 && !consider_stored(computers, id)) {
            return;
        }
        computers->scan_from = id > 0 ? id - 1 : 0;
    }
}
