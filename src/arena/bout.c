#include "arena/bout.h"

#include "engine/opening.h"
#include "game/play.h"
#include "system/clock.h"

static void record_move(Bout *bout, const Rules *rules, Move move, double seconds) {
    const char *space = bout->moves.length > 0 ? " " : "";
    text_add(&bout->moves, space);
    text_add(&bout->moves, move_name(rules, move));
    text_add(&bout->times, space);
    text_add_number(&bout->times, (uint32_t)(seconds * 1000 + 0.5));
}

/* Returns the mob whose bot failed, or NOBODY. */
static int play_out(Bout *bout, Bot *const bots[PLAYERS], Position *position) {
    const Rules *rules = bots[0]->rules;
    for (int mob = 0; mob < PLAYERS; mob++) {
        if (!bot_prepare(bots[mob], &bout->forfeit)) {
            return mob;
        }
    }
    while (!position_is_over(position)) {
        unsigned mover = position_mover(position);
        double started = clock_seconds();
        Move move = MOVE_NONE;
        if (!bot_move(bots[mover], position, &move, &bout->forfeit)) {
            return (int)mover;
        }
        record_move(bout, rules, move, clock_seconds() - started);
        play_move(rules, position, move);
    }
    return NOBODY;
}

bool bout_play(Bout *bout, Bot *const bots[PLAYERS], Error *error) {
    GameRecord *record = &bout->record;
    Line opening;
    Position position = open_game(bots[0]->rules, record->deal, &opening);
    text_clear(&bout->moves);
    text_clear(&bout->times);
    for (unsigned i = 0; i < opening.length; i++) {
        record_move(bout, bots[0]->rules, opening.moves[i], 0);
    }
    int culprit = play_out(bout, bots, &position);
    if (culprit != NOBODY && bout->forfeit.kind != ERROR_REFUSED) {
        *error = bout->forfeit;
        return false;
    }
    record->winner = (unsigned)(culprit == NOBODY ? position_winner(&position) : culprit ^ 1);
    record->forfeit = culprit == NOBODY ? NULL : bout->forfeit.message;
    record->moves = text_string(&bout->moves);
    record->times = text_string(&bout->times);
    for (unsigned mob = 0; mob < PLAYERS; mob++) {
        text_clear(&bout->errors[mob]);
        process_take_errors(&bots[mob]->process, &bout->errors[mob]);
        record->errors[mob] = text_string(&bout->errors[mob]);
    }
    return succeeded(bout->moves.status, error) && succeeded(bout->times.status, error);
}

void bout_free(Bout *bout) {
    text_free(&bout->moves);
    text_free(&bout->times);
    text_free(&bout->errors[0]);
    text_free(&bout->errors[1]);
}
