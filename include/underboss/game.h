/* The board game. (Rust's `Game` is ub_match, in match.h.) Moves are text here, and small numbers
 * in move.h. Conventions: status.h. */
#ifndef UNDERBOSS_GAME_H
#define UNDERBOSS_GAME_H

#include <stddef.h>
#include <stdint.h>
#include <underboss/rules.h>
#include <underboss/status.h>

typedef struct ub_game ub_game;

typedef enum ub_side { UB_NOBODY = -1, UB_SIDE_A = 0, UB_SIDE_B = 1 } ub_side;

/* Allocates a game at the start of a deal, to be released with ub_game_free.
 * Can fail with UB_NO_MEMORY. */
UB_API ub_status ub_game_deal(ub_game **game, const ub_rules *rules, uint32_t deal);

/* Allocates a copy of the game and its moves, to be released with ub_game_free. Can fail with
 * UB_NO_MEMORY. */
UB_API ub_status ub_game_clone(const ub_game *game, ub_game **copy);

/* Releases the game. A null pointer is ignored. */
UB_API void ub_game_free(ub_game *game);

/* Gives the position in notation, which the caller frees. Can fail with UB_NO_MEMORY. */
UB_API ub_status ub_game_position(const ub_game *game, char **text);

/* Gives the board as `underboss position` draws it, without colours. The caller frees it. Can fail
 * with UB_NO_MEMORY. */
UB_API ub_status ub_game_board(const ub_game *game, char **text);

/* A hash of the position, for a transposition table; 0 for a null pointer. It may differ between
 * releases and machines. */
UB_API uint64_t ub_game_key(const ub_game *game);

/* Restarts the game from a position in notation, with no moves to undo. UB_BAD_ARGUMENT if the
 * position is not valid; see ub_game_error. */
UB_API ub_status ub_game_set_position(ub_game *game, const char *position);

/* Restarts the game from a deal. It allocates nothing. */
UB_API ub_status ub_game_restart(ub_game *game, uint32_t deal);

/* Names the players, who are "Player a" and "Player b" at first. A name has 1 to 64 characters.
 * UB_BAD_ARGUMENT if one is refused; see ub_game_error. */
UB_API ub_status ub_game_set_names(ub_game *game, const char *a, const char *b);

/* How many moves are legal: 0 once the game is over, or for a null pointer. */
UB_API size_t ub_game_move_count(const ub_game *game);

/* The legal move at `index`, from 0, or null past the last. The text lasts as long as the game. */
UB_API const char *ub_game_move(const ub_game *game, size_t index);

/* Plays a move such as "attack:c". UB_BAD_ARGUMENT if it is not legal; see ub_game_error. */
UB_API ub_status ub_game_play(ub_game *game, const char *move);

/* Takes back the last move. It allocates nothing. UB_BAD_ARGUMENT if there is none. */
UB_API ub_status ub_game_undo(ub_game *game);

/* Why the last position, move or name was refused, or "". The text lasts until the next refusal. */
UB_API const char *ub_game_error(const ub_game *game);

/* The side to move. UB_NOBODY once the game is over, or for a null pointer. */
UB_API ub_side ub_game_to_move(const ub_game *game);

/* The side that won. UB_NOBODY until the game is over, or for a null pointer. */
UB_API ub_side ub_game_winner(const ub_game *game);

/* A side's score; 0 for UB_NOBODY or a null pointer. */
UB_API uint32_t ub_game_score(const ub_game *game, ub_side side);

/* Says who won and how, in words that the caller frees. UB_BAD_ARGUMENT until the game is over. */
UB_API ub_status ub_game_result(const ub_game *game, char **text);

#endif
