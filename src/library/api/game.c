#include "api/handles.h"
#include "game/deal.h"
#include "game/legal.h"
#include "game/notation.h"
#include "support/columns.h"
#include "words/board.h"

#include <stdlib.h>
#include <string.h>

static void start_from(ub_game *game, const Position *start) {
    record_restart(&game->record, start);
    game->position = *start;
    game->legal = legal_moves(game->record.rules, start);
}

ub_status ub_game_deal(ub_game **game, const ub_rules *rules, uint32_t deal) {
    ub_game *made = game && rules ? malloc(sizeof *made) : NULL;
    if (!made) {
        return game && rules ? UB_NO_MEMORY : UB_BAD_ARGUMENT;
    }
    made->shared = rules_share(rules);
    made->record = record_new(&rules->values, deal);
    made->error = (Error){0};
    start_from(made, &made->record.start);
    *game = made;
    return UB_OK;
}

ub_status ub_game_clone(const ub_game *game, ub_game **copy) {
    ub_game *made = game && copy ? malloc(sizeof *made) : NULL;
    if (!made) {
        return game && copy ? UB_NO_MEMORY : UB_BAD_ARGUMENT;
    }
    memcpy(made, game, offsetof(ub_game, earlier) + game->record.move_count * sizeof(Position));
    made->error.message[0] = '\0';
    rules_share(made->shared);
    *copy = made;
    return UB_OK;
}

void ub_game_free(ub_game *game) {
    if (game) {
        ub_rules_free(game->shared);
        free(game);
    }
}

ub_status ub_game_position(const ub_game *game, char **text) {
    if (!game) {
        return UB_BAD_ARGUMENT;
    }
    Text built = {0};
    write_position(game->record.rules, &game->position, &built);
    return text_finish(&built, text);
}

ub_status ub_game_board(const ub_game *game, char **text) {
    if (!game) {
        return UB_BAD_ARGUMENT;
    }
    Table table;
    Text built = {.status = record_table(&game->record, game->record.move_count, &table)};
    if (built.status == UB_OK) {
        write_board(&table, "", BOARD_AIRY, &built);
        drop_colours(&built);
    }
    table_free(&table);
    return text_finish(&built, text);
}

uint64_t ub_game_key(const ub_game *game) {
    return game ? position_hash(&game->position) : 0;
}

ub_status ub_game_set_position(ub_game *game, const char *position) {
    Position start;
    if (!game || !position ||
        !position_read(game->record.rules, span_of(position), &start, &game->error)) {
        return UB_BAD_ARGUMENT;
    }
    start_from(game, &start);
    return UB_OK;
}

ub_status ub_game_restart(ub_game *game, uint32_t deal) {
    if (!game) {
        return UB_BAD_ARGUMENT;
    }
    Position start = deal_position(game->record.rules, deal);
    game->record.deal = deal;
    start_from(game, &start);
    return UB_OK;
}

ub_status ub_game_set_names(ub_game *game, const char *a, const char *b) {
    if (!game || !a || !b) {
        return UB_BAD_ARGUMENT;
    }
    Seat seats[PLAYERS];
    Error *error = &game->error;
    if (!person_seat(a, &seats[0], error) || !person_seat(b, &seats[1], error) ||
        !seats_make_distinct(seats, error)) {
        return status_of_refusal(error);
    }
    memcpy(game->record.players, seats, sizeof seats);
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

ub_status ub_game_result(const ub_game *game, char **text) {
    if (!game || !position_is_over(&game->position)) {
        return UB_BAD_ARGUMENT;
    }
    Record record = game_record(game);
    Text built = {0};
    write_result(&record, &built);
    return text_finish(&built, text);
}
