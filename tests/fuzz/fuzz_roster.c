/* A roster, with the names and command lines in it. Nothing is run. */
#include "arena/entrants.h"
#include "arena/roster.h"
#include "fuzz.h"

void fuzz(Span input) {
    static Plan plan;
    plan_set_defaults(&plan);
    Tournament *tournament = &plan.tournament;
    Error error;
    if (!roster_read(input, &plan, &error)) {
        require_sound(&error);
    }
    /* Entered again with no name, the last bot has to be named after its command. */
    if (tournament->entrant_count > 0 &&
        add_entrant(tournament, NULL, tournament->entrants[tournament->entrant_count - 1].command,
                    &error)) {
        name_entrants(tournament);
    }
    for (unsigned i = 0; i < tournament->entrant_count; i++) {
        unsigned found = 0;
        require(find_entrant(tournament, tournament->entrants[i].name.text, &found, &error) &&
                found == i);
    }
    plan_free(&plan);
}
