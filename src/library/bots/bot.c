#include "bots/bot.h"

#include "game/notation.h"
#include "game/rules_hash.h"
#include "scenario/write.h"
#include "support/utf8.h"
#include "words/typed.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

/* If a late bot printed more lines than this, its fault names the printing as the cause. */
enum { FLOOD = 500 };

static const double seconds_to_quit = 0.5;

typedef struct {
    const char *request; /* The command that was sent, to name in a fault. */
    const char *answer;
    uint32_t milliseconds;
} Question;

/* Adds to the words of the bot's fault. */
PRINTF_LIKE(3) static BotResult blame(Bot *bot, FaultKind kind, const char *format, ...) {
    bot->fault.kind = kind;
    char *words = bot->fault.words;
    size_t length = strlen(words);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(words + length, sizeof bot->fault.words - length, format, arguments);
    va_end(arguments);
    utf8_make_safe(words);
    return BOT_AT_FAULT;
}

static void explain_delay(Bot *bot, Question question) {
    Clue clue = bot->channel->find_clue(bot->channel);
    const char *cause = "did not answer";
    if (bot->stray_lines > FLOOD) {
        cause = "printed line after line and did not answer";
    } else if (clue == LINE_UNFINISHED) {
        cause = "began a line with no end and did not answer";
    } else if (clue == INPUT_UNREAD) {
        cause = "stopped reading its input and did not answer";
    }
    blame(bot, FAULT_LATE, "%s '%s' with '%s' in time (%u ms)", cause, question.request,
          question.answer, question.milliseconds);
}

static void note_line(Bot *bot, Span line) {
    Span words = line;
    Span first = span_next_word(&words);
    bool named = span_is(span_next_word(&words), "name");
    if (named && span_is(first, "id")) {
        words = span_trim(words);
        snprintf(bot->name, sizeof bot->name, "%.*s", (int)words.length, words.start);
    } else if (named && span_is(first, "option")) {
        Span option = span_next_word(&words);
        bot->wants_state |= span_is(option, "SendState");
        bot->wants_result |= span_is(option, "SendResult");
        bot->wants_moves |= span_is(option, "SendMoves");
        bot->wants_scenario |= span_is(option, "Scenario");
    } else {
        bot->stray_lines++;
        if (line.length > 0 && !span_is(first, "info") && !span_is(first, "id")) {
            snprintf(bot->last_stray, sizeof bot->last_stray, "%.*s", SPAN_QUOTE(line));
        }
    }
}

/* Reads up to the line that starts with `answer`, and gives the rest of that line. */
static PipeResult await_answer(Bot *bot, const char *answer, Span *rest) {
    PipeResult result = PIPE_OK;
    Span line;
    while ((result = bot->channel->read_line(bot->channel, &line)) == PIPE_OK) {
        line = span_trim(line);
        *rest = line;
        if (span_is(span_next_word(rest), answer)) {
            break;
        }
        note_line(bot, line);
    }
    return result;
}

/* Returns the new error output, and also keeps its end for bot_take_errors. */
static Span collect_errors(Bot *bot) {
    Span bytes = bot->channel->take_errors(bot->channel);
    tail_add(&bot->errors, bytes);
    return bytes;
}

static Exit stop(Bot *bot, double seconds) {
    Exit exit = bot->channel->stop(bot->channel, seconds);
    bot->is_running = false;
    collect_errors(bot);
    return exit;
}

/* A common mistake is not to flush the output. To detect it we close the bot's input: the bot then
 * exits, which flushes the answer. */
static void add_diagnosis(Bot *bot, Question question) {
    char stray[sizeof bot->last_stray];
    snprintf(stray, sizeof stray, "%s", bot->last_stray);
    bool silent = bot->stray_lines == 0 && bot->channel->find_clue(bot->channel) != LINE_UNFINISHED;
    bot->channel->close_input(bot->channel, seconds_to_quit);
    Span rest;
    if (silent && bot->explains_lateness && await_answer(bot, question.answer, &rest) == PIPE_OK) {
        blame(
            bot, FAULT_LATE,
            "; the answer came only afterwards, so it is too slow or its output is never flushed");
    } else if (stray[0]) {
        blame(bot, FAULT_LATE, "; its last line was '%s'", stray);
    }
}

static BotResult give_up(Bot *bot, Question question, PipeResult result, bool sent, Error *error) {
    if (result == PIPE_LATE) {
        explain_delay(bot, question);
        add_diagnosis(bot, question);
    }
    Exit exit = stop(bot, result == PIPE_CLOSED ? seconds_to_quit : 0);
    if (result == PIPE_INTERRUPTED) {
        error_set(error, ERROR_SYSTEM, "interrupted");
        return BOT_FAILED;
    }
    if (result == PIPE_LATE) {
        return BOT_AT_FAULT;
    }
    if (exit.kind == FAULT_START) {
        return blame(bot, FAULT_START, "could not be started (%s)", exit.words);
    }
    const char *silence = sent ? "closed its output" : "stopped reading its input";
    const char *activity = strcmp(question.request, "go") == 0    ? "choosing a move"
                           : strcmp(question.request, "ugi") == 0 ? "starting"
                                                                  : "getting ready for a game";
    return blame(bot, exit.kind, "%s while %s, before it answered '%s'",
                 exit.words[0] ? exit.words : silence, activity, question.request);
}

