#include "cli/entrants.h"

#include "arena/entries.h"
#include "cli/text_files.h"
#include "roster/roster.h"
#include "submissions/paths.h"
#include "support/utf8.h"
#include "system/tree.h"

#include <string.h>

/* Null if all are ASCII. */
static const char *accented_name(const Tournament *tournament) {
    for (unsigned bot = 0; bot < tournament->entrant_count; bot++) {
        const char *name = tournament->entrants[bot].name.text;
        if (utf8_length(name) < strlen(name)) {
            return name;
        }
    }
    return NULL;
}

static bool read_roster(const Args *args, Plan *plan, Error *error) {
    TextFile file = {.path = args->options[OPTION_ROSTER]};
    RosterOptions layout = {plan->submissions.listed > 0, args->options[OPTION_NAME_COLUMN]};
    Roster roster = {0};
    Text notes = {0};
    bool ok = read_text_file(args, &file, MAX_ROSTER_BYTES, error) &&
              roster_read(text_file_span(&file), layout, &roster, error) &&
              add_roster(plan, &roster, &notes, error);
    plan_note(plan, "%s", ok ? text_string(&notes) : "");
    text_free(&notes);
    roster_free(&roster);
    return finish_text_file(&file, ok, accented_name(&plan->tournament), error);
}

static bool list_submissions(const char *folder, Plan *plan, Error *error) {
    Text notes = {0};
    bool ok = submissions_list(&plan->submissions, folder, &notes, error);
    plan_note(plan, "%s", text_string(&notes));
    text_free(&notes);
    return ok;
}

static bool enter_word(const char *word, bool takes_paths, Plan *plan, Error *error) {
    if (!takes_paths || !(is_folder(word) || (is_archive_name(word) && is_ordinary_file(word)))) {
        return add_entrant(&plan->tournament, NULL, word, error);
    }
    return submissions_add(&plan->submissions, word, error) &&
           add_submission(plan, plan->submissions.count - 1, NULL, error);
}

static bool enter_unclaimed(Plan *plan, bool has_roster, Error *error) {
    bool ok = true;
    for (unsigned i = 0; ok && i < plan->submissions.listed; i++) {
        if (entrant_of_submission(&plan->tournament, i) == NOBODY) {
            ok = add_submission(plan, i, NULL, error);
            if (ok && has_roster) {
                plan_note(plan, "Not in the roster, but entered: %s\n",
                          plan->submissions.items[i].name.text);
            }
        }
    }
    return ok;
}

bool read_entrants(const Args *args, int first_word, bool takes_paths, Plan *plan, Error *error) {
    const char *folder = args->options[OPTION_SUBMISSIONS];
    bool has_roster = args->options[OPTION_ROSTER] != NULL;
    if (args->options[OPTION_NAME_COLUMN] && !has_roster) {
        return fail(error, ERROR_USAGE, "--name-column goes with --roster");
    }
    bool ok = !folder || list_submissions(folder, plan, error);
    for (int i = first_word; ok && i < args->word_count; i++) {
        ok = enter_word(args->words[i], takes_paths, plan, error);
    }
    ok = ok && (!has_roster || read_roster(args, plan, error)) &&
         enter_unclaimed(plan, has_roster, error);
    name_entrants(&plan->tournament);
    plan->no_sandbox = args->options[OPTION_NO_SANDBOX] != NULL;
    return ok;
}
