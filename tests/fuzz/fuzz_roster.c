/* A roster, with the names and command lines in it. Nothing is run. */
#include "arena/naming.h"
#include "fuzz.h"
#include "support/list.h"

#include <string.h>

static void require_distinct_names(const Entries *entries) {
    for (unsigned i = 0; i < entries->count; i++) {
        for (unsigned earlier = 0; earlier < i; earlier++) {
            require(!names_match(entries->items[i].name.text, entries->items[earlier].name.text));
        }
    }
}

void fuzz(Span input) {
    static Entries entries;
    Error error;
    static const char *const files[] = {"leeann_1001_5_bot.py", "Bob Poe_7_assignsubmission_file_",
                                        "cy.py"};
    RosterOptions options = {input.length % 2 == 0, input.length % 7 == 0 ? "a,b" : NULL};
    for (size_t i = 0; options.has_submissions && i < COUNT_OF(files); i++) {
        require(submissions_add(&entries.submissions, files[i], &error));
        entries.submissions.listed++;
    }
    Roster roster = {0};
    Text notes = {0};
    if (!roster_read(input, options, &roster, &error) ||
        !entries_add_roster(&entries, &roster, &notes, &error)) {
        require_sound(&error);
    }
    text_free(&notes);
    roster_free(&roster);
    /* Entered again with no name, the last bot has to be named after its command. */
    if (entries.count > 0 &&
        entries_add_command(&entries, NULL, text_string(&entries.items[entries.count - 1].source),
                            &error)) {
        name_entries(&entries);
    }
    require_distinct_names(&entries);
    entries_free(&entries);
    memset(&entries, 0, sizeof entries);
}
