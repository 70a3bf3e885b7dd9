#include "arena/versions.h"

#include "arena/admission.h"
#include "runner/same_schedule.h"
#include "submissions/warning.h"

#include <stdlib.h>
#include <string.h>

/* Two submissions are of one kind. Two commands are only if they are spelled the same. */
static bool is_same_kind(const Entry *entry, const Version *version) {
    return entry->submission
               ? version->is_submission
               : !version->is_submission &&
                     strcmp(text_string(&entry->source), text_string(&version->source)) == 0;
}

/* Release 1.0 stored no fingerprints, so any files count as such a version's. */
static bool is_version(const Entry *entry, const Version *version) {
    return version && is_same_kind(entry, version) &&
           (!version->fingerprint[0] ||
            strcmp(version->fingerprint, entry->build.fingerprint.digits) == 0);
}

static bool check_entry_fits(const Plan *plan, const Tournament *tournament, unsigned entrant,
                             Error *error) {
    const Entry *entry = &plan->entries.items[entrant];
    const Version *active = active_version(tournament, entrant);
    if (!active) {
        return true;
    }
    bool was_missing = latest_version(tournament, entrant)->source.length == 0;
    if (entry->source.length == 0 && !entry->is_withdrawn && !was_missing &&
        plan->missing == REFUSE_MISSING) {
        return refuse(
            error,
            "%s %s, but has results from %.200s. Put that back; or else give --update with "
            "'--missing keep' or '--missing withdraw'",
            entry->name.text, entry->is_absent ? "is not given" : "has no bot now",
            text_string(&active->source));
    }
    return plan->update || is_same_kind(entry, active) ||
           is_same_kind(entry, latest_version(tournament, entrant)) ||
           refuse(error, OTHER_BOTS ": %s %s; --update accepts that", entry->name.text,
                  entry->is_withdrawn ? "is withdrawn" : "has another command");
}

bool check_entries_fit(const Plan *plan, const Tournament *tournament, Error *error) {
    unsigned stored = tournament->entrant_count;
    for (unsigned entrant = 0; entrant < stored; entrant++) {
        if (!check_entry_fits(plan, tournament, entrant, error)) {
            return false;
        }
    }
    return plan->update || stored == 0 || stored == plan->entries.count ||
           refuse(error, OTHER_BOTS ": %s is new; --update adds it",
                  plan->entries.items[stored].name.text);
}

typedef enum {
    PLAYS_ON,   /* The entry runs as the active version. */
    APPLIES,    /* It becomes the active version if it works. */
    IS_IGNORED, /* It is another version, and this is no update. */
} Role;

static Role role_of(const Plan *plan, const Tournament *tournament, unsigned entrant) {
    if (entrant >= tournament->entrant_count) {
        return APPLIES;
    }
    const Entry *entry = &plan->entries.items[entrant];
    const Version *active = active_version(tournament, entrant);
    if (is_version(entry, active)) {
        return PLAYS_ON;
    }
    if (plan->update && (active || !entry->is_absent)) {
        return APPLIES;
    }
    /* A command has no kept build. So if its files change, it can only play on with the new ones.
     */
    bool is_edited_command = active && active == latest_version(tournament, entrant) &&
                             !entry->submission && is_same_kind(entry, active);
    return is_edited_command ? PLAYS_ON : IS_IGNORED;
}

static bool has_changed(const Entry *entry, const Tournament *tournament, unsigned entrant) {
    return !entry->is_absent && !is_version(entry, latest_version(tournament, entrant)) &&
           !is_version(entry, active_version(tournament, entrant));
}

static void warn_if_changed(const Plan *plan, const Tournament *tournament, unsigned entrant,
                            Role role) {
    const Entry *entry = &plan->entries.items[entrant];
    const Version *active = active_version(tournament, entrant);
    if (!has_changed(entry, tournament, entrant)) {
        return;
    }
    plan_note(plan, "Warning: %s has changed since it was entered, %s.\n", entry->name.text,
              !active ? "but stays left out; --update lets it in"
              : role == PLAYS_ON
                  ? "but the games that it has played stand; --update replays them"
                  : "but its earlier files still count; --update enters the new ones");
}

/* One entry on its way into the tournament. */
typedef struct {
    const Plan *plan;
    Tournament *tournament;
    unsigned entrant;
    const Entry *entry;
    const Trial *trial;
    Changes *changes;
} Recording;

static void report_fault(const Recording *recording, const char *verdict) {
    const Entry *entry = recording->entry;
    bool has_source = entry->source.length > 0;
    plan_note(recording->plan, "%s: %s%s%s%s %s\n%s", verdict, entry->name.text,
              has_source ? " (" : "", text_string(&entry->source), has_source ? ")" : "",
              recording->trial->fault.words, text_string(&recording->trial->log));
}

