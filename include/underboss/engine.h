/* The computer player, which libunderboss-rules leaves out. Conventions: status.h. */
#ifndef UNDERBOSS_ENGINE_H
#define UNDERBOSS_ENGINE_H

#include <stdbool.h>
#include <underboss/game.h>
#include <underboss/move.h>
#include <underboss/status.h>

typedef struct ub_engine ub_engine;

/* Allocates an engine of about 8 MB for these rules, to be released with ub_engine_free. For any
 * but the standard rules it first trains for about a second. Can fail with UB_NO_MEMORY. */
UB_API ub_status ub_engine_new(ub_engine **engine, const ub_rules *rules);

/* Start from ub_engine_defaults. */
typedef struct ub_engine_options {
    const void *weights; /* A file that `underboss train` wrote for these rules; or null. */
    size_t weights_size;
    uint32_t training_moves; /* Of self-play, if there are no weights; more makes it stronger. */
    uint64_t reserved[8];
} ub_engine_options;

UB_API ub_engine_options ub_engine_defaults(void);

/* As ub_engine_new. UB_BAD_ARGUMENT if the weights are damaged or for other rules. */
UB_API ub_status ub_engine_new_with(ub_engine **engine, const ub_rules *rules,
                                    const ub_engine_options *options);

/* A null pointer is fine. */
UB_API void ub_engine_free(ub_engine *engine);

/* Chooses a move at a level from 1 to 6; the same position and level always give the same one in a
 * release. The text lasts as long as the game. UB_BAD_ARGUMENT if the game is over or has other
 * rules. */
UB_API ub_status ub_engine_choose(ub_engine *engine, const ub_game *game, int level,
                                  const char **move);

/* The same at a level that may lie between two, in tenths, such as 2.5. */
UB_API ub_status ub_engine_choose_move(ub_engine *engine, const ub_game *game, double level,
                                       ub_move *move);

/* Start from ub_search_defaults, which limits only the nodes. A limit of 0 is none. The search ends
 * at the first limit, or when it has followed every move to the end, but always finishes one ply.
 */
typedef struct ub_search_options {
    uint64_t nodes;
    uint32_t depth;              /* In plies. */
    bool (*stop)(void *context); /* Asked at least every thousand nodes; may be null. */
    void *context;
    uint64_t reserved[8];
} ub_search_options;

UB_API ub_search_options ub_search_defaults(void);

enum { UB_LINE_LIMIT = 24, UB_SCORE_DECIDED = 10000 };

typedef struct ub_search_result {
    ub_move move;
    /* For the mover, in hundredths of the log-odds of winning. It is UB_SCORE_DECIDED or more,
     * either way, if the line ends the game. */
    int32_t score;
    bool solved; /* Every move was followed to the end, so the result is forced. */
    uint32_t depth;
    uint64_t nodes;
    size_t line_length;
    ub_move line[UB_LINE_LIMIT]; /* The play that it expects, starting with `move`. */
    uint64_t reserved[8];
} ub_search_result;

/* Searches at full strength. Without `stop` it is repeatable. Fails as ub_engine_choose does. */
UB_API ub_status ub_engine_search(ub_engine *engine, const ub_game *game,
                                  const ub_search_options *options, ub_search_result *result);

/* A good move, and the reason for it in words, to free(). Fails as ub_engine_choose does, or with
 * UB_NO_MEMORY. */
UB_API ub_status ub_engine_hint(ub_engine *engine, const ub_game *game, ub_move *move,
                                char **reason);

/* The review of the moves so far, as the JSON of `underboss review --json`, to free(). It takes a
 * second or two. UB_BAD_ARGUMENT if the game has other rules; can fail with UB_NO_MEMORY. */
UB_API ub_status ub_engine_review(ub_engine *engine, const ub_game *game, char **json);

#endif
