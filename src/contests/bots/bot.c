#include "bots/bot.h"

#include "bots/time_budget.h"
#include "game/notation.h"
#include "game/rules_hash.h"
#include "match/seat.h"
#include "scenario/write.h"
#include "support/utf8.h"
#include "system/clock.h"
#include "system/own_path.h"
#include "words/typed.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

/* If a late bot printed more lines than this, its fault names the printing as the cause. */
enum { FLOOD = 500 };

static const double seconds_to_quit = 0.5;

/* Pausing the rival and starting a time budget take far longer than a quick bot's answer. So we
 * first wait this many seconds without doing either, and do not charge the bot for them. */
static const double instant = 0.002;

typedef struct {
    const char *request; /* The command that was sent, to name in a fault. */
    const char *answer;
    uint32_t milliseconds;
} Question;

/* The wrapper and the memory limit are for other people's programs, and not for our own engine. */
static bool plan_launch(const Bot *bot, Launch *launch, Error *error) {
    const char *command = bot->command;
    Words *words = &launch->words;
    if (bot->sandbox || !names_computer(command)) {
        launch->megabytes = bot->limits->megabytes;
        return (!bot->limits->wrapper || words_split(words, bot->limits->wrapper, error)) &&
               (!bot->sandbox || sandbox_launch(bot->sandbox, bot->folder, launch, error)) &&
               words_split(words, command, error);
    }
    Level level;
    if (!computer_level_read(command, &level, error)) {
        return false;
    }
    char option[32];
    snprintf(option, sizeof option, "--level=%s", LEVEL_NAME(level));
    return words_add(words, own_path(), error) && words_add(words, "engine", error) &&
           words_add(words, option, error);
}

bool bot_check_command(const char *command, Error *error) {
    return names_computer(command) ? computer_level_read(command, &(Level){0}, error)
                                   : words_split(&(Words){0}, command, error);
}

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
    const char *cause = "did not answer";
    if (bot->stray_lines > FLOOD) {
        cause = "printed line after line and did not answer";
    } else if (process_is_mid_line(&bot->process)) {
        cause = "began a line with no end and did not answer";
    } else if (process_is_deaf(&bot->process)) {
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
        bot->wants_scenario |= span_is(option, "Scenario");
    } else {
        bot->stray_lines++;
        if (line.length > 0 && !span_is(first, "info") && !span_is(first, "id")) {
            snprintf(bot->last_stray, sizeof bot->last_stray, "%.*s", SPAN_QUOTE(line));
        }
    }
}

/* Reads up to the line that starts with `answer`, and gives the rest of that line. */
static PipeResult await_answer(Bot *bot, const char *answer, Span *rest, double deadline) {
    PipeResult result = PIPE_OK;
    Span line;
    while ((result = process_read_line(&bot->process, &line, deadline)) == PIPE_OK) {
        *rest = line;
        if (span_is(span_next_word(rest), answer)) {
            break;
        }
        note_line(bot, line);
    }
    return result;
}

static PipeResult await_in_time(Bot *bot, Question question, Span *rest) {
    PipeResult result = await_answer(bot, question.answer, rest, clock_seconds() + instant);
    if (result != PIPE_LATE) {
        return result;
    }
    if (bot->rival) {
        process_pause(&bot->rival->process);
    }
    TimeBudget budget = time_budget_begin(bot->process.guard, question.milliseconds / 1000.0);
    do {
        result = await_answer(bot, question.answer, rest, budget.next_check);
    } while (result == PIPE_LATE && time_budget_remains(&budget, moment_now()));
    /* The answer may have arrived while the budget was being checked, so read once more. */
    return result == PIPE_LATE ? await_answer(bot, question.answer, rest, clock_seconds()) : result;
}

/* A common mistake is not to flush the output. To detect it we close the bot's input: the bot then
 * exits, which flushes the answer. */