static bool replace_text(Text *text, const Text *contents, Error *error) {
    text_clear(text);
    text_add(text, text_string(contents));
    return succeeded(text->status, error);
}

/* Canvas gives each upload a new name, so a new export that is unpacked over the old one mixes the
 * two. A version's source is its oldest upload. */
static void warn_of_old_uploads(const Recording *recording, Version *version) {
    const Submission *submission = recording->entry->submission;
    if (!submission || submission->id.platform != CANVAS || submission->file_count == 1) {
        return;
    }
    for (const Version *earlier = recording->tournament->versions; earlier < version; earlier++) {
        if (strcmp(text_string(&earlier->source), text_string(&version->source)) == 0) {
            add_warning(&version->warnings,
                        "It mixes new uploads with those of an earlier version. "
                        "If the student handed in again, remove the old ones.");
        }
    }
}

/* Makes it the entrant's latest version, and notes what was found out about it. */
static bool describe_version(const Recording *recording, Version *version, Error *error) {
    const Entry *entry = recording->entry;
    Tournament *tournament = recording->tournament;
    tournament->entrants[recording->entrant].latest = (unsigned)(version - tournament->versions);
    version->is_submission = entry->submission != NULL;
    if (!version->fingerprint[0]) {
        JOIN_INTO(version->fingerprint, entry->build.fingerprint.digits);
    }
    bool ok = replace_text(&version->source, &entry->source, error) &&
              replace_text(&version->entry, &entry->build.recipe.entry, error) &&
              replace_text(&version->warnings, &entry->build.warnings, error) &&
              replace_text(&version->log, &recording->trial->log, error);
    warn_of_old_uploads(recording, version);
    return ok;
}

/* `stops` is set if no game may be played because of this entry. */
static bool play_on(const Recording *recording, bool *stops, Error *error) {
    const Entry *entry = recording->entry;
    Tournament *tournament = recording->tournament;
    if (recording->trial->fault.kind != NO_FAULT) {
        bool is_excused = recording->plan->skip_broken || entry->submission;
        *stops = !is_excused || entry->build.fault.kind != NO_FAULT;
        report_fault(recording, *stops ? "Broken" : "Now broken, and will forfeit");
    }
    recording->changes->runs_entry[recording->entrant] = true;
    return describe_version(
        recording, &tournament->versions[tournament->entrants[recording->entrant].active], error);
}

/* Files that were handed in before are that same version again, so its games count again. */
static Version *find_version(const Recording *recording) {
    Tournament *tournament = recording->tournament;
    for (size_t i = tournament->version_count; i-- > 0;) {
        Version *version = &tournament->versions[i];
        if (version->entrant == recording->entrant && is_version(recording->entry, version)) {
            return version;
        }
    }
    return NULL;
}

static void activate(const Recording *recording, const Version *version) {
    Tournament *tournament = recording->tournament;
    Changes *changes = recording->changes;
    const Version *before = active_version(tournament, recording->entrant);
    const char *name = recording->entry->name.text;
    changes->changed += before != NULL;
    changes->added += before == NULL;
    if (!before) {
        text_addf(&changes->notes, "New: %s takes part.\n", name);
    } else if (version < before) {
        text_addf(&changes->notes, "Changed: %s is back on version %u, whose games count again.\n",
                  name, version_number(tournament, version));
    } else {
        text_addf(&changes->notes,
                  "Changed: %s plays version %u. The games of version %u are kept, but no longer "
                  "count.\n",
                  name, version_number(tournament, version), version_number(tournament, before));
    }
    tournament->entrants[recording->entrant].active = (int)(version - tournament->versions);
    changes->runs_entry[recording->entrant] = true;
    if (version->warnings.length > 0) {
        plan_note(recording->plan, "Warning: %s: %s\n", name, version->warnings.data);
    }
}

static void withdraw(const Recording *recording, Version *version) {
    version->fault = fault_of(FAULT_WITHDRAWN, fault_summary(FAULT_WITHDRAWN));
    recording->tournament->entrants[recording->entrant].active = NO_VERSION;
    recording->changes->withdrawn++;
    text_addf(&recording->changes->notes,
              "Withdrawn: %s. Their games are kept, but no longer count.\n",
              recording->entry->name.text);
}

/* A broken command stops the run, since it is probably a typing mistake. It does not if it
 * `is_known`: then an earlier run has already accepted that it is broken. */
