/* What a bot sends to the arena. A file stands in for each of its two outputs. */
#include "bots/bot.h"
#include "fuzz.h"
#include "game/deal.h"
#include "game/play.h"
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
    static Bot bot;
    BotLimits limits = {.movetime = 60000};
    bot = (Bot){.limits = &limits,
                .rules = standard_rules(),
                .process = {.guard = getpid(), /* Not a child, so there is nothing to wait for. */
                            .input = open("/dev/null", O_WRONLY),
                            .lifeline = open("/dev/null", O_RDONLY),
                            .output = file_of(input),
                            .errors = file_of(input)}};
    Position position = deal_position(bot.rules, 3);
    Move move = MOVE_NONE;
    Error error;
    while (!position_is_over(&position) && bot_move(&bot, &position, &move, &error) == BOT_OK) {
        require(moves_have(legal_moves(bot.rules, &position), move));
        play_move(bot.rules, &position, move);
    }
    if (!position_is_over(&position)) {
        require(bot.fault.words[0] && utf8_is_safe(bot.fault.words));
    }
    bot_stop(&bot);
    Text errors = {0};
    process_take_errors(&bot.process, &errors);
    require(utf8_is_safe(text_string(&errors)));
    text_free(&errors);
}
