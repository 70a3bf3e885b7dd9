#include "arena/naming.h"

#include "bots/bot_name.h"

#include <string.h>

static Name name_from(const char *command, unsigned detail) {
    Words words = {0};
    Error ignored;
    words_split(&words, command, &ignored);
    return bot_name((const char *const *)words.words, words.count, detail);
}

static const char *command_of(const Entries *entries, unsigned index) {
    return text_string(&entries->items[index].source);
}

static bool is_shared(const Entries *entries, const Name *names, unsigned index) {
    for (unsigned i = 0; i < entries->count; i++) {
        if (!entries->items[i].submission && names_match(names[i].text, names[index].text) &&
            strcmp(command_of(entries, i), command_of(entries, index)) != 0) {
            return true;
        }
    }
    return false;
}

/* Finds the least detail at which each command's name is unlike those of all other commands. It
 * stays 0 if there is none. */
static void choose_details(const Entries *entries, unsigned *details) {
    Name names[MAX_BOTS];
    for (unsigned detail = NAME_DETAILS; detail-- > 0;) {
        for (unsigned i = 0; i < entries->count; i++) {
            names[i] = name_from(command_of(entries, i), detail);
        }
        for (unsigned i = 0; i < entries->count; i++) {
            if (!entries->items[i].name.text[0] && !is_shared(entries, names, i)) {
                details[i] = detail;
            }
        }
    }
}

void name_entries(Entries *entries) {
    unsigned details[MAX_BOTS] = {0};
    choose_details(entries, details);
    for (unsigned i = 0; i < entries->count; i++) {
        if (!entries->items[i].name.text[0]) {
            Name base = name_from(command_of(entries, i), details[i]);
            entries->items[i].name = numbered_if_taken(entries, &base);
        }
    }
}

bool check_new_names(const Entries *entries, unsigned first, Error *error) {
    for (unsigned i = first; i < entries->count; i++) {
        const Entry *entry = &entries->items[i];
        bool ok = name_check_visible(entry->name.text, error);
        /* Two students' files with similar names are no reason to stop the whole class. */
        for (unsigned earlier = 0; ok && !entry->submission && earlier < i; earlier++) {
            ok = names_check_distinct(entries->items[earlier].name.text, entry->name.text, error);
        }
        if (!ok) {
            return fail_within(error, "%.80s", text_string(&entry->source));
        }
    }
    return true;
}
