/* A roster, with the names and command lines in it. Nothing is run. */
#include "arena/entries.h"
#include "fuzz.h"
#include "roster/roster.h"
#include "support/list.h"

void fuzz(Span input) {
    static Plan plan;
    plan_set_defaults(&plan);
    Tournament *tournament = &plan.tournament;
    Error error;
    static const char *const files[] = {"leeann_1001_5_bot.py", "Bob Poe_7_assignsubmission_file_",
                                        "cy.py"};
    RosterOptions options = {input.length % 2 == 0, input.length % 7 == 0 ? "a,b" : NULL};
    for (size_t i = 0; options.has_submissions && i < COUNT_OF(files); i++) {
        require(submissions_add(&plan.submissions, files[i], &error));
        plan.submissions.listed++;
    }
    Roster roster = {0};
    Text notes = {0};
    if (!roster_read(input, options, &roster, &error) ||
        !add_roster(&plan, &roster, &notes, &error)) {
        require_sound(&error);
    }
    text_free(&notes);
    roster_free(&roster);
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
