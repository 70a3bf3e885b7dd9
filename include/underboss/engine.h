/* The computer player, which libunderboss-rules leaves out. Conventions: status.h. */
#ifndef UNDERBOSS_ENGINE_H
#define UNDERBOSS_ENGINE_H

#include <stdbool.h>
#include <underboss/game.h>
#include <underboss/move.h>
#include <underboss/status.h>

typedef struct ub_engine ub_engine;

/* Allocates an engine of about 16 MB for these rules, to be released with ub_engine_free. For any
 * but the standard rules it first trains for about a second. Can fail with UB_NO_MEMORY. */
UB_API ub_status ub_engine_new(ub_engine **engine, const ub_rules *rules);

/* Get one from ub_engine_defaults, and then change the fields that you need. */
typedef struct ub_engine_options {
    /* The contents of a file that `underboss train` wrote for these rules, or null. */
    const void *weights;
    size_t weights_size;
    /* How many moves of self-play to train on if there are no weights. More makes it stronger. */
    uint32_t training_moves;
    uint64_t reserved[8];
} ub_engine_options;

UB_API ub_engine_options ub_engine_defaults(void);

/* As ub_engine_new. UB_BAD_ARGUMENT if the weights are damaged or for other rules. */
UB_API ub_status ub_engine_new_with(ub_engine **engine, const ub_rules *rules,
                                    const ub_engine_options *options);

/* Releases the engine. A null pointer is ignored. */
UB_API void ub_engine_free(ub_engine *engine);

/* Chooses a move at a level from 1 to 6. Within one release, the same position and level always
 * give the same move. The text lasts as long as the game. UB_BAD_ARGUMENT for any other level, if
 * the game is over, or if its rules are not the engine's. */
UB_API ub_status ub_engine_choose(ub_engine *engine, const ub_game *game, int level,
                                  const char **move);

/* Like ub_engine_choose, but gives the move's number, and takes a level in tenths, such as 2.5. */
UB_API ub_status ub_engine_choose_move(ub_engine *engine, const ub_game *game, double level,
                                       ub_move *move);

/* Get one from ub_search_defaults, which limits only the nodes. 0 means no limit. The search ends
 * when it reaches any limit, or when it has followed every move to the end of the game. It always
 * finishes one ply, so that there is a move. */
typedef struct ub_search_options {
    uint64_t nodes;
    uint32_t depth; /* In plies. */
    /* Called at least every thousand nodes. Returning true ends the search. May be null. */
    bool (*stop)(void *context);
    void *context;
    uint64_t reserved[8];
} ub_search_options;

UB_API ub_search_options ub_search_defaults(void);

enum { UB_LINE_LIMIT = 24, UB_SCORE_DECIDED = 10000 };

typedef struct ub_search_result {
    ub_move move;
    /* The mover's log-odds of winning, in hundredths. If the line ends the game, it is at least
     * UB_SCORE_DECIDED for a win, and at most minus that for a loss. */
    int32_t score;
    bool solved; /* Every move was followed to the end, so the result is forced. */
    uint32_t depth;
    uint64_t nodes;
    size_t line_length;
    ub_move line[UB_LINE_LIMIT]; /* The play that it expects, starting with `move`. */
    uint64_t reserved[8];
} ub_search_result;

/* Searches at full strength. Without `stop`, the same call always gives the same result. Fails as
 * ub_engine_choose does. */
UB_API ub_status ub_engine_search(ub_engine *engine, const ub_game *game,
                                  const ub_search_options *options, ub_search_result *result);

/* Gives a good move, and the reason for it in words, which the caller frees. Fails as
 * ub_engine_choose does, or with UB_NO_MEMORY. */
UB_API ub_status ub_engine_hint(ub_engine *engine, const ub_game *game, ub_move *move,
                                char **reason);

/* Reviews the moves so far, and gives the JSON of `underboss review --json`, which the caller
 * frees. It takes a second or two. UB_BAD_ARGUMENT if the game's rules are not the engine's; can
 * fail with UB_NO_MEMORY. */
UB_API ub_status ub_engine_review(ub_engine *engine, const ub_game *game, char **json);

#endif
