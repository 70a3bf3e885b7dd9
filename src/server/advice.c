/* Hints and reviews. The request has its own copy of the match, and lends it to a worker. */
#include "coach/review.h"
#include "server/handlers.h"
#include "views/review.h"
#include "words/offer.h"
#include "json/writer.h"

#include <stdlib.h>

typedef struct {
    Request *request;
    Record record;
    bool ok;
    Error error;
    Job job;
} Advice;

static bool prepare_hint(Advice *advice, Computer *computer, Error *error) {
    Table table;
    JsonWriter json = object_writer(COMPACT);
    text_fail(&json.text, record_table(&advice->record, advice->record.move_count, &table));
    if (json.text.status == UB_OK) {
        Text reason = {0};
        Move move = find_hint(computer->search, computer->network, &table, &reason);
        put_string(&json, "move", move_name(table.rules, move));
        put_string(&json, "label", LABEL(&table, move));
        put_text(&json, "reason", &reason);
        text_free(&reason);
    }
    table_free(&table);
    return reply_json(advice->request, STATUS_OK, &json, error);
}

static bool prepare_review(Advice *advice, Computer *computer, Progress progress, Error *error) {
    Request *request = advice->request;
    Review review;
    if (!review_game(computer->search, computer->network, &advice->record, progress, &review,
                     error)) {
        return false;
    }
    JsonWriter json = object_writer(COMPACT);
    put_review(&json, request->id, request->game - 1, &advice->record, &review);
    return reply_json(request, STATUS_OK, &json, error);
}

static void work(void *context, Computer *computer, Progress progress) {
    Advice *advice = context;
    Error *error = &advice->error;
    advice->ok = computer_prepare(computer, advice->record.rules, error) &&
                 (advice->job.kind == JOB_HINT ? prepare_hint(advice, computer, error)
                                               : prepare_review(advice, computer, progress, error));
}

static void finish(void *context, bool stopped) {
    Advice *advice = context;
    if (advice->ok) {
        request_answer(advice->request);
    } else {
        if (stopped) {
            error_set(&advice->error, ERROR_BUSY, "the server is stopping");
        }
        request_fail(advice->request, &advice->error);
    }
    free(advice);
}

static bool ask_worker(Request *request, JobKind kind, const Record *record, Error *error) {
    Advice *advice = malloc(sizeof *advice);
    if (!advice) {
        return fail_no_memory(error);
    }
    *advice = (Advice){.request = request,
                       .record = *record,
                       .job = {.kind = kind, .context = advice, .work = work, .finish = finish}};
    request->fate = FATE_WORKER;
    if (pool_submit(request->services->pool, &advice->job)) {
        return true;
    }
    free(advice);
    return fail(error, ERROR_BUSY, "too many %s are waiting; try again shortly",
                kind == JOB_HINT ? "hints" : "reviews");
}

bool handle_hint(Request *request, Error *error) {
    static const char *const keys[] = {"game", "ply", NULL};
    const Match *match = &request->web.stored.match;
    if (match->seats[other_seat(request->seat)].kind != SEAT_COMPUTER) {
        return fail(error, ERROR_FORBIDDEN, "there are no hints against a person");
    }
    Record record = match_record(match, match->game_count - 1);
    return request_body(request, keys, error) && request_check_own_turn(request, error) &&
           ask_worker(request, JOB_HINT, &record, error);
}

bool handle_review(Request *request, Error *error) {
    Record record;
    return request_record(request, &record, error) &&
           (record.ending != UNFINISHED ||
            fail(error, ERROR_STALE, "a game cannot be reviewed until it is over")) &&
           ask_worker(request, JOB_REVIEW, &record, error);
}
