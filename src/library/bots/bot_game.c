#include "bots/bot_game.h"

#include "engine/opening.h"
#include "game/play.h"

/* A game in progress. */
typedef struct {
    BotGame *game;
    Record record;
    Position position;
    size_t logged[PLAYERS];
} Play;

static void make_move(Play *play, BotMove answer) {
    BotGame *game = play->game;
    const Rules *rules = play->record.rules;
    unsigned index = play->record.move_count;
    text_add(&game->moves, index > 0 ? " " : "");
    text_add(&game->moves, move_name(rules, answer.move));
    text_add(&game->times, index > 0 ? " " : "");
    text_add_number(&game->times, (uint32_t)(answer.seconds * 1000 + 0.5));
    log_move_output(&game->output, &play->logged[position_mover(&play->position)], index,
                    answer.output);
    play_move(rules, &play->position, answer.move);
    record_add(&play->record, answer.move, &play->position);
}

static void begin(Play *play, BotGame *game, const Rules *rules) {
    *play = (Play){.game = game, .record = record_new(rules, game->played.deal)};
    play->position = play->record.start;
    text_clear(&game->moves);
    text_clear(&game->times);
    text_clear(&game->output);
    Line opening;
    open_game(rules, game->played.deal, &opening);
    for (unsigned i = 0; i < opening.length; i++) {
        make_move(play, (BotMove){.move = opening.moves[i]});
    }
}

/* Stops at the first bot that goes wrong, and leaves its mob in `mob`. */
static BotResult play_out(Play *play, Bot *const bots[PLAYERS], unsigned *mob, Error *error) {
    BotResult result = BOT_OK;
    for (unsigned each = 0; result == BOT_OK && each < PLAYERS; each++) {
        *mob = each;
        result = bot_prepare(bots[each], error);
    }
    while (result == BOT_OK && !position_is_over(&play->position)) {
        BotMove answer;
        *mob = position_mover(&play->position);
        result = bot_move(bots[*mob], &play->record, &play->position, &answer, error);
        if (result == BOT_OK) {
            make_move(play, answer);
        }
    }
    return result;
}

bool bot_game_play(BotGame *game, Bot *const bots[PLAYERS], Error *error) {
    PlayedGame *played = &game->played;
    Play play;
    begin(&play, game, bots[0]->rules);
    unsigned culprit = 0;
    BotResult result = play_out(&play, bots, &culprit, error);
    if (result == BOT_FAILED) {
        return false;
    }
    played->winner = result == BOT_OK ? (unsigned)position_winner(&play.position) : culprit ^ 1;
    played->forfeit_kind = result == BOT_OK ? NO_FAULT : bots[culprit]->fault.kind;
    played->forfeit = result == BOT_OK ? NULL : bots[culprit]->fault.words;
    played->moves = text_string(&game->moves);
    played->times = text_string(&game->times);
    played->output = text_string(&game->output);
    for (unsigned mob = 0; mob < PLAYERS; mob++) {
        /* The full words may quote the loser's output, which its rival must not see. */
        const char *forfeit =
            mob == played->winner ? fault_summary(played->forfeit_kind) : played->forfeit;
        bot_tell_result(bots[mob], mob, &(GameEnd){play.position, played->winner, forfeit});
        text_clear(&game->errors[mob]);
        bot_take_errors(bots[mob], &game->errors[mob]);
        played->errors[mob] = text_string(&game->errors[mob]);
    }
    return succeeded(game->moves.status, error) && succeeded(game->times.status, error) &&
           succeeded(game->output.status, error);
}

void bot_game_free(BotGame *game) {
    text_free(&game->moves);
    text_free(&game->times);
    text_free(&game->errors[0]);
    text_free(&game->errors[1]);
    text_free(&game->output);
}
