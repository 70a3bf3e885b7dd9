#include "arena/alignment.h"

#include <stdlib.h>
#include <string.h>

/* What an entry or a stored entrant can be recognised by. */
typedef struct {
    Name name; /* Without " #2", which depends on the order of the files. */
    StudentId id;
    const char *source;
    const char *details;
    bool is_roster_command; /* A roster may give two students the same command. */
    int partner;            /* Its index on the other side, or NOBODY. */
} Identity;

typedef struct {
    Identity given[MAX_BOTS];
    Identity stored[MAX_BOTS];
    unsigned given_count, stored_count;
    bool is_same_assignment; /* Moodle numbers the students anew for each assignment. */
    Entry before[MAX_BOTS];  /* Room for reordering. */
} Alignment;

static Identity identity_of_entry(const Entry *entry) {
    return (Identity){.name = without_number(entry->name),
                      .id = entry->submission ? entry->submission->id : (StudentId){0},
                      .source = text_string(&entry->source),
                      .details = text_string(&entry->details),
                      .is_roster_command = entry->is_in_roster && !entry->submission,
                      .partner = NOBODY};
}

static Identity identity_of_entrant(const Tournament *tournament, unsigned entrant) {
    Identity identity = {.name = without_number(tournament->entrants[entrant].name),
                         .source = text_string(&latest_version(tournament, entrant)->source),
                         .details = text_string(&tournament->entrants[entrant].details),
                         .partner = NOBODY};
    /* The latest version may be an empty one, so the id comes from the last submission. */
    for (size_t i = 0; i < tournament->version_count; i++) {
        const Version *version = &tournament->versions[i];
        if (version->entrant == entrant && version->is_submission) {
            identity.id = label_read(text_string(&version->source), false).id;
        }
    }
    return identity;
}

typedef bool Rule(const Alignment *alignment, const Identity *given, const Identity *stored);

static bool same_name(const Identity *given, const Identity *stored) {
    return names_match(given->name.text, stored->name.text);
}

static bool same_id(const Alignment *alignment, const Identity *given, const Identity *stored) {
    return is_same_student(&given->id, &stored->id) &&
           (given->id.platform != MOODLE || alignment->is_same_assignment);
}

static bool same_name_and_id(const Alignment *alignment, const Identity *given,
                             const Identity *stored) {
    (void)alignment;
    return same_name(given, stored) && is_same_student(&given->id, &stored->id);
}

static bool same_name_and_source(const Alignment *alignment, const Identity *given,
                                 const Identity *stored) {
    (void)alignment;
    return same_name(given, stored) && strcmp(given->source, stored->source) == 0;
}

static bool same_name_and_details(const Alignment *alignment, const Identity *given,
                                  const Identity *stored) {
    (void)alignment;
    return same_name(given, stored) && given->details[0] &&
           strcmp(given->details, stored->details) == 0;
}

/* Canvas's anonymous codes differ from one assignment to the next, as Moodle's numbers do. */
static bool same_name_and_no_other_id(const Alignment *alignment, const Identity *given,
                                      const Identity *stored) {
    Platform platform = given->id.platform;
    bool ids_decide = platform == stored->id.platform &&
                      (platform == CANVAS ? !is_anonymous(&given->id) && !is_anonymous(&stored->id)
                                          : platform == MOODLE && alignment->is_same_assignment);
    return same_name(given, stored) && !ids_decide;
}

/* A bot that is named after its command gets a longer name once another like it enters. A student
 * gets another name when a roster is first given. */
static bool same_source(const Alignment *alignment, const Identity *given, const Identity *stored) {
    (void)alignment;
    return given->source[0] && !given->is_roster_command &&
           strcmp(given->source, stored->source) == 0;
}

static bool fits(const Alignment *alignment, Rule *rule, unsigned given, unsigned stored) {
    return alignment->given[given].partner == NOBODY &&
           alignment->stored[stored].partner == NOBODY &&
           rule(alignment, &alignment->given[given], &alignment->stored[stored]);
}

static bool is_only_fit(const Alignment *alignment, Rule *rule, unsigned given, unsigned stored) {
    unsigned count = 0;
    for (unsigned i = 0; i < alignment->given_count; i++) {
        count += fits(alignment, rule, i, stored);
    }
    for (unsigned i = 0; i < alignment->stored_count; i++) {
        count += i != stored && fits(alignment, rule, given, i);
    }
    return count == 1;
}

/* Entries with the same name and source are the same bot, so those may be matched in any order. For
 * every other rule, a match must be the only one that is possible. */
