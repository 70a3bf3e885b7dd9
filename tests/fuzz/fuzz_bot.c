/* What a bot sends to the arena. A file stands in for each of its two outputs. */
#include "fuzz.h"
#include "game/play.h"
#include "sandbox/bot_process.h"
#include "support/utf8.h"

#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

static int file_of(Span contents) {
    int file = memfd_create("bot", 0);
    require(pwrite(file, contents.start, contents.length, 0) == (ssize_t)contents.length);
    return file;
}

void fuzz(Span input) {
    static BotProcess process;
    BotLimits limits = {.movetime = 60000};
    bot_process_init(&process, (BotProgram){0}, &limits, standard_rules());
    process.process =
        (Process){.guard = getpid(), /* Not a child, so there is nothing to wait for. */
                  .input = open("/dev/null", O_WRONLY),
                  .lifeline = open("/dev/null", O_RDONLY),
                  .output = file_of(input),
                  .errors = file_of(input)};
    Bot *bot = &process.bot;
    bot->is_running = true;
    Record record = record_new(bot->rules, 3);
    Position position = record.start;
    BotMove answer;
    Error error;
    Text output = {0};
    size_t logged = 0;
    while (!position_is_over(&position) &&
           bot_move(bot, &record, &position, &answer, &error) == BOT_OK) {
        require(moves_have(legal_moves(bot->rules, &position), answer.move));
        log_move_output(&output, &logged, record.move_count, answer.output);
        play_move(bot->rules, &position, answer.move);
        record_add(&record, answer.move, &position);
    }
    if (!position_is_over(&position)) {
        require(bot->fault.words[0] && utf8_is_safe(bot->fault.words));
    }
    bot_stop(bot);
    bot_take_errors(bot, &output);
    require(utf8_is_safe(text_string(&output)));
    text_free(&output);
}
