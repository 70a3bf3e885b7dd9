#include "api/handles.h"
#include "game/play.h"
#include "game/playout.h"
#include "support/random.h"
#include "words/refusal.h"
#include "words/typed.h"

#include <underboss/move.h>

#define SAME(theirs, ours) ((int)(theirs) == (int)(ours))
_Static_assert(SAME(UB_PROMOTE, MOVE_PROMOTE) && SAME(UB_ATTACK, MOVE_ATTACK) &&
                   SAME(UB_STEAL, MOVE_STEAL) && SAME(UB_CONQUER, MOVE_CONQUER) &&
                   SAME(UB_EAT, MOVE_EAT) && SAME(UB_BUY, MOVE_BUY) && SAME(UB_REST, MOVE_REST),
               "the numbers of moves are released");

HOT_INLINE bool has_move(MoveSet moves, ub_move move) {
    return move < UB_MOVE_LIMIT && moves_have(moves, move);
}

/* Writes four moves in each pass, to save loop tests. The unused top bits are set first, so that
 * the last pass never takes from an empty set. */
FOR_EACH_CPU static size_t list_moves(MoveSet legal, ub_move *moves) {
    _Static_assert(MOVE_COUNT + 3 <= UB_MOVE_LIMIT, "three bits are spare");
    size_t count = moves_count(legal);
    legal |= ~(MoveSet)0 << MOVE_COUNT;
    for (const ub_move *end = moves + count; moves < end; moves += 4) {
        moves[0] = (ub_move)moves_take(&legal);
        moves[1] = (ub_move)moves_take(&legal);
        moves[2] = (ub_move)moves_take(&legal);
        moves[3] = (ub_move)moves_take(&legal);
    }
    return count;
}

size_t ub_game_legal_moves(const ub_game *game, ub_move moves[UB_MOVE_LIMIT]) {
    return game && moves ? list_moves(game->legal, moves) : 0;
}

uint64_t ub_game_legal_set(const ub_game *game) {
    return game ? game->legal : 0;
}

uint64_t ub_game_move_set(const ub_game *game) {
    return game ? game->record.rules->tables.all_moves : 0;
}

size_t ub_game_move_count(const ub_game *game) {
    return moves_count(ub_game_legal_set(game));
}

const char *ub_game_move(const ub_game *game, size_t index) {
    return index < ub_game_move_count(game)
               ? move_name(game->record.rules, moves_nth(game->legal, (unsigned)index))
               : NULL;
}

const char *ub_game_move_text(const ub_game *game, ub_move move) {
    return has_move(ub_game_move_set(game), move) ? move_name(game->record.rules, move) : NULL;
}

HOT_INLINE void advance_for(ub_game *game, Move move, unsigned mover) {
    const Rules *rules = game->record.rules;
    play_move_for(rules, &game->position, move, mover);
    game->legal = legal_moves_for(rules, &game->position, mover ^ 1);
}

FOR_EACH_CPU static ub_status advance(ub_game *game, Move move) {
    unsigned count = game->record.move_count++;
    game->earlier[count] = game->position;
    game->record.moves[count] = (uint8_t)move;
    if (position_mover(&game->position) == 0) {
        advance_for(game, move, 0);
    } else {
        advance_for(game, move, 1);
    }
    return UB_OK;
}

__attribute__((noinline)) static ub_status refuse_move(ub_game *game, ub_move move) {
    if (game && has_move(ub_game_move_set(game), move)) {
        move_check(game->record.rules, &game->position, move, &game->error);
    } else if (game) {
        error_set(&game->error, ERROR_REFUSED, "these rules have no move %u", move);
    }
    return UB_BAD_ARGUMENT;
}

ub_status ub_game_apply(ub_game *game, ub_move move) {
    return game && has_move(game->legal, move) ? advance(game, move) : refuse_move(game, move);
}

ub_status ub_game_play(ub_game *game, const char *move) {
    Move legal = MOVE_NONE;
    if (!game || !move ||
        !legal_move_read(game->record.rules, &game->position, span_of(move), &legal,
                         &game->error)) {
        return UB_BAD_ARGUMENT;
    }
    return advance(game, legal);
}

ub_status ub_game_undo(ub_game *game) {
    if (!game) {
        return UB_BAD_ARGUMENT;
    }
    if (game->record.move_count == 0) {
        error_set(&game->error, ERROR_REFUSED, "there is no move to take back");
        return UB_BAD_ARGUMENT;
    }
    game->position = game->earlier[--game->record.move_count];
    game->legal = legal_moves(game->record.rules, &game->position);
    return UB_OK;
}

uint32_t ub_game_playouts(const ub_game *game, uint32_t count, uint64_t seed) {
    return ub_game_playouts_after(game, 0, count, seed);
}

uint32_t ub_game_playouts_after(const ub_game *game, uint32_t skipped, uint32_t count,
                                uint64_t seed) {
    Random random = random_stream(seed, 0);
    random_skip(&random, skipped);
    uint32_t wins = 0;
    for (uint32_t i = 0; game && i < count; i++) {
        Playout playout =
            play_out_at_random(game->record.rules, &game->position, random_next(&random));
        wins += playout.winner == UB_SIDE_A;
    }
    return wins;
}

size_t ub_game_history(const ub_game *game, const ub_move **moves) {
    if (moves) {
        *moves = game ? game->record.moves : NULL;
    }
    return game ? game->record.move_count : 0;
}

ub_status ub_game_read_move(ub_game *game, const char *typed, ub_move *move) {
    if (!game || !typed || !move) {
        return UB_BAD_ARGUMENT;
    }
    Table table;
    Move legal = MOVE_NONE;
    ub_status status = record_table(&game->record, game->record.move_count, &table);
    if (status == UB_OK && !legal_move_understand(&table, span_of(typed), &legal, &game->error)) {
        status = UB_BAD_ARGUMENT;
    }
    table_free(&table);
    if (status == UB_OK) {
        *move = (ub_move)legal;
    }
    return status;
}
