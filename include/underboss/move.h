/* Moves as small numbers, for search. Only ub_game_read_move allocates. Conventions: status.h. */
#ifndef UNDERBOSS_MOVE_H
#define UNDERBOSS_MOVE_H

#include <underboss/game.h>

/* A move is a number below UB_MOVE_LIMIT: its ub_move_kind plus the index, from 0, of its member,
 * mob, city, dish or weapon. So UB_ATTACK + 2 is attack:c, under any rules. */
typedef uint8_t ub_move;

typedef enum ub_move_kind {
    UB_RECRUIT = 0,
    UB_PROMOTE = 1,
    UB_ATTACK = 13,
    UB_STEAL = 21,
    UB_CONQUER = 29,
    UB_EAT = 45,
    UB_BUY = 53,
    UB_REST = 59
} ub_move_kind;

enum { UB_MOVE_LIMIT = 64 };

/* Stores the legal moves in order, and returns how many: 0 once the game is over, or for a null
 * pointer. It may also overwrite the rest of the array. */
UB_API size_t ub_game_legal_moves(const ub_game *game, ub_move moves[UB_MOVE_LIMIT]);

/* Bit N is set if move N is legal. 0 for a null pointer. */
UB_API uint64_t ub_game_legal_set(const ub_game *game);

/* Bit N is set if these rules have a move N, whether or not it is legal now. */
UB_API uint64_t ub_game_move_set(const ub_game *game);

/* Plays a move. UB_BAD_ARGUMENT if it is not legal; see ub_game_error. */
UB_API ub_status ub_game_apply(ub_game *game, ub_move move);

/* Plays `count` games from this position to the end by uniformly random moves, and returns how many
 * mob a wins; 0 for a null pointer. `game` does not change. A seed gives the same games on every
 * machine. */
UB_API uint32_t ub_game_playouts(const ub_game *game, uint32_t count, uint64_t seed);

/* Like ub_game_playouts, but skips the first `skipped` games of that seed, so that a long run can
 * be split into several calls. */
UB_API uint32_t ub_game_playouts_after(const ub_game *game, uint32_t skipped, uint32_t count,
                                       uint64_t seed);

/* Returns how many moves have been played since the start, and points `moves` (may be null) at
 * them. That pointer is valid until the game next changes. */
UB_API size_t ub_game_history(const ub_game *game, const ub_move **moves);

/* A move in notation, or null if these rules have no such move. The text lasts as long as the game.
 */
UB_API const char *ub_game_move_text(const ub_game *game, ub_move move);

/* Reads a legal move as a person types it: "steal:c" or "rob the night owls". UB_BAD_ARGUMENT if it
 * is not one; ub_game_error then gives the reason, or asks what was meant. */
UB_API ub_status ub_game_read_move(ub_game *game, const char *typed, ub_move *move);

#endif
