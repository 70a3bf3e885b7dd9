#include "engine/search.h"
#include "engine/weights.h"
#include "fuzz.h"
#include "game/notation.h"

void fuzz(Span input) {
    static Network *network;
    static Search *search;
    network = network ? network : network_standard();
    search = search ? search : search_new();
    Position position;
    Error error;
    if (!position_read(standard_rules(), input, &position, &error)) {
        require_sound(&error);
        return;
    }
    exercise_position(standard_rules(), &position);
    if (!position_is_over(&position)) {
        require(search_position(search, network, &position, &(Limits){.depth = 2}).line.length > 0);
    }
}
