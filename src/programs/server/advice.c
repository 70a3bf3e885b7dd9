/* The routes that need a search. Each request has its own copy of the match, so a worker thread can
 * read it. */
#include "server/handlers.h"
#include "views/practice.h"
#include "views/review.h"

#include <stdlib.h>

/* A move that is tried in place of the game's move `index`. */
typedef struct {
    unsigned index;
    Move move;
    Evaluation evaluation; /* The game's, from its review. */
} TriedMove;

typedef struct Advice Advice;
struct Advice {
    Request *request;
    bool (*put)(Advice *advice, Computer *computer, JsonWriter *json);
    Record record;
    Level even_level; /* For a review: the level of an even game, or zero. */
    bool is_quick;
    TriedMove tried;
    Text moves, then;   /* For a puzzle. */
    RecentGames recent; /* For the commonest theme. */
    bool ok;
    Error error;
    Job job;
    Waiter waiter;
};

static bool make_hint(Advice *advice, Computer *computer, JsonWriter *json) {
    Coach coach = coach_for_hints(computer);
    put_hint(json, &coach, &advice->record);
    return true;
}

static bool make_trial(Advice *advice, Computer *computer, JsonWriter *json) {
    Coach coach = coach_for_reviews(computer);
    const TriedMove *tried = &advice->tried;
    put_trial(json, &coach, &advice->record, &tried->evaluation, tried->index, tried->move);
    return true;
}

static bool make_puzzle(Advice *advice, Computer *computer, JsonWriter *json) {
    (void)computer;
    Rules rules;
    rules_standard(&rules);
    Puzzle puzzle;
    return puzzle_make(&rules, advice->request->seed, &puzzle, &advice->error) &&
           put_solving(json, &puzzle, span_of(text_string(&advice->moves)),
                       span_of(text_string(&advice->then)), &advice->error);
}

static bool make_theme(Advice *advice, Computer *computer, JsonWriter *json) {
    CommonestTheme found;
    ub_status status =
        find_commonest_theme(computer->search, computer->network, &advice->recent, &found);
    put_commonest_theme(json, &found);
    return succeeded(status, &advice->error);
}

static void work(void *context, Computer *computer, Progress progress) {
    (void)progress;
    Advice *advice = context;
    const Rules *rules = advice->record.rules;
    JsonWriter json = object_writer(COMPACT);
    advice->ok = (!rules || computer_prepare(computer, rules, &advice->error)) &&
                 advice->put(advice, computer, &json);
    advice->ok = reply_json(advice->request, STATUS_OK, &json, &advice->error) && advice->ok;
}

static bool record_hint(void *context, Error *error) {
    Request *request = context;
    StoredMatch *stored = &request->web.stored;
    MatchCommand command = {
        .kind = COMMAND_HINT, .seat = request->seat, .turn = match_turn(&stored->match)};
    return referee_apply(request->state->store, stored, SERVER_OPTIONS, &command, error);
}

/* A hint is sent only after it has been recorded, which fails if a move was made during the
 * search. */
static void send_recorded_hint(void *request, ChangeResult result, const Error *error) {
    if (result == CHANGE_SAVED) {
        request_answer(request);
    } else {
        request_fail(request, error);
    }
}

static void release(Advice *advice) {
    text_free(&advice->moves);
    text_free(&advice->then);
    free(advice);
}

static void give_up(Advice *advice, const Error *error) {
    request_fail(advice->request, error);
    release(advice);
}

static void finish(void *context, bool stopped) {
    Advice *advice = context;
    Request *request = advice->request;
    if (stopped) {
        error_set(&advice->error, ERROR_BUSY, "the server is stopping");
    }
    if (stopped || !advice->ok) {
        give_up(advice, &advice->error);
        return;
    }
    if (advice->put == make_hint) {
        request->change =
            (Change){.context = request, .apply = record_hint, .finish = send_recorded_hint};
        commits_submit(&request->state->commits, &request->change);
    } else {
        request_answer(request);
    }
    release(advice);
}