static void add_diagnosis(Bot *bot, Question question) {
    char stray[sizeof bot->last_stray];
    snprintf(stray, sizeof stray, "%s", bot->last_stray);
    bool silent = bot->stray_lines == 0 && !process_is_mid_line(&bot->process);
    process_close_input(&bot->process);
    Span rest;
    if (silent && bot->diagnose &&
        await_answer(bot, question.answer, &rest, clock_seconds() + seconds_to_quit) == PIPE_OK) {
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
    process_stop(&bot->process, result == PIPE_CLOSED ? seconds_to_quit : 0);
    if (result == PIPE_INTERRUPTED) {
        error_set(error, ERROR_SYSTEM, "interrupted");
        return BOT_FAILED;
    }
    if (result == PIPE_LATE) {
        return BOT_AT_FAULT;
    }
    const char *ending = bot->process.ending;
    if (bot->process.outcome == NEVER_RAN) {
        return blame(bot, FAULT_START, "could not be started (%s)", ending);
    }
    const char *silence = sent ? "closed its output" : "stopped reading its input";
    return blame(bot, bot->process.outcome == OVER_MEMORY ? FAULT_MEMORY : FAULT_STOPPED,
                 "%s before it answered '%s'", ending[0] ? ending : silence, question.request);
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
    double deadline = clock_seconds() + question.milliseconds / 1000.0;
    PipeResult sent =
        process_write(&bot->process, (Span){bot->request.data, bot->request.length}, deadline);
    PipeResult result = sent == PIPE_OK ? await_in_time(bot, question, rest) : sent;
    text_clear(&bot->request);
    return result == PIPE_OK ? BOT_OK : give_up(bot, question, result, sent == PIPE_OK, error);
}

static BotResult start(Bot *bot, Error *error) {
    Launch launch = {0};
    Span rest;
    bot->wants_state = bot->wants_scenario = bot->wants_result = false;
    text_add(&bot->request, "ugi\n");
    if (!plan_launch(bot, &launch, error) || !process_start(&bot->process, &launch, error)) {
        return BOT_FAILED;
    }
    BotResult result = ask(bot, (Question){"ugi", "ugiok", bot->limits->startup}, &rest, error);
    if (result != BOT_OK) {
        return result;
    }
    if (!bot->wants_scenario && !bot->wants_state && !rules_are_standard(bot->rules)) {
        process_stop(&bot->process, 0);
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
    return ask(bot, (Question){"isready", "readyok", bot->limits->startup}, &rest, error);
}

/* A running bot that fails "isready" is restarted. So something that went wrong after its last game
 * does not cost it the next one. */
BotResult bot_prepare(Bot *bot, Error *error) {
    text_clear(&bot->request);
    if (bot->process.guard != 0) {
        BotResult result = confirm_ready(bot, error);
        if (result == BOT_OK || bot->is_on_trial) {
            return result;
        }
    }
    BotResult result = start(bot, error);
    return result == BOT_OK ? confirm_ready(bot, error) : result;
}

BotResult bot_move(Bot *bot, const Position *position, Move *move, Error *error) {
    text_add(&bot->request, "position fen ");
    write_position(bot->rules, position, &bot->request);
    if (bot->wants_state) {
        text_add(&bot->request, "\nstate ");
        write_state(bot->rules, position, &bot->request);
    }
    text_add(&bot->request, "\ngo movetime ");
    text_add_number(&bot->request, bot->limits->movetime);
    text_add(&bot->request, "\n");
    Span rest = {0};
    Question go = {"go", "bestmove", bot->limits->movetime + bot->limits->margin};
    BotResult result = ask(bot, go, &rest, error);
    if (result != BOT_OK) {
        return result;
    }
    /* Try the whole line first, since a move may contain a space. Then try its first word, since
     * chess engines add "ponder ..." after the move. */
    Span typed = move_read(bot->rules, rest) != MOVE_NONE ? rest : span_next_word(&rest);
    Error refusal;
    if (legal_move_read(bot->rules, position, typed, move, &refusal)) {
        return BOT_OK;
    }
    process_stop(&bot->process, 0);
    return blame(bot, FAULT_ILLEGAL_MOVE, "played an illegal move: %s", refusal.message);
}

/* A failed write is ignored here. That bot will fail the next "isready", and be restarted. */
void bot_tell_result(Bot *bot, unsigned mob, const GameEnd *end) {
    if (bot->wants_result && bot->process.guard != 0) {
        text_add(&bot->request, "result ");
        write_bot_result(bot->rules, end, mob, &bot->request);
        text_add(&bot->request, "\n");
        process_write(&bot->process, span_of(text_string(&bot->request)), 0);
        text_clear(&bot->request);
    }
}

bool bot_stop(Bot *bot) {
    if (bot->process.guard != 0) {
        process_write(&bot->process, span_of("quit\n"), 0);
    }
    process_stop(&bot->process, seconds_to_quit);
    text_free(&bot->request);
    return bot->process.ending[0] != '\0';
}
