#include "server/computers.h"

#include "server/state.h"

#include <stdlib.h>
#include <string.h>

enum { MATCHES_PER_SCAN = 64 };

typedef struct OwedMove {
    Server *server;
    uint32_t id;
    Turn turn;
    unsigned level;
    Rules rules;
    Position position;
    Move move; /* MOVE_NONE until it is found. */
    WebMatch after;
    Job job;
    Change change;
    LIST_ENTRY(OwedMove) link;
} OwedMove;

static void release(OwedMove *owed) {
    LIST_REMOVE(owed, link);
    match_free(&owed->after.match);
    free(owed);
}

static void work_through_backlog(Server *server);

static void search(void *context, Computer *computer, Progress progress) {
    (void)progress;
    OwedMove *owed = context;
    Error error;
    if (!computer_move(computer, &owed->rules, &owed->position, owed->level, &owed->move, &error)) {
        log_error(&error);
    }
}

static bool play(void *context, Error *error) {
    OwedMove *owed = context;
    Store *store = owed->server->store;
    return referee_load_web(store, owed->id, &owed->after, error) &&
           referee_move(store, &owed->after.match, owed->turn,
                        span_of(move_name(&owed->rules, owed->move)), error);
}

/* A refusal means that the match has moved on or gone, and whoever did that has seen to it. */
static void after_commit(void *context, ChangeResult result, const Error *error) {
    OwedMove *owed = context;
    if (result == CHANGE_SAVED) {
        streams_publish(owed->server, &owed->after);
        computers_consider(owed->server, &owed->after.match);
    } else if (result != CHANGE_REFUSED || error->kind == ERROR_SYSTEM) {
        computers_look_at(owed->server, owed->id);
    }
    if (result == CHANGE_FAILED) {
        log_error(error);
    }
    release(owed);
}

static void after_search(void *context, bool stopped) {
    OwedMove *owed = context;
    Server *server = owed->server;
    if (stopped || owed->move == MOVE_NONE) {
        computers_look_at(server, owed->id);
        release(owed);
        return;
    }
    owed->change = (Change){.context = owed, .apply = play, .finish = after_commit};
    commits_submit(server, &owed->change);
    work_through_backlog(server);
}

static bool is_under_way(const Computers *computers, uint32_t id, Turn turn) {
    for (OwedMove *owed = LIST_FIRST(&computers->under_way); owed; owed = LIST_NEXT(owed, link)) {
        if (owed->id == id && owed->turn.game == turn.game && owed->turn.ply == turn.ply) {
            return true;
        }
    }
    return false;
}

static bool start_search(Server *server, const Match *match) {
    OwedMove *owed = malloc(sizeof *owed);
    if (!owed) {
        return false;
    }
    *owed = (OwedMove){
        .server = server,
        .id = match->score->id,
        .turn = referee_turn(match),
        .level = referee_computer_to_move(match),
        .rules = *match->rules,
        .position = match->position,
        .move = MOVE_NONE,
        .job = {.kind = JOB_MOVE, .context = owed, .work = search, .finish = after_search}};
    if (!pool_submit(server->pool, &owed->job)) {
        free(owed);
        return false;
    }
    LIST_INSERT_HEAD(&server->computers.under_way, owed, link);
    return true;
}

static bool needs_search(const Server *server, const Match *match) {
    return referee_computer_to_move(match) != HUMAN &&
           !is_under_way(&server->computers, match->score->id, referee_turn(match));
}

void computers_look_at(Server *server, uint32_t id) {
    Computers *computers = &server->computers;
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

void computers_consider(Server *server, const Match *match) {
    if (needs_search(server, match) && !start_search(server, match)) {
        computers_look_at(server, match->score->id);
    }
}

/* False if there is no room for its move. A match that cannot be read is passed over. */
static bool consider_stored(Server *server, uint32_t id) {
    WebMatch web = {0};
    Error error;
    bool seen_to = !referee_load_web(server->store, id, &web, &error) ||
                   !needs_search(server, &web.match) || start_search(server, &web.match);
    match_free(&web.match);
    return seen_to;
}

static void work_through_backlog(Server *server) {
    Computers *computers = &server->computers;
    size_t done = 0;
    while (done < computers->backlog_count && done < MATCHES_PER_SCAN &&
           consider_stored(server, computers->backlog[done])) {
        done++;
    }
    computers->backlog_count -= done;
    memmove(computers->backlog, computers->backlog + done,
            computers->backlog_count * sizeof *computers->backlog);
}

static uint32_t next_to_scan(Server *server) {
    Error error;
    store_begin(server->store, READING);
    uint32_t id = store_latest_against_computer(server->store, server->computers.scan_from);
    return store_end(server->store, true, &error) ? id : 0;
}

void computers_catch_up(Server *server) {
    Computers *computers = &server->computers;
    work_through_backlog(server);
    if (computers->backlog_count > 0) {
        return;
    }
    if (computers->scan_from == 0 && computers->may_owe) {
        computers->may_owe = false;
        computers->scan_from = UINT32_MAX;
    }
    for (unsigned seen = 0; seen < MATCHES_PER_SCAN && computers->scan_from > 0; seen++) {
        uint32_t id = next_to_scan(server);
        if (id > 0 && !consider_stored(server, id)) {
            return;
        }
        computers->scan_from = id > 0 ? id - 1 : 0;
    }
}
