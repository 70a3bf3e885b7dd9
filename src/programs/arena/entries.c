#include "arena/entries.h"

#include "bots/bot.h"
#include "roster/matching.h"
#include "support/span.h"
#include "support/utf8.h"

#include <stdio.h>
#include <string.h>

static int entrant_named(const Tournament *tournament, const char *name) {
    for (unsigned i = 0; i < tournament->entrant_count; i++) {
        if (names_match(tournament->entrants[i].name.text, name)) {
            return (int)i;
        }
    }
    return NOBODY;
}

static Name numbered_if_taken(const Tournament *tournament, const Name *base) {
    enum { NUMBER_ROOM = sizeof " #256" - 1 };
    int kept = (int)utf8_start_size(base->text, MAX_NAME_CHARACTERS - NUMBER_ROOM);
    Name name = *base;
    for (unsigned number = 2; entrant_named(tournament, name.text) != NOBODY; number++) {
        snprintf(name.text, sizeof name.text, "%.*s #%u", kept, base->text, number);
    }
    return name;
}

static bool append(Tournament *tournament, const char *name, const char *command, Entrant entrant,
                   Error *error) {
    if (tournament->entrant_count == MAX_BOTS) {
        return refuse(error, "too many bots: the limit is %d", MAX_BOTS);
    }
    if ((name && !name_tidy(name, MAX_NAME_CHARACTERS, &entrant.name, error)) ||
        !succeeded(utf8_copy(command, &entrant.command), error)) {
        return false;
    }
    entrant.name = name ? numbered_if_taken(tournament, &entrant.name) : entrant.name;
    entrant.wave = NO_WAVE;
    tournament->entrants[tournament->entrant_count++] = entrant;
    return true;
}

static bool enter(Tournament *tournament, const char *name, const char *command, Error *error) {
    if (!utf8_is_safe(command) || strchr(command, '\n')) {
        return refuse(error, "the command '%.80s' has a control character or is not valid UTF-8",
                      command);
    }
    bool is_missing = name && !command[0];
    return (is_missing || bot_check_command(command, error) ||
            fail_within(error, "%.80s", command)) &&
           append(tournament, name, command, (Entrant){0}, error);
}

bool add_submission(Plan *plan, unsigned source, const char *name, Error *error) {
    const Submission *submission = &plan->submissions.items[source];
    char path[MAX_COMMAND_BYTES];
    JOIN_INTO(path, submission_path(submission));
    utf8_make_safe(path);
    return append(&plan->tournament, name ? name : submission->name.text, path,
                  (Entrant){.is_submission = true, .source = source}, error);
}

int entrant_of_submission(const Tournament *tournament, unsigned source) {
    for (unsigned i = 0; i < tournament->entrant_count; i++) {
        if (tournament->entrants[i].is_submission && tournament->entrants[i].source == source) {
            return (int)i;
        }
    }
    return NOBODY;
}

static bool add_row(Plan *plan, const RosterRow *row, int source, Error *error) {
    Tournament *tournament = &plan->tournament;
    bool ok = source == NOBODY
                  ? add_entrant(tournament, row->name.text, text_string(&row->command), error)
                  : add_submission(plan, (unsigned)source, row->name.text, error);
    return ok && succeeded(utf8_copy(row->details.data,
                                     &tournament->entrants[tournament->entrant_count - 1].details),
                           error);
}

bool add_roster(Plan *plan, const Roster *roster, Text *notes, Error *error) {
    int sources[MAX_ROSTER_ROWS];
    bool ok = match_submissions(roster, &plan->submissions, sources, notes, error);
    for (size_t i = 0; ok && i < roster->count; i++) {
        ok = add_row(plan, &roster->rows[i], sources[i], error) ||
             fail_within(error, "line %u", roster->rows[i].line);
    }
    if (!ok && error->kind == ERROR_USAGE) {
        error->kind = ERROR_REFUSED; /* The fault is in the file, and not in the command line. */
    }
    return ok;
}

Level level_of_entrant(const Entrant *entrant) {
    Level level = {0};
    Error ignored;
    bool is_ours = !entrant->is_submission && names_computer(entrant->command) &&
                   computer_level_read(entrant->command, &level, &ignored);
    return is_ours ? level : (Level){0};
}