/* Sends the request that has been built. */
static BotResult ask(Bot *bot, Question question, Span *rest, Error *error) {
    if (!succeeded(bot->request.status, error)) {
        return BOT_FAILED;
    }
    bot->fault.kind = NO_FAULT;
    bot->fault.words[0] = '\0';
    bot->stray_lines = 0;
    bot->last_stray[0] = '\0';
    PipeResult sent =
        bot->channel->send(bot->channel, (Span){bot->request.data, bot->request.length},
                           question.milliseconds / 1000.0);
    PipeResult result = sent == PIPE_OK ? await_answer(bot, question.answer, rest) : sent;
    text_clear(&bot->request);
    return result == PIPE_OK ? BOT_OK : give_up(bot, question, result, sent == PIPE_OK, error);
}

static BotResult start(Bot *bot, Error *error) {
    Span rest;
    bot->wants_state = bot->wants_scenario = bot->wants_result = bot->wants_moves = false;
    bot->errors.length = 0;
    text_add(&bot->request, "ugi\n");
    bot->is_running = bot->channel->start(bot->channel, error);
    if (!bot->is_running) {
        return BOT_FAILED;
    }
    BotResult result = ask(bot, (Question){"ugi", "ugiok", bot->limits->startup}, &rest, error);
    if (result != BOT_OK) {
        return result;
    }
    if (!bot->wants_scenario && !bot->wants_state && !rules_are_standard(bot->rules)) {
        stop(bot, 0);
        return blame(bot, FAULT_NO_SCENARIO,
                     "declares neither the Scenario nor the SendState option, so it cannot "
                     "learn the scenario's rules");
    }
    if (bot->wants_scenario) {
        text_add(&bot->request, "setoption name Scenario value ");
        write_scenario(bot->rules, &bot->request);
        text_add(&bot->request, "\n");
    }
    return BOT_OK;
}

static BotResult confirm_ready(Bot *bot, Error *error) {
    Span rest;
    text_add(&bot->request, "isready\n");
    BotResult result =
        ask(bot, (Question){"isready", "readyok", bot->limits->startup}, &rest, error);
    collect_errors(bot); /* This keeps what it printed until now out of its first move's log. */
    return result;
}

/* Except in a check, a running bot that fails "isready" is restarted. So something that went wrong
 * after its last game does not cost it the next one. */
BotResult bot_prepare(Bot *bot, Error *error) {
    text_clear(&bot->request);
    if (bot->is_running) {
        BotResult result = confirm_ready(bot, error);
        if (result == BOT_OK || bot->reports_every_fault) {
            return result;
        }
    }
    BotResult result = start(bot, error);
    return result == BOT_OK ? confirm_ready(bot, error) : result;
}

static void write_game_so_far(const Record *record, Text *text) {
    write_position(record->rules, &record->start, text);
    for (unsigned i = 0; i < record->move_count; i++) {
        text_add(text, i == 0 ? " moves " : " ");
        text_add(text, move_name(record->rules, record->moves[i]));
    }
}

static void write_move_request(Bot *bot, const Record *record, const Position *position) {
    text_add(&bot->request, "position fen ");
    if (bot->wants_moves) {
        write_game_so_far(record, &bot->request);
    } else {
        write_position(bot->rules, position, &bot->request);
    }
    if (bot->wants_state) {
        text_add(&bot->request, "\nstate ");
        write_state(bot->rules, position, &bot->request);
    }
    text_add(&bot->request, "\ngo movetime ");
    text_add_number(&bot->request, bot->limits->movetime);
    text_add(&bot->request, "\n");
}

BotResult bot_move(Bot *bot, const Record *record, const Position *position, BotMove *answer,
                   Error *error) {
    double started = bot->channel->now(bot->channel);
    write_move_request(bot, record, position);
    Span rest = {0};
    Question go = {"go", "bestmove", bot->limits->movetime + bot->limits->margin};
    BotResult result = ask(bot, go, &rest, error);
    *answer = (BotMove){.move = MOVE_NONE, .seconds = bot->channel->now(bot->channel) - started};
    if (result != BOT_OK) {
        return result;
    }
    /* Try the whole line first, since a move may contain a space. Then try its first word, since
     * chess engines add "ponder ..." after the move. */
    Span typed = move_read(bot->rules, rest) != MOVE_NONE ? rest : span_next_word(&rest);
    Error refusal;
    if (legal_move_read(bot->rules, position, typed, &answer->move, &refusal)) {
        answer->output = collect_errors(bot);
        return BOT_OK;
    }
    stop(bot, 0);
    return blame(bot, FAULT_ILLEGAL_MOVE, "played an illegal move: %s", refusal.message);
}

/* A failed write is ignored here. That bot will fail the next "isready", and be restarted. */
void bot_tell_result(Bot *bot, unsigned mob, const GameEnd *end) {
    if (bot->wants_result && bot->is_running) {
        text_add(&bot->request, "result ");
        write_bot_result(bot->rules, end, mob, &bot->request);
        text_add(&bot->request, "\n");
        bot->channel->send(bot->channel, span_of(text_string(&bot->request)), 0);
        text_clear(&bot->request);
    }
}

bool bot_stop(Bot *bot) {
    text_free(&bot->request);
    if (!bot->is_running) {
        return false;
    }
    bot->channel->send(bot->channel, span_of("quit\n"), 0);
    return stop(bot, seconds_to_quit).words[0] != '\0';
}

void bot_take_errors(Bot *bot, Text *text) {
    if (bot->is_running) {
        collect_errors(bot);
    }
    add_safe_lines(text, "", tail_take(&bot->errors));
}
