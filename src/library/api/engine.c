#include "api/engine_handle.h"
#include "api/handles.h"
#include "coach/hint.h"
#include "engine/levels.h"
#include "engine/train.h"
#include "engine/weights.h"
#include "game/rules_hash.h"
#include "views/review.h"

#include <stdlib.h>
#include <string.h>
#include <underboss/engine.h>

_Static_assert((int)UB_LINE_LIMIT == (int)MAX_LINE_LENGTH &&
                   (int)UB_SCORE_DECIDED == (int)SCORE_WON,
               "these are released");

enum { USUAL_NODES = 1000000 };

ub_engine_options ub_engine_defaults(void) {
    return (ub_engine_options){.training_moves = QUICK_TRAINING_MOVES};
}

static ub_status fill_network(Network *network, const ub_engine_options *options) {
    if (options->weights) {
        return network_read(network, (Span){options->weights, options->weights_size})
                   ? UB_OK
                   : UB_BAD_ARGUMENT;
    }
    if (network_read_built_in(network)) {
        return UB_OK;
    }
    Training training = training_of_moves(&network->rules, options->training_moves);
    return train(network, &training);
}

ub_status ub_engine_new_with(ub_engine **engine, const ub_rules *rules,
                             const ub_engine_options *options) {
    if (!engine || !rules || !options) {
        return UB_BAD_ARGUMENT;
    }
    ub_engine *made = malloc(sizeof *made);
    if (!made) {
        return UB_NO_MEMORY;
    }
    *made = (ub_engine){rules_hash(&rules->values), network_new(&rules->values), search_new()};
    ub_status status =
        made->network && made->search ? fill_network(made->network, options) : UB_NO_MEMORY;
    if (status == UB_OK) {
        *engine = made;
    } else {
        ub_engine_free(made);
    }
    return status;
}

ub_status ub_engine_new(ub_engine **engine, const ub_rules *rules) {
    ub_engine_options options = ub_engine_defaults();
    return ub_engine_new_with(engine, rules, &options);
}

void ub_engine_free(ub_engine *engine) {
    if (engine) {
        network_free(engine->network);
        free(engine->search);
        free(engine);
    }
}

static bool knows_rules(const ub_engine *engine, const ub_game *game) {
    return engine && game && rules_hash(game->record.rules) == engine->rules_hash;
}

bool engine_can_think(const ub_engine *engine, const ub_game *game) {
    return knows_rules(engine, game) && !position_is_over(&game->position);
}

ub_status ub_engine_choose_move(ub_engine *engine, const ub_game *game, double level,
                                ub_move *move) {
    Level exact;
    if (!engine_can_think(engine, game) || !move || !level_of_number(level, &exact)) {
        return UB_BAD_ARGUMENT;
    }
    *move = (ub_move)move_at_level(engine->search, engine->network, &game->position, exact);
    return UB_OK;
}

ub_status ub_engine_choose(ub_engine *engine, const ub_game *game, int level, const char **move) {
    ub_move chosen = 0;
    ub_status status = move ? ub_engine_choose_move(engine, game, level, &chosen) : UB_BAD_ARGUMENT;
    if (status == UB_OK) {
        *move = move_name(game->record.rules, chosen);
    }
    return status;
}

ub_search_options ub_search_defaults(void) {
    return (ub_search_options){.nodes = USUAL_NODES};
}

ub_status ub_engine_search(ub_engine *engine, const ub_game *game, const ub_search_options *options,
                           ub_search_result *result) {
    if (!engine_can_think(engine, game) || !options || !result) {
        return UB_BAD_ARGUMENT;
    }
    Limits limits = {.depth = options->depth,
                     .nodes = options->nodes,
                     .stop = options->stop,
                     .context = options->context};
    SearchResult found = search_position(engine->search, engine->network, &game->position, &limits);
    *result = (ub_search_result){.move = found.line.moves[0],
                                 .score = score_in_hundredths(found.score),
                                 .solved = found.solved,
                                 .depth = found.depth,
                                 .nodes = found.nodes,
                                 .line_length = found.line.length};
    memcpy(result->line, found.line.moves, found.line.length);
    return UB_OK;
}

ub_status ub_engine_hint(ub_engine *engine, const ub_game *game, ub_move *move, char **reason) {
    if (!engine_can_think(engine, game) || !move || !reason) {
        return UB_BAD_ARGUMENT;
    }
    Table table;
    Text words = {.status = record_table(&game->record, game->record.move_count, &table)};
    Coach coach = {engine->search, engine->network, NODES_PER_HINT};
    Move best =
        words.status == UB_OK ? find_hint(&coach, &table, &words).lines.better.moves[0] : MOVE_NONE;
    table_free(&table);
    ub_status status = text_finish(&words, reason);
    if (status == UB_OK) {
        *move = (ub_move)best;
    }
    return status;
}

ub_status ub_engine_review(ub_engine *engine, const ub_game *game, char **json) {
    if (!knows_rules(engine, game) || !json) {
        return UB_BAD_ARGUMENT;
    }
    Record record = game_record(game);
    Coach coach = review_coach(engine->search, engine->network, NODES_PER_REVIEW);
    Review review;
    Error error;
    if (!review_game(&coach, &record, (Progress){0}, &review, &error)) {
        return UB_NO_MEMORY;
    }
    JsonWriter writer = object_writer(COMPACT);
    put_review(&writer, 0, 0, &record, &review, (Level[PLAYERS]){0});
    Text text = writer_finish(&writer);
    return text_finish(&text, json);
}
