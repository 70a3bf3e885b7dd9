/* A roster, with the names and command lines in it. Nothing is run. */
#include "arena/entrants.h"
#include "arena/roster.h"
#include "fuzz.h"

void fuzz(Span input) {
    static Heading heading;
    Error error;
    if (!roster_read(input, &heading, &error)) {
        require_sound(&error);
    }
    /* Entered again with no name, the last bot has to be named after its command. */
    if (heading.entrant_count > 0 &&
        add_entrant(&heading, NULL, heading.entrants[heading.entrant_count - 1].command, &error)) {
        name_entrants(&heading);
    }
    for (unsigned i = 0; i < heading.entrant_count; i++) {
        unsigned found = 0;
        require(find_entrant(&heading, heading.entrants[i].name.text, &found, &error) &&
                found == i);
    }
    heading_free(&heading);
}