static void match_by(Alignment *alignment, Rule *rule) {
    for (unsigned stored = 0; stored < alignment->stored_count; stored++) {
        for (unsigned given = 0; given < alignment->given_count; given++) {
            if (fits(alignment, rule, given, stored) &&
                (rule == same_name_and_source || is_only_fit(alignment, rule, given, stored))) {
                alignment->given[given].partner = (int)stored;
                alignment->stored[stored].partner = (int)given;
                alignment->is_same_assignment |=
                    rule == same_name_and_id && alignment->given[given].id.platform == MOODLE;
            }
        }
    }
}

static bool explain_missing(const Alignment *alignment, unsigned stored, const char *name,
                            Error *error) {
    for (unsigned given = 0; given < alignment->given_count; given++) {
        if (fits(alignment, same_name_and_no_other_id, given, stored)) {
            return refuse(error,
                          "it is not clear which of the entries called '%s' is which of its "
                          "entrants: keep each one's file or folder under its earlier name",
                          alignment->stored[stored].name.text);
        }
    }
    return refuse(error,
                  "it holds a different tournament: not the same bots: %s is not given, and every "
                  "entrant must be",
                  name);
}

static bool match_all(Alignment *alignment, const Tournament *stored, Error *error) {
    match_by(alignment, same_name_and_id);
    match_by(alignment, same_name_and_source);
    match_by(alignment, same_name_and_details);
    match_by(alignment, same_name_and_no_other_id);
    match_by(alignment, same_id);
    match_by(alignment, same_source);
    for (unsigned i = 0; i < alignment->stored_count; i++) {
        if (alignment->stored[i].partner == NOBODY) {
            return explain_missing(alignment, i, stored->entrants[i].name.text, error);
        }
    }
    return true;
}

static void reorder(Alignment *alignment, Entries *entries) {
    memcpy(alignment->before, entries->items, sizeof entries->items);
    Entry *next = entries->items;
    for (unsigned i = 0; i < alignment->stored_count; i++) {
        *next++ = alignment->before[alignment->stored[i].partner];
    }
    for (unsigned i = 0; i < alignment->given_count; i++) {
        if (alignment->given[i].partner == NOBODY) {
            *next++ = alignment->before[i];
        }
    }
}

/* An entrant keeps the name in the file, unless an update's roster gives another. */
static void settle_names(Plan *plan, const Tournament *stored) {
    Entries *entries = &plan->entries;
    Name wanted[MAX_BOTS];
    for (unsigned i = 0; i < entries->count; i++) {
        Entry *entry = &entries->items[i];
        wanted[i] = without_number(entry->name);
        bool keeps_name =
            i < stored->entrant_count &&
            (!plan->update || !entry->is_in_roster ||
             names_match(wanted[i].text, without_number(stored->entrants[i].name).text));
        entry->name = keeps_name ? stored->entrants[i].name : (Name){""};
    }
    for (unsigned i = 0; i < entries->count; i++) {
        if (!entries->items[i].name.text[0]) {
            entries->items[i].name = numbered_if_taken(entries, &wanted[i]);
        }
    }
}

/* A tournament from before rosters had a column "folder" ran such a row's command as it stood. */
static bool ignore_new_folders(Entries *entries, const Tournament *stored, Error *error) {
    for (unsigned i = 0; i < stored->entrant_count; i++) {
        Entry *entry = &entries->items[i];
        const Version *latest = latest_version(stored, i);
        if (entry->submission && !latest->is_submission && latest->source.length > 0 &&
            strcmp(text_string(&entry->submission->run), latest->source.data) == 0) {
            entry->submission = NULL;
            text_clear(&entry->source);
            text_add(&entry->source, latest->source.data);
        }
        if (!succeeded(entry->source.status, error)) {
            return false;
        }
    }
    return true;
}

bool align_entries(Plan *plan, const Tournament *stored, Error *error) {
    Alignment *alignment = calloc(1, sizeof *alignment);
    if (!alignment) {
        return fail_no_memory(error);
    }
    alignment->given_count = plan->entries.count;
    alignment->stored_count = stored->entrant_count;
    for (unsigned i = 0; i < alignment->given_count; i++) {
        alignment->given[i] = identity_of_entry(&plan->entries.items[i]);
    }
    for (unsigned i = 0; i < alignment->stored_count; i++) {
        alignment->stored[i] = identity_of_entrant(stored, i);
    }
    bool first_matters = plan->settings.format == GAUNTLET || plan->settings.sprt_elo > 0;
    bool ok = match_all(alignment, stored, error) &&
              (!first_matters || alignment->stored[0].partner == 0 ||
               refuse(error, "it holds a different tournament: not the same bots: its first is %s",
                      stored->entrants[0].name.text));
    if (ok) {
        reorder(alignment, &plan->entries);
        settle_names(plan, stored);
    }
    free(alignment);
    return ok && (plan->update || ignore_new_folders(&plan->entries, stored, error));
}
