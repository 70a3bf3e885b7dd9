#include "computer/computer.h"

#include "computer/weights.h"
#include "game/rules_hash.h"

#include <stdlib.h>

bool computer_prepare(Computer *computer, const Rules *rules, Error *error) {
    if (computer->network && rules_hash(&computer->network->rules) == rules_hash(rules)) {
        /* The rules play the same, but their names may differ. */
        computer->network->rules = *rules;
    } else {
        network_free(computer->network);
        computer->network = network_for(rules, QUICK, NULL, (Progress){0});
    }
    computer->search = computer->search ? computer->search : search_new();
    return (computer->network && computer->search) || fail_no_memory(error);
}

bool computer_move(Computer *computer, const Rules *rules, const Position *position, Level level,
                   Move *move, Error *error) {
    if (!computer_prepare(computer, rules, error)) {
        return false;
    }
    *move =
        search_at_level(computer->search, computer->network, position, level, NULL).line.moves[0];
    return true;
}

void computer_free(Computer *computer) {
    network_free(computer->network);
    free(computer->search);
    *computer = (Computer){0};
}