bool add_entrant(Tournament *tournament, const char *name, const char *command, Error *error) {
    Text joined = {0};
    command_join_lines(command, &joined);
    bool ok =
        succeeded(joined.status, error) && enter(tournament, name, text_string(&joined), error);
    text_free(&joined);
    return ok;
}

bool check_new_names(const Tournament *tournament, unsigned first, Error *error) {
    for (unsigned bot = first; bot < tournament->entrant_count; bot++) {
        const Entrant *entrant = &tournament->entrants[bot];
        bool ok = name_check_visible(entrant->name.text, error);
        for (unsigned earlier = 0; ok && earlier < bot; earlier++) {
            /* A file's name is no reason to stop a class. */
            ok = entrant->is_submission ||
                 names_check_distinct(tournament->entrants[earlier].name.text, entrant->name.text,
                                      error);
        }
        if (!ok) {
            return fail_within(error, "%.80s", entrant->command);
        }
    }
    return true;
}

/* The last `folders` + 1 parts of a path. */
static const char *path_end(const char *path, unsigned folders) {
    const char *start = path + strlen(path);
    for (unsigned slashes = 0; start > path && (start[-1] != '/' || slashes++ < folders);) {
        start--;
    }
    return start;
}

/* In "python3 -u bots/ann.py 3" the word that says most is the last that looks like a file. */
static unsigned telling_word(const Words *words) {
    unsigned found = 0;
    for (unsigned i = 1; i < words->count; i++) {
        const char *word = words->words[i];
        const char *dot = strrchr(word, '.');
        bool has_extension = dot && ascii_lower(dot[1]) >= 'a' && ascii_lower(dot[1]) <= 'z';
        found = word[0] != '-' && has_extension ? i : found;
    }
    return found;
}

/* `detail` 0 is the file's name, 1 adds its arguments, and each one more adds a folder. */
enum { DETAILS = 6 };

static Name name_from(const char *command, unsigned detail) {
    Words words = {0};
    Error ignored;
    Name name = {"bot"};
    Text text = {0};
    words_split(&words, command, &ignored);
    for (size_t first = telling_word(&words), i = first;
         i < words.count && (i == first || detail > 0); i++) {
        text_addf(&text, " %s", path_end(words.words[i], detail > 0 ? detail - 1 : 0));
    }
    /* Room is left for a number, should it come to that. */
    if (text.data) {
        text.data[utf8_start_size(text.data, MAX_NAME_CHARACTERS - 8)] = '\0';
    }
    name_tidy(text_string(&text), MAX_NAME_CHARACTERS, &name, &ignored);
    text_free(&text);
    return name;
}

static Name distinctive_name(const Tournament *tournament, const char *command) {
    for (unsigned detail = 0; detail < DETAILS; detail++) {
        Name name = name_from(command, detail);
        bool shared = false;
        for (const Entrant *other = tournament->entrants;
             !shared && other < tournament->entrants + tournament->entrant_count; other++) {
            shared = !other->is_submission && strcmp(other->command, command) != 0 &&
                     names_match(name_from(other->command, detail).text, name.text);
        }
        if (!shared) {
            return name;
        }
    }
    return name_from(command, 0);
}

void name_entrants(Tournament *tournament) {
    for (Entrant *entrant = tournament->entrants;
         entrant < tournament->entrants + tournament->entrant_count; entrant++) {
        if (entrant->name.text[0]) {
            continue;
        }
        Name base = distinctive_name(tournament, entrant->command);
        entrant->name = numbered_if_taken(tournament, &base);
    }
}

bool find_entrant(const Tournament *tournament, const char *typed, unsigned *bot, Error *error) {
    Name name;
    if (!name_tidy(typed, MAX_NAME_CHARACTERS, &name, error)) {
        return false;
    }
    int found = entrant_named(tournament, name.text);
    *bot = (unsigned)found;
    return found != NOBODY ||
           refuse(error, "no bot is named '%s': 'arena report' lists them", name.text);
}
