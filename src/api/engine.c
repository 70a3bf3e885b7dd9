#include "api/handles.h"
#include "engine/levels.h"
#include "game/rules_hash.h"

#include <stdlib.h>
#include <underboss/engine.h>

struct ub_engine {
    Network *network;
    Search *search;
};

ub_status ub_engine_new(ub_engine **engine, const ub_rules *rules) {
    if (!engine || !rules) {
        return UB_BAD_ARGUMENT;
    }
    ub_engine *made = malloc(sizeof *made);
    if (!made) {
        return UB_NO_MEMORY;
    }
    *made = (ub_engine){network_standard(), search_new()};
    if (!made->network || !made->search) {
        ub_engine_free(made);
        return UB_NO_MEMORY;
    }
    *engine = made;
    return UB_OK;
}

void ub_engine_free(ub_engine *engine) {
    if (engine) {
        free(engine->network);
        free(engine->search);
        free(engine);
    }
}

ub_status ub_engine_choose(ub_engine *engine, const ub_game *game, int level, const char **move) {
    if (!engine || !game || !move || level < LOWEST_LEVEL || level > TOP_LEVEL ||
        position_is_over(&game->position) ||
        rules_hash(&game->rules) != rules_hash(&engine->network->rules)) {
        return UB_BAD_ARGUMENT;
    }
    Finding finding =
        search_at_level(engine->search, engine->network, &game->position, (unsigned)level, NULL);
    *move = move_name(&game->rules, finding.line.moves[0]);
    return UB_OK;
}
