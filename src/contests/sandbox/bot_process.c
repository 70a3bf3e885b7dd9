#include "sandbox/bot_process.h"

#include "match/seat.h"
#include "system/clock.h"
#include "system/own_path.h"

#include <stdio.h>

/* Pausing the rival and starting a time budget take far longer than a quick bot's answer. So we
 * first wait this many seconds without doing either, and do not charge the bot for them. */
static const double instant = 0.002;

/* The wrapper and the memory limit are for other people's programs, and not for our own engine. */
static bool plan_launch(const BotProgram *program, const BotLimits *limits, Launch *launch,
                        Error *error) {
    const char *command = program->command;
    Words *words = &launch->words;
    if (program->sandbox || !names_computer(command)) {
        launch->megabytes = limits->megabytes;
        return (!limits->wrapper || words_split(words, limits->wrapper, error)) &&
               (!program->sandbox ||
                sandbox_launch(program->sandbox, program->folder, launch, error)) &&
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

static bool start(Channel *channel, Error *error) {
    BotProcess *self = (BotProcess *)channel;
    Launch launch = {0};
    return plan_launch(&self->program, self->bot.limits, &launch, error) &&
           process_start(&self->process, &launch, error);
}

static PipeResult send_text(Channel *channel, Span text, double seconds) {
    BotProcess *self = (BotProcess *)channel;
    PipeResult result = process_write(&self->process, text, clock_seconds() + seconds);
    self->phase = QUICK_ANSWER;
    self->seconds_allowed = seconds;
    self->deadline = clock_seconds() + instant;
    return result;
}

static void extend_deadline(BotProcess *self) {
    if (self->phase == QUICK_ANSWER) {
        if (self->rival) {
            process_pause(&self->rival->process);
        }
        self->budget = time_budget_begin(self->process.guard, self->seconds_allowed);
        self->phase = ON_BUDGET;
    } else if (!time_budget_remains(&self->budget, read_clocks())) {
        /* The answer may have arrived while the budget was being checked, so read once more. */
        self->phase = LAST_LOOK;
    }
    self->deadline = self->phase == ON_BUDGET ? self->budget.next_check : clock_seconds();
}

static PipeResult read_line(Channel *channel, Span *line) {
    BotProcess *self = (BotProcess *)channel;
    for (;;) {
        PipeResult result = process_read_line(&self->process, line, self->deadline);
        if (result != PIPE_LATE || self->phase == LAST_LOOK) {
            return result;
        }
        extend_deadline(self);
    }
}

static Clue find_clue(Channel *channel) {
    const Process *process = &((BotProcess *)channel)->process;
    return process_is_mid_line(process)        ? LINE_UNFINISHED
           : process_has_unread_input(process) ? INPUT_UNREAD
                                               : NO_CLUE;
}

static void close_input(Channel *channel, double seconds) {
    BotProcess *self = (BotProcess *)channel;
    process_close_input(&self->process);
    self->phase = LAST_LOOK;
    self->deadline = clock_seconds() + seconds;
}

static Exit stop(Channel *channel, double seconds) {
    Process *process = &((BotProcess *)channel)->process;
    process_stop(process, seconds);
    Exit exit = {.kind = process->outcome == NEVER_RAN     ? FAULT_START
                         : process->outcome == OVER_MEMORY ? FAULT_MEMORY
                                                           : FAULT_STOPPED};
    JOIN_INTO(exit.words, process->ending);
    return exit;
}

static Span take_errors(Channel *channel) {
    return process_take_errors(&((BotProcess *)channel)->process);
}

static double now(Channel *channel) {
    (void)channel;
    return clock_seconds();
}

void bot_process_init(BotProcess *process, BotProgram program, const BotLimits *limits,
                      const Rules *rules) {
    *process = (BotProcess){
        .channel = {start, send_text, read_line, find_clue, close_input, stop, take_errors, now},
        .bot = {.channel = &process->channel, .limits = limits, .rules = rules},
        .program = program};
}
