/* Works out which of the bots that are given now is which of the stored entrants. */
#include "arena/alignment.h"

#include "roster/identity.h"
#include "runner/same_schedule.h"

#include <stdlib.h>
#include <string.h>

/* What an entry or a stored entrant can be recognised by. */
typedef struct {
    Name name; /* Without " #2", which depends on the order of the files. */
    StudentId id;
    Text identity; /* From the roster, as write_identity gives it. */
    const char *source;
    const char *details;
    bool is_named_by_roster; /* If so, a stored entrant's file is not enough to show that it is
                                them. */
    int partner;             /* Its index on the other side, or NOBODY. */
} Clues;

typedef struct {
    Clues given[MAX_BOTS];
    Clues stored[MAX_BOTS];
    unsigned given_count, stored_count;
    /* Moodle gives students new numbers for each assignment. This is set once any number is found
     * to be unchanged. Only then does a different number mean a different student. */
    bool is_same_assignment;
    Entry before[MAX_BOTS]; /* Room for reordering. */
} Alignment;

static Clues clues_of_entry(const Entry *entry, bool is_update) {
    Clues clues = {.name = without_number(entry->name),
                   .id = entry->submission ? entry->submission->id : (StudentId){0},
                   .source = text_string(&entry->source),
                   .details = text_string(&entry->details),
                   .is_named_by_roster = entry->is_in_roster && !(is_update && entry->submission),
                   .partner = NOBODY};
    write_identity(clues.details, &clues.identity);
    return clues;
}

static Clues clues_of_entrant(const Tournament *tournament, unsigned entrant) {
    Clues clues = {.name = without_number(tournament->entrants[entrant].name),
                   .source = text_string(&latest_version(tournament, entrant)->source),
                   .details = text_string(&tournament->entrants[entrant].details),
                   .partner = NOBODY};
    write_identity(clues.details, &clues.identity);
    /* The latest version may be an empty one, so the id comes from the last submission. */
    for (size_t i = 0; i < tournament->version_count; i++) {
        const Version *version = &tournament->versions[i];
        if (version->entrant == entrant && version->is_submission) {
            clues.id = label_read(text_string(&version->source), false).id;
        }
    }
    return clues;
}

/* These are tried in order, from the surest to the weakest. */
typedef enum {
    NAME_AND_IDENTITY,
    NAME_AND_PLATFORM_ID,
    IDENTITY,    /* The student's name has changed. */
    PLATFORM_ID, /* The name has changed, or blind marking has ended. */
    NAME_AND_DETAILS,
    NAME_AND_SOURCE,
    NAME,
    SOURCE, /* A roster now names the file's owner, or bot.py has become ann/bot.py. */
    EVIDENCE_COUNT,
} Evidence;

/* Canvas's numbers never change, but its anonymous codes do. */
static bool has_other_platform_id(const Alignment *alignment, const StudentId *given,
                                  const StudentId *stored) {
    bool can_be_compared = given->platform == CANVAS
                               ? !is_anonymous(given) && !is_anonymous(stored)
                               : given->platform == MOODLE && alignment->is_same_assignment;
    return can_be_compared && given->platform == stored->platform &&
           !is_same_student(given, stored);
}

static bool have_same_name(const Clues *given, const Clues *stored) {
    return names_match(given->name.text, stored->name.text);
}

/* Names are the slowest to compare, so they come last. */
static bool shows_same(const Alignment *alignment, Evidence evidence, const Clues *given,
                       const Clues *stored) {
    Sameness sameness = compare_identities(&given->identity, &stored->identity);
    /* The roster outranks the files, since the teacher may have corrected whose file is whose. */
    if (sameness == OTHER_STUDENT ||
        (sameness == UNCOMPARED && has_other_platform_id(alignment, &given->id, &stored->id))) {
        return false;
    }
    bool same_source = strcmp(given->source, stored->source) == 0;
    switch (evidence) {
    case NAME_AND_IDENTITY:
        return sameness != UNCOMPARED && have_same_name(given, stored);
    case NAME_AND_PLATFORM_ID:
        return is_same_student(&given->id, &stored->id) && have_same_name(given, stored);
    case IDENTITY:
        return sameness == SAME_STUDENT;
    case PLATFORM_ID:
        return is_same_student(&given->id, &stored->id);
    case NAME_AND_DETAILS:
        return given->details[0] && strcmp(given->details, stored->details) == 0 &&
               have_same_name(given, stored);
    case NAME_AND_SOURCE:
        return same_source && have_same_name(given, stored);
    case NAME:
        return have_same_name(given, stored);
    case SOURCE:
        return same_source && given->source[0] && !given->is_named_by_roster;
    case EVIDENCE_COUNT:
        break;
    }
    return false;
}

