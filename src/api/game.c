#include "api/handles.h"
#include "game/deal.h"
#include "game/notation.h"
#include "game/play.h"
#include "words/typed.h"

#include <stdlib.h>

ub_status ub_rules_standard(ub_rules **rules) {
    ub_rules *made = rules ? malloc(sizeof *made) : NULL;
    if (!made) {
        return rules ? UB_NO_MEMORY : UB_BAD_ARGUMENT;
    }
    rules_standard(&made->values);
    *rules = made;
    return UB_OK;
}

void ub_rules_free(ub_rules *rules) {
    free(rules);
}

static ub_status new_game(ub_game **game, const Rules *rules, Position position) {
    ub_game *made = game ? malloc(sizeof *made) : NULL;
    if (!made) {
        return game ? UB_NO_MEMORY : UB_BAD_ARGUMENT;
    }
    made->rules = *rules;
    made->position = position;
    made->error = (Error){0};
    *game = made;
    return UB_OK;
}

ub_status ub_game_deal(ub_game **game, const ub_rules *rules, uint32_t deal) {
    return rules ? new_game(game, &rules->values, deal_position(&rules->values, deal))
                 : UB_BAD_ARGUMENT;
}

ub_status ub_game_clone(const ub_game *game, ub_game **copy) {
    return game ? new_game(copy, &game->rules, game->position) : UB_BAD_ARGUMENT;
}

void ub_game_free(ub_game *game) {
    free(game);
}

ub_status ub_game_position(const ub_game *game, char **text) {
    if (!game) {
        return UB_BAD_ARGUMENT;
    }
    Text built = {0};
    write_position(&game->rules, &game->position, &built);
    return text_finish(&built, text);
}

ub_status ub_game_set_position(ub_game *game, const char *position) {
    bool ok = game && position &&
              position_read(&game->rules, span_of(position), &game->position, &game->error);
    return ok ? UB_OK : UB_BAD_ARGUMENT;
}

size_t ub_game_move_count(const ub_game *game) {
    return game ? moves_count(legal_moves(&game->rules, &game->position)) : 0;
}

const char *ub_game_move(const ub_game *game, size_t index) {
    if (index >= ub_game_move_count(game)) {
        return NULL;
    }
    return move_name(&game->rules,
                     moves_nth(legal_moves(&game->rules, &game->position), (unsigned)index));
}

ub_status ub_game_play(ub_game *game, const char *move) {
    Move legal = MOVE_NONE;
    if (!game || !move ||
        !legal_move_read(&game->rules, &game->position, span_of(move), &legal, &game->error)) {
        return UB_BAD_ARGUMENT;
    }
    play_move(&game->rules, &game->position, legal);
    return UB_OK;
}

const char *ub_game_error(const ub_game *game) {
    return game ? game->error.message : "";
}

ub_side ub_game_to_move(const ub_game *game) {
    return !game || position_is_over(&game->position) ? UB_NOBODY
                                                      : (ub_side)position_mover(&game->position);
}

ub_side ub_game_winner(const ub_game *game) {
    return game ? (ub_side)position_winner(&game->position) : UB_NOBODY;
}

uint32_t ub_game_score(const ub_game *game, ub_side side) {
    return game && (side == UB_SIDE_A || side == UB_SIDE_B) ? game->position.players[side].score
                                                            : 0;
}