static void ask_worker(Advice *advice) {
    /* The theme is not urgent, so it queues with the reviews and does not delay hints. */
    JobKind kind = advice->put == make_theme ? JOB_QUICK_REVIEW : JOB_HINT;
    advice->job = (Job){.kind = kind, .context = advice, .work = work, .finish = finish};
    if (!pool_submit(advice->request->state->pool, &advice->job)) {
        error_set(&advice->error, ERROR_BUSY, "too many %s are waiting; try again shortly",
                  kind == JOB_HINT ? "hints and puzzles" : "reviews");
        give_up(advice, &advice->error);
    }
}

static bool has_left(void *context) {
    const Advice *advice = context;
    return exchange_is_abandoned(&advice->request->exchange);
}

static void use_review(void *context, const Review *review, bool is_refined, const Error *error) {
    Advice *advice = context;
    Request *request = advice->request;
    if (!review) {
        give_up(advice, error);
    } else if (advice->put) {
        advice->tried.evaluation = review->evaluation;
        ask_worker(advice);
    } else {
        const Level levels[PLAYERS] = {advice->even_level, advice->even_level};
        JsonWriter json = object_writer(COMPACT);
        put_review(&json, request->id, request->game - 1, &advice->record, review, levels);
        if (advice->is_quick) {
            put_bool(&json, "refined", is_refined);
        }
        advice->ok = reply_json(request, STATUS_OK, &json, &advice->error);
        finish(advice, false);
    }
}

static void begin(Request *request, void *context) {
    Advice *advice = context;
    if (advice->put == make_hint || advice->put == make_puzzle) {
        ask_worker(advice);
        return;
    }
    advice->waiter = (Waiter){.context = advice, .has_left = has_left, .notify = use_review};
    reviews_ask(&request->state->reviews, request->id, &advice->record, advice->is_quick,
                &advice->waiter);
}

/* Takes ownership of the plan's `moves` and `then`. */
static bool advise(Request *request, Advice *plan, Error *error) {
    Advice *advice = malloc(sizeof *advice);
    if (!advice) {
        text_free(&plan->moves);
        text_free(&plan->then);
        return fail_no_memory(error);
    }
    *advice = *plan;
    advice->request = request;
    return request_hand_over(request, begin, advice);
}

bool handle_hint(Request *request, Error *error) {
    static const char *const keys[] = {"game", "ply", "revision", NULL};
    const Match *match = &request->web.stored.match;
    MatchCommand command = {.kind = COMMAND_HINT};
    Advice plan = {.put = make_hint, .record = match_record(match, match->game_count - 1)};
    return request_command(request, keys, &command, error) &&
           service_check(match, &request->web.seats.lobby, SERVER_OPTIONS, &command, error) &&
           advise(request, &plan, error);
}

static bool read_finished_game(const Request *request, Record *record, Error *error) {
    return request_record(request, record, error) && review_check_finished(record, error);
}

bool handle_review(Request *request, Error *error) {
    Advice plan = {.is_quick = request_has_parameter(request, "quick")};
    Text typed = request_parameter(request, "level");
    bool ok =
        typed.length == 0 || level_read(span_of(typed.data), &plan.even_level) ||
        fail(error, ERROR_MALFORMED, "level: '%.40s' is not a number " LEVEL_RANGE, typed.data);
    text_free(&typed);
    return ok && read_finished_game(request, &plan.record, error) && advise(request, &plan, error);
}

bool handle_trial(Request *request, Error *error) {
    Advice plan = {.put = make_trial};
    if (!read_finished_game(request, &plan.record, error) ||
        !request_move_count(request, &plan.record, &plan.tried.index, error)) {
        return false;
    }
    Text typed = request_parameter(request, "move");
    bool ok = record_read_other_move(&plan.record, plan.tried.index, span_of(text_string(&typed)),
                                     &plan.tried.move, error);
    text_free(&typed);
    return ok && advise(request, &plan, error);
}

bool handle_puzzle(Request *request, Error *error) {
    return advise(request,
                  &(Advice){.put = make_puzzle,
                            .moves = request_parameter(request, "moves"),
                            .then = request_parameter(request, "then")},
                  error);
}

void answer_with_theme(Request *request, const RecentGames *recent) {
    Advice *advice = malloc(sizeof *advice);
    if (!advice) {
        Error error;
        fail_no_memory(&error);
        request_fail(request, &error);
        return;
    }
    *advice = (Advice){.request = request,
                       .put = make_theme,
                       .record.rules = request->state->rules,
                       .recent = *recent};
    ask_worker(advice);
}