static void turn_down(const Recording *recording, bool is_known, bool *stops) {
    const Entry *entry = recording->entry;
    const Version *active = active_version(recording->tournament, recording->entrant);
    bool is_given = entry->source.length > 0;
    *stops = !recording->plan->skip_broken && !entry->submission && is_given && !is_known;
    if (is_given || !active) {
        report_fault(recording, *stops || active ? "Broken" : "Left out");
    }
    if (active && !*stops) {
        plan_note(recording->plan, "Kept: %s stays on version %u, with its games.\n",
                  entry->name.text, version_number(recording->tournament, active));
    }
}

static bool apply(const Recording *recording, bool *stops, Error *error) {
    const Entry *entry = recording->entry;
    Version *version = find_version(recording);
    bool is_known = version != NULL;
    if (!is_known) {
        version = tournament_add_version(recording->tournament, recording->entrant, error);
    }
    if (!version || !describe_version(recording, version, error)) {
        return false;
    }
    bool was_playing = takes_part(recording->tournament, recording->entrant);
    if (version->fault.kind == FAULT_WITHDRAWN && !was_playing) {
        return true;
    }
    version->fault = recording->trial->fault;
    if (version->fault.kind == NO_FAULT) {
        activate(recording, version);
    } else if (was_playing && entry->source.length == 0 &&
               (entry->is_withdrawn || recording->plan->missing == WITHDRAW_MISSING)) {
        withdraw(recording, version);
    } else {
        turn_down(recording, is_known, stops);
    }
    return true;
}

/* So that the gradebook says it too, and not only this run. */
static void record_change(const Recording *recording, Role role) {
    Tournament *tournament = recording->tournament;
    int active = tournament->entrants[recording->entrant].active;
    if (role != APPLIES && active != NO_VERSION &&
        has_changed(recording->entry, tournament, recording->entrant)) {
        add_warning(&tournament->versions[active].warnings,
                    role == PLAYS_ON
                        ? "Its files were edited after it was entered."
                        : "Newer files were handed in, but not entered with --update.");
    }
}

static bool record_entrant(const Recording *recording, Error *error) {
    const Entry *entry = recording->entry;
    Tournament *tournament = recording->tournament;
    Entrant *entrant = &tournament->entrants[recording->entrant];
    if (recording->entrant == tournament->entrant_count) {
        *entrant = (Entrant){.active = NO_VERSION};
        tournament->entrant_count++;
    } else if (strcmp(entrant->name.text, entry->name.text) != 0) {
        text_addf(&recording->changes->notes, "Renamed: %s is now %s.\n", entrant->name.text,
                  entry->name.text);
    }
    entrant->name = entry->name;
    return entry->details.length == 0 || replace_text(&entrant->details, &entry->details, error);
}

static bool record_all(Recording recording, const Role *roles, const Trial *trials, Error *error) {
    const Entry *broken = NULL;
    for (unsigned i = 0; i < recording.plan->entries.count; i++) {
        recording.entrant = i;
        recording.entry = &recording.plan->entries.items[i];
        recording.trial = &trials[i];
        bool stops = false;
        if (!record_entrant(&recording, error) ||
            (roles[i] == PLAYS_ON && !play_on(&recording, &stops, error)) ||
            (roles[i] == APPLIES && !apply(&recording, &stops, error))) {
            return false;
        }
        record_change(&recording, roles[i]);
        broken = stops && !broken ? recording.entry : broken;
    }
    return !broken ||
           refuse(error, "no game was played, as %s is broken: try 'arena check' on it%s",
                  broken->name.text,
                  broken->submission ? "" : ", or go on without it with --skip-broken");
}

bool record_versions(const Plan *plan, Tournament *tournament, Changes *changes, Error *error) {
    Role roles[MAX_BOTS] = {0};
    bool is_tried[MAX_BOTS];
    for (unsigned i = 0; i < plan->entries.count; i++) {
        roles[i] = role_of(plan, tournament, i);
        is_tried[i] = roles[i] != IS_IGNORED;
        if (roles[i] != APPLIES) {
            warn_if_changed(plan, tournament, i, roles[i]);
        }
    }
    Trial *trials = calloc(MAX_BOTS, sizeof *trials);
    if (!trials) {
        return fail_no_memory(error);
    }
    Recording recording = {.plan = plan, .tournament = tournament, .changes = changes};
    bool ok = try_entries(plan, is_tried, trials, error) &&
              record_all(recording, roles, trials, error) &&
              succeeded(changes->notes.status, error);
    for (unsigned i = 0; i < plan->entries.count; i++) {
        text_free(&trials[i].log);
    }
    free(trials);
    return ok;
}
