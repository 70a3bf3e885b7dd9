#include "arena/bot_game.h"

#include "engine/opening.h"
#include "game/play.h"
#include "system/clock.h"

static void record_move(BotGame *bot_game, const Rules *rules, Move move, double seconds) {
    const char *space = bot_game->moves.length > 0 ? " " : "";
    text_add(&bot_game->moves, space);
    text_add(&bot_game->moves, move_name(rules, move));
    text_add(&bot_game->times, space);
    text_add_number(&bot_game->times, (uint32_t)(seconds * 1000 + 0.5));
}

/* Returns the mob whose bot failed, or NOBODY. */
static int play_out(BotGame *bot_game, Bot *const bots[PLAYERS], Position *position) {
    const Rules *rules = bots[0]->rules;
    for (int mob = 0; mob < PLAYERS; mob++) {
        if (!bot_prepare(bots[mob], &bot_game->forfeit)) {
            return mob;
        }
    }
    while (!position_is_over(position)) {
        unsigned mover = position_mover(position);
        double started = clock_seconds();
        Move move = MOVE_NONE;
        if (!bot_move(bots[mover], position, &move, &bot_game->forfeit)) {
            return (int)mover;
        }
        record_move(bot_game, rules, move, clock_seconds() - started);
        play_move(rules, position, move);
    }
    return NOBODY;
}

bool bot_game_play(BotGame *bot_game, Bot *const bots[PLAYERS], Error *error) {
    TournamentGame *record = &bot_game->record;
    Line opening;
    Position position = open_game(bots[0]->rules, record->deal, &opening);
    text_clear(&bot_game->moves);
    text_clear(&bot_game->times);
    for (unsigned i = 0; i < opening.length; i++) {
        record_move(bot_game, bots[0]->rules, opening.moves[i], 0);
    }
    int culprit = play_out(bot_game, bots, &position);
    if (culprit != NOBODY && bot_game->forfeit.kind != ERROR_REFUSED) {
        *error = bot_game->forfeit;
        return false;
    }
    record->winner = (unsigned)(culprit == NOBODY ? position_winner(&position) : culprit ^ 1);
    record->forfeit = culprit == NOBODY ? NULL : bot_game->forfeit.message;
    record->moves = text_string(&bot_game->moves);
    record->times = text_string(&bot_game->times);
    for (unsigned mob = 0; mob < PLAYERS; mob++) {
        text_clear(&bot_game->errors[mob]);
        process_take_errors(&bots[mob]->process, &bot_game->errors[mob]);
        record->errors[mob] = text_string(&bot_game->errors[mob]);
    }
    return succeeded(bot_game->moves.status, error) && succeeded(bot_game->times.status, error);
}

void bot_game_free(BotGame *bot_game) {
    text_free(&bot_game->moves);
    text_free(&bot_game->times);
    text_free(&bot_game->errors[0]);
    text_free(&bot_game->errors[1]);
}