static bool fits(const Alignment *alignment, Evidence evidence, unsigned given, unsigned stored) {
    return alignment->given[given].partner == NOBODY &&
           alignment->stored[stored].partner == NOBODY &&
           shows_same(alignment, evidence, &alignment->given[given], &alignment->stored[stored]);
}

static bool is_only_fit(const Alignment *alignment, Evidence evidence, unsigned given,
                        unsigned stored) {
    unsigned count = 0;
    for (unsigned i = 0; count <= 1 && i < alignment->given_count; i++) {
        count += fits(alignment, evidence, i, stored);
    }
    for (unsigned i = 0; count <= 1 && i < alignment->stored_count; i++) {
        count += i != stored && fits(alignment, evidence, given, i);
    }
    return count == 1;
}

/* Two are paired only if the evidence allows neither another partner. The exception is
 * NAME_AND_SOURCE: by then nothing else tells such entries apart, as with "computer:1" given twice.
 */
static void pair_by(Alignment *alignment, Evidence evidence) {
    for (unsigned stored = 0; stored < alignment->stored_count; stored++) {
        for (unsigned given = 0; given < alignment->given_count; given++) {
            if (fits(alignment, evidence, given, stored) &&
                (evidence == NAME_AND_SOURCE || is_only_fit(alignment, evidence, given, stored))) {
                const StudentId *id = &alignment->given[given].id;
                alignment->given[given].partner = (int)stored;
                alignment->stored[stored].partner = (int)given;
                alignment->is_same_assignment |=
                    id->platform == MOODLE && is_same_student(id, &alignment->stored[stored].id);
            }
        }
    }
}

static bool pair_all(Alignment *alignment, Error *error) {
    for (Evidence evidence = 0; evidence < EVIDENCE_COUNT; evidence++) {
        pair_by(alignment, evidence);
    }
    unsigned total = alignment->given_count;
    for (unsigned stored = 0; stored < alignment->stored_count; stored++) {
        total += alignment->stored[stored].partner == NOBODY;
        for (unsigned given = 0; given < alignment->given_count; given++) {
            if (fits(alignment, NAME, given, stored)) {
                return refuse(error,
                              "it is not clear which of the entries called '%s' is which of its "
                              "entrants: keep each one's file or folder under its earlier name",
                              alignment->stored[stored].name.text);
            }
        }
    }
    return total <= MAX_BOTS || refuse(error, "too many bots: the limit is %d", MAX_BOTS);
}

/* A stored entrant who was not given gets an empty entry. */
static void reorder(Alignment *alignment, Entries *entries, const Tournament *stored) {
    memcpy(alignment->before, entries->items, sizeof entries->items);
    entries->count = 0;
    for (unsigned i = 0; i < alignment->stored_count; i++) {
        int partner = alignment->stored[i].partner;
        entries->items[entries->count++] =
            partner == NOBODY ? (Entry){.name = stored->entrants[i].name, .is_absent = true}
                              : alignment->before[partner];
    }
    for (unsigned i = 0; i < alignment->given_count; i++) {
        if (alignment->given[i].partner == NOBODY) {
            entries->items[entries->count++] = alignment->before[i];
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

/* Release 1.0 ignored a roster's column "folder", and ran each row's command in the current folder.
 * Its tournaments must continue in the same way. */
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
        alignment->given[i] = clues_of_entry(&plan->entries.items[i], plan->update);
    }
    for (unsigned i = 0; i < alignment->stored_count; i++) {
        alignment->stored[i] = clues_of_entrant(stored, i);
    }
    bool first_matters = plan->settings.format == GAUNTLET || plan->settings.sprt_elo > 0;
    bool ok = pair_all(alignment, error) &&
              (!first_matters || alignment->stored[0].partner == 0 ||
               refuse(error, OTHER_BOTS ": its first is %s", stored->entrants[0].name.text));
    if (ok) {
        reorder(alignment, &plan->entries, stored);
        settle_names(plan, stored);
    }
    for (unsigned i = 0; i < MAX_BOTS; i++) {
        text_free(&alignment->given[i].identity);
        text_free(&alignment->stored[i].identity);
    }
    free(alignment);
    return ok && (plan->update || ignore_new_folders(&plan->entries, stored, error));
}
