/* The routes that need a search. The request has its own copy of the match, and lends it to a
 * worker. */
#include "server/handlers.h"
#include "views/practice.h"
#include "views/review.h"
#include "words/typed.h"

#include <stdlib.h>

typedef struct Advice Advice;
struct Advice {
    Request *request;
    JobKind kind;
    bool (*put)(Advice *advice, Computer *computer, Progress progress, JsonWriter *json);
    Record record;
    Level even_level;
    unsigned index; /* These two for a move that is tried. */
    Move move;
    Text moves; /* For a puzzle. */
    bool ok;
    Error error;
    Job job;
};

static bool make_hint(Advice *advice, Computer *computer, Progress progress, JsonWriter *json) {
    (void)progress;
    Coach coach = coach_for_hints(computer);
    put_hint(json, &coach, &advice->record);
    return true;
}

static bool make_review(Advice *advice, Computer *computer, Progress progress, JsonWriter *json) {
    Coach coach = coach_for_reviews(computer);
    Review review;
    if (!review_game(&coach, &advice->record, progress, &review, &advice->error)) {
        return false;
    }
    const Level levels[PLAYERS] = {advice->even_level, advice->even_level};
    put_review(json, advice->request->id, advice->request->game - 1, &advice->record, &review,
               levels);
    return true;
}

static bool make_trial(Advice *advice, Computer *computer, Progress progress, JsonWriter *json) {
    Coach coach = coach_for_reviews(computer);
    Weighing weighing;
    if (!weigh_moves(&coach, &advice->record, progress, &weighing)) {
        return false;
    }
    put_trial(json, &coach, &advice->record, &weighing, advice->index, advice->move);
    return true;
}

static bool make_puzzle(Advice *advice, Computer *computer, Progress progress, JsonWriter *json) {
    (void)computer;
    (void)progress;
    Rules rules;
    rules_standard(&rules);
    Puzzle puzzle;
    return puzzle_make(&rules, advice->request->seed, &puzzle, &advice->error) &&
           put_solving(json, &puzzle, span_of(text_string(&advice->moves)), &advice->error);
}

static void work(void *context, Computer *computer, Progress progress) {
    Advice *advice = context;
    const Rules *rules = advice->record.rules;
    JsonWriter json = object_writer(COMPACT);
    advice->ok = (!rules || computer_prepare(computer, rules, &advice->error)) &&
                 advice->put(advice, computer, progress, &json);
    advice->ok = reply_json(advice->request, STATUS_OK, &json, &advice->error) && advice->ok;
}

static bool note_hint(void *context, Error *error) {
    Request *request = context;
    StoredMatch *stored = &request->web.stored;
    return referee_hint(request->services->store, stored, match_turn(&stored->match).game, error);
}

/* A refusal means that the game has ended meanwhile, and then the hint can do no harm. */
static void give_noted_hint(void *request, ChangeResult result, const Error *error) {
    if (result == CHANGE_FAILED) {
        request_fail(request, error);
    } else {
        request_answer(request);
    }
}

static void finish(void *context, bool stopped) {
    Advice *advice = context;
    Request *request = advice->request;
    if (stopped) {
        error_set(&advice->error, ERROR_BUSY, "the server is stopping");
    }
    if (stopped || !advice->ok) {
        request_fail(request, &advice->error);
    } else if (advice->put == make_hint) {
        request->change =
            (Change){.context = request, .apply = note_hint, .finish = give_noted_hint};
        commits_submit(&request->services->commits, &request->change);
    } else {
        request_answer(request);
    }
    text_free(&advice->moves);
    free(advice);
}

/* Takes over the plan's `moves`. */
static bool ask_worker(Request *request, Advice plan, Error *error) {
    Advice *advice = malloc(sizeof *advice);
    if (advice) {
        *advice = plan;
        advice->request = request;
        advice->job = (Job){.kind = plan.kind, .context = advice, .work = work, .finish = finish};
        request->fate = FATE_WORKER;
        if (pool_submit(request->services->pool, &advice->job)) {
            return true;
        }
    }
    free(advice);
    text_free(&plan.moves);
    return fail(error, ERROR_BUSY, "too many %s are waiting; try again shortly",
                plan.kind == JOB_HINT ? "hints and puzzles" : "reviews");
}

bool handle_hint(Request *request, Error *error) {
    static const char *const keys[] = {"game", "ply", NULL};
    const Match *match = &request->web.stored.match;
    if (match->seats[other_seat(request->seat)].kind != SEAT_COMPUTER) {
        return fail(error, ERROR_FORBIDDEN, "there are no hints against a person");
    }
    Advice plan = {
        .kind = JOB_HINT, .put = make_hint, .record = match_record(match, match->game_count - 1)};
    return request_body(request, keys, error) && request_check_own_turn(request, error) &&
           ask_worker(request, plan, error);
}

static bool read_finished_game(const Request *request, Record *record, Error *error) {
    return request_record(request, record, error) &&
           (record->ending != UNFINISHED ||
            fail(error, ERROR_STALE, "a game cannot be reviewed until it is over"));
}

bool handle_review(Request *request, Error *error) {
    Advice plan = {.kind = JOB_REVIEW, .put = make_review};
    Text typed = request_parameter(request, "level");
    bool ok =
        typed.length == 0 || level_read(span_of(typed.data), &plan.even_level) ||
        fail(error, ERROR_MALFORMED, "level: '%.40s' is not a number " LEVEL_RANGE, typed.data);
    text_free(&typed);
    return ok && read_finished_game(request, &plan.record, error) &&
           ask_worker(request, plan, error);
}

bool handle_trial(Request *request, Error *error) {
    Advice plan = {.kind = JOB_REVIEW, .put = make_trial};
    if (!read_finished_game(request, &plan.record, error) ||
        !request_move_count(request, &plan.record, &plan.index, error)) {
        return false;
    }
    Position position = record_position(&plan.record, plan.index);
    Text typed = request_parameter(request, "move");
    bool ok =
        (plan.index < plan.record.move_count || refuse(error, "ply: no move was played there")) &&
        legal_move_read(plan.record.rules, &position, span_of(text_string(&typed)), &plan.move,
                        error);
    text_free(&typed);
    return ok && ask_worker(request, plan, error);
}

bool handle_puzzle(Request *request, Error *error) {
    return ask_worker(request,
                      (Advice){.kind = JOB_HINT,
                               .put = make_puzzle,
                               .moves = request_parameter(request, "moves")},
                      error);
}
