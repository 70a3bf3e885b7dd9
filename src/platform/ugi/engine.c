#include "ugi/engine.h"

#include "game/deal.h"
#include "game/notation.h"
#include "game/play.h"
#include "scenario/scenario.h"
#include "support/list.h"
#include "system/clock.h"
#include "system/file.h"
#include "ugi/thinker.h"
#include "words/typed.h"

/* A script may send the next `go`, or end its input, without waiting for `bestmove`. The running
 * search then gets this many seconds to finish before it is stopped. */
static const double script_grace_seconds = 3;

typedef struct {
    Rules rules;
    Position position;
    Level level;
    Thinker thinker;
    FILE *output;
    bool quitting;
} Engine;

typedef bool Handler(Engine *engine, Span words, Error *error);

static void identify(Engine *engine) {
    ugi_say(engine->output,
            "id name Underboss " UNDERBOSS_VERSION "\nid author The Underboss authors\n"
            "option name Level type spin default %u min %d max %d\n"
            "option name Scenario type string default <empty>\nugiok",
            level_floor(engine->level), LOWEST_LEVEL, TOP_LEVEL);
}

static void confirm_ready(Engine *engine) {
    ugi_say(engine->output, "readyok");
}

static void new_game(Engine *engine) {
    engine->position = deal_position(&engine->rules, 0);
    engine->thinker.knows_game = false;
}

static void stop(Engine *engine) {
    thinker_finish(&engine->thinker, 0);
}

static void quit(Engine *engine) {
    stop(engine);
    engine->quitting = true;
}

/* Splits off the words before `keyword`, and leaves those after it in `words`. */
static Span take_until(Span *words, const char *keyword) {
    Span before = {words->start, 0};
    for (Span word = span_next_word(words); word.length > 0 && !span_is(word, keyword);
         word = span_next_word(words)) {
        before.length = (size_t)(words->start - before.start);
    }
    return span_trim(before);
}

static bool set_scenario(Engine *engine, Span text, Error *error) {
    Rules rules;
    rules_standard(&rules);
    if (text.length > 0 && !span_is(text, "<empty>") && !scenario_parse(text, &rules, error)) {
        return fail_within(error, "setoption: Scenario");
    }
    stop(engine);
    engine->rules = rules;
    new_game(engine);
    engine->quitting = !computer_prepare(&engine->thinker.computer, &rules, error);
    return !engine->quitting;
}

static bool set_option(Engine *engine, Span words, Error *error) {
    take_until(&words, "name");
    Span name = take_until(&words, "value");
    Span value = span_trim(words);
    if (span_is(name, "Scenario")) {
        return set_scenario(engine, value, error);
    }
    if (!span_is(name, "Level")) {
        return refuse(error, "setoption: there is no option '%.*s'", SPAN_QUOTE(name));
    }
    return level_read(value, &engine->level) ||
           refuse(error, "setoption: Level is " LEVEL_RANGE ", not '%.*s'", SPAN_QUOTE(value));
}

static bool set_position(Engine *engine, Span words, Error *error) {
    const Rules *rules = &engine->rules;
    Span kind = span_next_word(&words);
    Span start = take_until(&words, "moves");
    Position position;
    if (span_is(kind, "startpos") && start.length == 0) {
        position = deal_position(rules, 0);
    } else if (!span_is(kind, "fen")) {
        return refuse(error,
                      "position: expected 'startpos' or 'fen POSITION', and then 'moves ...'");
    } else if (!position_read(rules, start, &position, error)) {
        return false;
    }
    unsigned number = 1;
    for (Span word = span_next_word(&words); word.length > 0;
         word = span_next_word(&words), number++) {
        Move move = MOVE_NONE;
        if (!legal_move_read(rules, &position, word, &move, error)) {
            return fail_within(error, "position: move %u", number);
        }
        play_move(rules, &position, move);
    }
    engine->position = position;
    return true;
}

static void report_error(Engine *engine, const Error *error) {
    ugi_say(engine->output, "info string %s", error->message);
}

/* The program that sent `go` waits for `bestmove`, so even a malformed `go` gets one. */
static bool go(Engine *engine, Span words, Error *error) {
    thinker_finish(&engine->thinker, script_grace_seconds);
    double started = clock_seconds();
    GoLimits limits;
    if (!go_read(&engine->rules, &engine->position, words, &limits, error)) {
        report_error(engine, error);
    }
    thinker_start(&engine->thinker, &engine->position, limits, engine->level, started);
    return true;
}

static bool query(Engine *engine, Span words, Error *error) {
    static const char *const results[] = {"none", "p1win", "p2win"};
    const Position *position = &engine->position;
    Span question = span_trim(words);
    const char *response = "none";
    if (span_is(question, "p1turn")) {
        response = position_mover(position) == 0 ? "true" : "false";
    } else if (span_is(question, "gameover")) {
        response = position_is_over(position) ? "true" : "false";
    } else if (span_is(question, "result")) {
        response = results[position_winner(position) - NOBODY];
    } else {
        error_set(error, ERROR_REFUSED, "query: expected p1turn, gameover or result, not '%.*s'",
                  SPAN_QUOTE(question));
        report_error(engine, error);
    }
    ugi_say(engine->output, "response %s", response);
    return true;
}

static bool run_command(Engine *engine, Span words, Error *error) {
    static const struct {
        const char *word;
        void (*plain)(Engine *engine);
        Handler *with_words;
    } commands[] = {
        {"position", NULL, set_position},
        {"go", NULL, go},
        {"query", NULL, query},
        {"setoption", NULL, set_option},
        {"isready", confirm_ready, NULL},
        {"ugi", identify, NULL},
        {"uginewgame", new_game, NULL},
        {"stop", stop, NULL},
        {"quit", quit, NULL},
    };
    Span word = span_next_word(&words);
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        if (span_is(word, commands[i].word) && commands[i].plain) {
            commands[i].plain(engine);
            return true;
        }
        if (span_is(word, commands[i].word)) {
            return commands[i].with_words(engine, words, error);
        }
    }
    return word.length == 0 || refuse(error, "unknown command '%.*s'", SPAN_QUOTE(word));
}

bool ugi_serve(const Rules *rules, Level level, FILE *input, FILE *output, Error *error) {
    Engine engine = {
        .rules = *rules, .level = level, .thinker = {.output = output}, .output = output};
    char line[MAX_UGI_LINE + 1];
    new_game(&engine);
    bool ready = computer_prepare(&engine.thinker.computer, rules, error);
    for (long length = 0; ready && !engine.quitting && !ferror(output) &&
                          (length = file_read_line(input, line, sizeof line)) >= 0;) {
        bool ok = length <= MAX_UGI_LINE
                      ? run_command(&engine, span_trim(span_of(line)), error)
                      : refuse(error, "ignoring a line of more than %d bytes", MAX_UGI_LINE);
        if (!ok) {
            report_error(&engine, error);
        }
    }
    thinker_finish(&engine.thinker, script_grace_seconds);
    computer_free(&engine.thinker.computer);
    return ready;
}
