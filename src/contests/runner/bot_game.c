#include "runner/bot_game.h"

#include "engine/opening.h"
#include "game/play.h"
#include "system/clock.h"

static void record_move(BotGame *game, const Rules *rules, Move move, double seconds) {
    const char *space = game->moves.length > 0 ? " " : "";
    text_add(&game->moves, space);
    text_add(&game->moves, move_name(rules, move));
    text_add(&game->times, space);
    text_add_number(&game->times, (uint32_t)(seconds * 1000 + 0.5));
}

/* Stops at the first bot that goes wrong, and leaves its mob in `mob`. */
static BotResult play_out(BotGame *game, Bot *const bots[PLAYERS], Position *position,
                          unsigned *mob, Error *error) {
    const Rules *rules = bots[0]->rules;
    BotResult result = BOT_OK;
    for (unsigned each = 0; result == BOT_OK && each < PLAYERS; each++) {
        *mob = each;
        result = bot_prepare(bots[each], error);
    }
    while (result == BOT_OK && !position_is_over(position)) {
        double started = clock_seconds();
        Move move = MOVE_NONE;
        *mob = position_mover(position);
        result = bot_move(bots[*mob], position, &move, error);
        if (result == BOT_OK) {
            record_move(game, rules, move, clock_seconds() - started);
            play_move(rules, position, move);
        }
    }
    return result;
}

bool bot_game_play(BotGame *game, Bot *const bots[PLAYERS], Error *error) {
    TournamentGame *record = &game->record;
    Line opening;
    Position position = open_game(bots[0]->rules, record->deal, &opening);
    text_clear(&game->moves);
    text_clear(&game->times);
    for (unsigned i = 0; i < opening.length; i++) {
        record_move(game, bots[0]->rules, opening.moves[i], 0);
    }
    unsigned culprit = 0;
    BotResult result = play_out(game, bots, &position, &culprit, error);
    if (result == BOT_FAILED) {
        return false;
    }
    record->winner = result == BOT_OK ? (unsigned)position_winner(&position) : culprit ^ 1;
    record->forfeit_kind = result == BOT_OK ? NO_FAULT : bots[culprit]->fault.kind;
    record->forfeit = result == BOT_OK ? NULL : bots[culprit]->fault.words;
    record->moves = text_string(&game->moves);
    record->times = text_string(&game->times);
    for (unsigned mob = 0; mob < PLAYERS; mob++) {
        /* The full words may quote the loser's output, which its rival must not see. */
        const char *forfeit =
            mob == record->winner ? fault_summary(record->forfeit_kind) : record->forfeit;
        bot_tell_result(bots[mob], mob, &(GameEnd){position, record->winner, forfeit});
        text_clear(&game->errors[mob]);
        process_take_errors(&bots[mob]->process, &game->errors[mob]);
        record->errors[mob] = text_string(&game->errors[mob]);
    }
    return succeeded(game->moves.status, error) && succeeded(game->times.status, error);
}

void bot_game_free(BotGame *game) {
    text_free(&game->moves);
    text_free(&game->times);
    text_free(&game->errors[0]);
    text_free(&game->errors[1]);
}
