#include "arena/entries.h"

#include "roster/matching.h"
#include "sandbox/bot_process.h"
#include "support/utf8.h"

#include <stdio.h>
#include <string.h>

/* A long name is cut short, to make room for the number. */
static Name numbered(const Name *base, unsigned number) {
    size_t room = strlen(number < 1000 ? " #999" : " #9999");
    int kept = (int)utf8_start_size(base->text, MAX_NAME_CHARACTERS - room);
    Name name;
    snprintf(name.text, sizeof name.text, "%.*s #%u", kept, base->text, number);
    return name;
}

/* The search goes on after a clash and does not start again, since the earlier numbers mostly come
 * in order. It ends once the name is unlike every entry's. */
Name numbered_if_taken(const Entries *entries, const Name *base) {
    Name name = *base;
    unsigned number = 1;
    for (unsigned i = 0, unlike = 0; unlike < entries->count; i = (i + 1) % entries->count) {
        unlike++;
        if (names_match(entries->items[i].name.text, name.text)) {
            name = numbered(base, ++number);
            unlike = 0;
        }
    }
    return name;
}

static bool append(Entries *entries, const char *name, const char *source,
                   const Submission *submission, Error *error) {
    if (entries->count == MAX_BOTS) {
        return refuse(error, "too many bots: the limit is %d", MAX_BOTS);
    }
    Name tidy = {""};
    if (name && !name_tidy(name, MAX_NAME_CHARACTERS, &tidy, error)) {
        return false;
    }
    Entry entry = {.name = name ? numbered_if_taken(entries, &tidy) : tidy,
                   .submission = submission};
    text_add(&entry.source, source);
    entries->items[entries->count++] = entry;
    return succeeded(entry.source.status, error);
}

/* A roster's row may have no command. That student has handed in nothing. */
static bool check_command(const char *command, bool may_be_empty, Error *error) {
    if (!utf8_is_safe(command) || strchr(command, '\n')) {
        return refuse(error, "the command '%.80s' has a control character or is not valid UTF-8",
                      command);
    }
    return (may_be_empty && !command[0]) || bot_check_command(command, error) ||
           fail_within(error, "%.80s", command);
}

bool entries_add_command(Entries *entries, const char *name, const char *command, Error *error) {
    Text joined = {0};
    command_join_lines(command, &joined);
    bool ok = succeeded(joined.status, error) &&
              check_command(text_string(&joined), name != NULL, error) &&
              append(entries, name, text_string(&joined), NULL, error);
    text_free(&joined);
    return ok;
}

bool entries_add_submission(Entries *entries, const Submission *submission, const char *name,
                            Error *error) {
    char path[MAX_COMMAND_BYTES];
    JOIN_INTO(path, submission_path(submission));
    utf8_make_safe(path);
    return append(entries, name ? name : submission->name.text, path, submission, error);
}

bool entries_have_submission(const Entries *entries, const Submission *submission) {
    for (unsigned i = 0; i < entries->count; i++) {
        if (entries->items[i].submission == submission) {
            return true;
        }
    }
    return false;
}

static bool add_row(Entries *entries, const RosterRow *row, int submission, Error *error) {
    const char *name = row->name.text;
    bool ok =
        submission == NOBODY
            ? entries_add_command(entries, name, text_string(&row->command), error)
            : entries_add_submission(entries, &entries->submissions.items[submission], name, error);
    if (!ok) {
        return fail_within(error, "line %u", row->line);
    }
    Entry *entry = &entries->items[entries->count - 1];
    entry->is_in_roster = true;
    entry->is_withdrawn = entry->source.length == 0 && is_withdrawn(row);
    text_add(&entry->details, text_string(&row->details));
    return succeeded(entry->details.status, error);
}

bool entries_add_roster(Entries *entries, const Roster *roster, Text *notes, Error *error) {
    int found[MAX_ROSTER_ROWS];
    bool ok = match_submissions(roster, &entries->submissions, found, notes, error);
    for (size_t i = 0; ok && i < roster->count; i++) {
        ok = add_row(entries, &roster->rows[i], found[i], error);
    }
    if (!ok && error->kind == ERROR_USAGE) {
        error->kind = ERROR_REFUSED; /* The fault is in the file, and not in the command line. */
    }
    return ok;
}

void entries_free(Entries *entries) {
    for (unsigned i = 0; i < entries->count; i++) {
        text_free(&entries->items[i].source);
        text_free(&entries->items[i].details);
        build_free(&entries->items[i].build);
    }
    submissions_free(&entries->submissions);
}
