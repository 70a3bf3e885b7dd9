#include "arena/check.h"

#include "engine/candidates.h"
#include "game/deal.h"
#include "game/notation.h"
#include "game/play.h"
#include "support/random.h"
#include "support/utf8.h"
#include "system/clock.h"

#include <math.h>

/* A move that would end the game early is replaced, so that the last week is always reached. */
static void play_and_go_on(const Rules *rules, Position *position, Move move) {
    Position after = *position;
    play_move(rules, &after, move);
    play_move(rules, position, position_has_wipe_out(&after) ? MOVE_REST : move);
}

static BotResult ask_move(Bot *bot, const Position *position, Move *move, Check *check,
                          Error *error) {
    double started = clock_seconds();
    BotResult result = bot_move(bot, position, move, error);
    check->slowest = fmax(check->slowest, clock_seconds() - started);
    check->strays |= bot->last_stray[0] != '\0';
    check->moves++;
    if (result != BOT_OK) {
        write_position(bot->rules, position, &check->position);
    }
    return result;
}

/* The bot has one mob, against random moves. */
static BotResult try_a_game(Bot *bot, unsigned mob, Check *check, Error *error) {
    Random random = {mob};
    Position position = deal_position(bot->rules, mob);
    BotResult result = bot_prepare(bot, error);
    while (result == BOT_OK && !position_is_over(&position)) {
        MoveSet moves = sensible_moves(&position, legal_moves(bot->rules, &position));
        Move move = moves_nth(moves, random_below(&random, moves_count(moves)));
        result = position_mover(&position) == mob ? ask_move(bot, &position, &move, check, error)
                                                  : BOT_OK;
        if (result == BOT_OK) {
            play_and_go_on(bot->rules, &position, move);
        }
    }
    if (result == BOT_OK) {
        bot_tell_result(bot, mob, &(GameEnd){position, (unsigned)position_winner(&position), NULL});
    }
    return result;
}

static bool check_bot(Bot *bot, Check *check, Error *error) {
    bot->diagnose = bot->is_on_trial = true;
    BotResult result = BOT_OK;
    for (unsigned mob = 0; result == BOT_OK && mob < PLAYERS; mob++) {
        result = try_a_game(bot, mob, check, error);
    }
    /* One more "isready" catches a bot that crashes when it is told the last game's result. */
    result = result == BOT_OK ? bot_prepare(bot, error) : result;
    check->fault = bot->fault;
    check->quits = bot_stop(bot);
    process_take_errors(&bot->process, &check->errors);
    JOIN_INTO(check->name, bot->name);
    utf8_make_safe(check->name);
    check->wants_state = bot->wants_state;
    check->wants_scenario = bot->wants_scenario;
    return result != BOT_FAILED;
}

typedef struct {
    const Plan *plan;
    Check *checks;
} Checking;

static bool check_entry(void *context, size_t index, Error *error) {
    const Checking *checking = context;
    const Entry *entry = &checking->plan->entries.items[index];
    Check *check = &checking->checks[index];
    if (entry->build.fault.kind != NO_FAULT) {
        check->fault = entry->build.fault;
        text_add(&check->errors, text_string(&entry->build.log));
        return true;
    }
    Bot bot;
    bot_of_entry(checking->plan, entry, &bot);
    return check_bot(&bot, check, error);
}

bool check_entries(const Plan *plan, Check *checks, Error *error) {
    return for_each_entry(plan, check_entry, &(Checking){plan, checks}, (Progress){0}, error);
}

void check_free(Check *check) {
    text_free(&check->position);
    text_free(&check->errors);
}
