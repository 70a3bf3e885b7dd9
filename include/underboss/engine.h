/* The computer player. Conventions: status.h. */
#ifndef UNDERBOSS_ENGINE_H
#define UNDERBOSS_ENGINE_H

#include <underboss/game.h>
#include <underboss/status.h>

typedef struct ub_engine ub_engine;

/* Allocates an engine of about 8 MB for these rules, to be released with ub_engine_free.
 * Can fail with UB_NO_MEMORY. */
UB_API ub_status ub_engine_new(ub_engine **engine, const ub_rules *rules);

/* A null pointer is fine. */
UB_API void ub_engine_free(ub_engine *engine);

/* Chooses a move at a level from 1 to 6; the same position and level always give the same one.
 * The text lasts as long as the game. UB_BAD_ARGUMENT if the game is over or has other rules. */
UB_API ub_status ub_engine_choose(ub_engine *engine, const ub_game *game, int level,
                                  const char **move);

#endif
