/* Hints and reviews. The request has its own copy of the match, and lends it to a worker. */
#include "coach/review.h"
#include "server/handlers.h"
#include "server/state.h"
#include "views/review.h"
#include "json/build.h"

#include <stdlib.h>

typedef struct {
    Request *request;
    size_t game;
    bool ok;
    Error error;
    Job job;
} Advice;

static bool prepare_hint(Advice *advice, Computer *computer, Error *error) {
    const Match *match = &advice->request->web.match;
    Table table;
    bool ok = succeeded(match_table(match, advice->game, match->position.ply, &table, NULL), error);
    if (ok) {
        Text reason = {0};
        Move move = find_hint(computer->search, computer->network, &table, &reason);
        json_t *hint = json_pack("{ss so}", "move", move_name(match->rules, move), "reason",
                                 string_from(&reason));
        ok = reply_json(advice->request, HTTP_OK, hint, error);
    }
    table_free(&table);
    return ok;
}

static bool prepare_review(Advice *advice, Computer *computer, Progress progress, Error *error) {
    const Match *match = &advice->request->web.match;
    Review review;
    return review_game(computer->search, computer->network, match, advice->game, progress, &review,
                       error) &&
           reply_json(advice->request, HTTP_OK, review_json(match, advice->game, &review), error);
}

static void work(void *context, Computer *computer, Progress progress) {
    Advice *advice = context;
    Error *error = &advice->error;
    advice->ok = computer_prepare(computer, advice->request->web.match.rules, error) &&
                 (advice->job.kind == JOB_HINT ? prepare_hint(advice, computer, error)
                                               : prepare_review(advice, computer, progress, error));
}

static void finish(void *context, bool stopped) {
    Advice *advice = context;
    if (advice->ok) {
        request_answer(advice->request);
    } else {
        if (stopped) {
            (void)reject(advice->request, HTTP_SERVUNAVAIL, &advice->error,
                         "the server is stopping");
        }
        request_fail(advice->request, &advice->error);
    }
    free(advice);
}

static bool ask_worker(Request *request, JobKind kind, size_t game, Error *error) {
    Advice *advice = malloc(sizeof *advice);
    if (!advice) {
        return fail_no_memory(error);
    }
    *advice = (Advice){.request = request,
                       .game = game,
                       .job = {.kind = kind, .context = advice, .work = work, .finish = finish}};
    request->fate = FATE_WORKER;
    if (pool_submit(request->server->pool, &advice->job)) {
        return true;
    }
    free(advice);
    return reject(request, HTTP_SERVUNAVAIL, error, "too many %s are waiting; try again shortly",
                  kind == JOB_HINT ? "hints" : "reviews");
}

bool handle_hint(Request *request, Error *error) {
    static const char *const keys[] = {"game", "ply", NULL};
    if (request->web.match.levels[request->seat ^ 1] == HUMAN) {
        return reject(request, HTTP_FORBIDDEN, error, "there are no hints against a person");
    }
    Turn turn;
    return request_body(request, keys, error) && request_own_turn(request, &turn, error) &&
           ask_worker(request, JOB_HINT, turn.game, error);
}

bool handle_review(Request *request, Error *error) {
    size_t game = 0;
    return request_game(request, &game, error) &&
           (request->web.match.games[game].ending != UNFINISHED ||
            fail(error, ERROR_STALE, "a game cannot be reviewed until it is over")) &&
           ask_worker(request, JOB_REVIEW, game, error);
}
