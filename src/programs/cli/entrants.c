#include "cli/entrants.h"

#include "arena/naming.h"
#include "cli/text_files.h"
#include "roster/roster.h"
#include "submissions/paths.h"
#include "submissions/warning.h"
#include "support/utf8.h"
#include "system/tree.h"

#include <string.h>

/* The first name that is not plain ASCII, or null. It shows whether the encoding was right. */
static const char *accented_name(const Entries *entries) {
    for (unsigned i = 0; i < entries->count; i++) {
        const char *name = entries->items[i].name.text;
        if (utf8_length(name) < strlen(name)) {
            return name;
        }
    }
    return NULL;
}

static bool read_roster(const Args *args, Plan *plan, Error *error) {
    TextFile file = {.path = args->options[OPTION_ROSTER]};
    RosterOptions layout = {plan->entries.submissions.listed > 0,
                            args->options[OPTION_NAME_COLUMN]};
    Roster roster = {0};
    Text notes = {0};
    bool ok = read_text_file(args, &file, MAX_ROSTER_BYTES, error) &&
              roster_read(text_file_span(&file), layout, &roster, error) &&
              entries_add_roster(&plan->entries, &roster, &notes, error);
    plan_note(plan, "%s", ok ? text_string(&notes) : "");
    text_free(&notes);
    roster_free(&roster);
    return finish_text_file(&file, ok, accented_name(&plan->entries), error);
}

static bool list_submissions(const char *folder, Plan *plan, Error *error) {
    Text notes = {0};
    bool ok = submissions_list(&plan->entries.submissions, folder, &notes, error);
    plan_note(plan, "%s", text_string(&notes));
    text_free(&notes);
    return ok;
}

static bool enter_word(const char *word, bool takes_paths, Entries *entries, Error *error) {
    Submissions *submissions = &entries->submissions;
    if (!takes_paths || !(is_folder(word) || (is_archive_name(word) && is_ordinary_file(word)))) {
        return entries_add_command(entries, NULL, word, error);
    }
    return submissions_add(submissions, word, error) &&
           entries_add_submission(entries, &submissions->items[submissions->count - 1], NULL,
                                  error);
}

/* Moodle and Canvas tell namesakes apart by number. Two plain files with one name, such as ann.py
 * and ann.zip, are more likely two versions from one student. */
static void note_unclaimed(const Plan *plan, Submission *submission, bool has_roster) {
    const Entry *entry = &plan->entries.items[plan->entries.count - 1];
    if (has_roster) {
        plan_note(plan, "Not in the roster, but entered: %s\n", submission->name.text);
        add_warning(&submission->doubts, "It matches no row of the roster.");
    } else if (submission->id.platform == NO_PLATFORM &&
               !names_match(entry->name.text, submission->name.text)) {
        plan_note(plan,
                  "Warning: another bot is also called %s, so %s is entered as %s. If both are one "
                  "student's, remove one.\n",
                  submission->name.text, text_string(&entry->source), entry->name.text);
    }
}

static bool enter_unclaimed(Plan *plan, bool has_roster, Error *error) {
    Entries *entries = &plan->entries;
    for (unsigned i = 0; i < entries->submissions.listed; i++) {
        Submission *submission = &entries->submissions.items[i];
        if (submission->is_set_aside || entries_have_submission(entries, submission)) {
            continue;
        }
        if (!entries_add_submission(entries, submission, NULL, error)) {
            return false;
        }
        note_unclaimed(plan, submission, has_roster);
    }
    return true;
}

bool read_entrants(const Args *args, int first_word, bool takes_paths, Plan *plan, Error *error) {
    const char *folder = args->options[OPTION_SUBMISSIONS];
    bool has_roster = args->options[OPTION_ROSTER] != NULL;
    if (args->options[OPTION_NAME_COLUMN] && !has_roster) {
        return fail(error, ERROR_USAGE, "--name-column goes with --roster");
    }
    bool ok = !folder || list_submissions(folder, plan, error);
    for (int i = first_word; ok && i < args->word_count; i++) {
        ok = enter_word(args->words[i], takes_paths, &plan->entries, error);
    }
    ok = ok && (!has_roster || read_roster(args, plan, error)) &&
         enter_unclaimed(plan, has_roster, error);
    name_entries(&plan->entries);
    plan->no_sandbox = args->options[OPTION_NO_SANDBOX] != NULL;
    return ok;
}
