#include "arena/check.h"

#include "engine/candidates.h"
#include "game/deal.h"
#include "game/notation.h"
#include "game/play.h"
#include "support/random.h"
#include "support/utf8.h"
#include "system/clock.h"
#include "system/cores.h"
#include "system/threads.h"

#include <math.h>

/* A move that would end the game early is replaced, so that the last week is always reached. */
static void play_and_go_on(const Rules *rules, Position *position, Move move) {
    Position after = *position;
    play_move(rules, &after, move);
    play_move(rules, position, position_has_wipe_out(&after) ? MOVE_REST : move);
}

static BotResult ask_move(Bot *bot, const Position *position, Move *move, Check *check) {
    double started = clock_seconds();
    BotResult result = bot_move(bot, position, move, &check->error);
    check->slowest = fmax(check->slowest, clock_seconds() - started);
    check->strays |= bot->last_stray[0] != '\0';
    check->moves++;
    if (result != BOT_OK) {
        write_position(bot->rules, position, &check->position);
    }
    return result;
}

/* The bot has one mob, against random moves. */
static BotResult try_a_game(Bot *bot, unsigned mob, Check *check) {
    Random random = {mob};
    Position position = deal_position(bot->rules, mob);
    BotResult result = bot_prepare(bot, &check->error);
    while (result == BOT_OK && !position_is_over(&position)) {
        MoveSet moves = sensible_moves(&position, legal_moves(bot->rules, &position));
        Move move = moves_nth(moves, random_below(&random, moves_count(moves)));
        result = position_mover(&position) == mob ? ask_move(bot, &position, &move, check) : BOT_OK;
        if (result == BOT_OK) {
            play_and_go_on(bot->rules, &position, move);
        }
    }
    if (result == BOT_OK) {
        bot_tell_result(bot, mob, &(GameEnd){position, (unsigned)position_winner(&position), NULL});
    }
    return result;
}

/* The last question shows a bot that cannot take a result. */
static void check_bot(Bot *bot, Check *check) {
    bot->diagnose = bot->is_on_trial = true;
    for (unsigned mob = 0; check->result == BOT_OK && mob < PLAYERS; mob++) {
        check->result = try_a_game(bot, mob, check);
    }
    check->result = check->result == BOT_OK ? bot_prepare(bot, &check->error) : check->result;
    check->fault = bot->fault;
    check->quits = bot_stop(bot);
    process_take_errors(&bot->process, &check->errors);
    JOIN_INTO(check->name, bot->name);
    utf8_make_safe(check->name);
    check->wants_state = bot->wants_state;
    check->wants_scenario = bot->wants_scenario;
}

typedef struct {
    const Plan *plan;
    Check *checks;
} Checking;

static void check_entrant(void *context, size_t index) {
    const Checking *checking = context;
    const Build *build = &checking->plan->builds[index];
    Check *check = &checking->checks[index];
    if (build->fault.length > 0) {
        check->result = BOT_AT_FAULT;
        check->is_unbuilt = true;
        check->fault = fault_of(build->fault.data);
        text_add(&check->errors, text_string(&build->log));
        return;
    }
    CoreClaim core = core_claim((unsigned)index);
    Bot bot;
    plan_bot(checking->plan, (unsigned)index, &bot);
    check_bot(&bot, check);
    core_release(&core);
}

void check_entrants(const Plan *plan, Check *checks) {
    ThreadRunner threads = thread_runner(plan->jobs);
    run_tasks(&threads.runner, check_entrant, &(Checking){plan, checks},
              plan->tournament.entrant_count);
}

void check_free(Check *check) {
    text_free(&check->position);
    text_free(&check->errors);
}
