#include "arena/naming.h"

#include "bots/bot_name.h"

#include <string.h>

static Name name_from(const char *command, unsigned detail) {
    Words words = {0};
    Error ignored;
    words_split(&words, command, &ignored);
    return bot_name((const char *const *)words.words, words.count, detail);
}

static Name distinctive_name(const Entries *entries, const char *command) {
    for (unsigned detail = 0; detail < NAME_DETAILS; detail++) {
        Name name = name_from(command, detail);
        bool is_shared = false;
        for (unsigned i = 0; !is_shared && i < entries->count; i++) {
            const char *other = text_string(&entries->items[i].source);
            is_shared = !entries->items[i].submission && strcmp(other, command) != 0 &&
                        names_match(name_from(other, detail).text, name.text);
        }
        if (!is_shared) {
            return name;
        }
    }
    return name_from(command, 0);
}

void name_entries(Entries *entries) {
    for (Entry *entry = entries->items; entry < entries->items + entries->count; entry++) {
        if (!entry->name.text[0]) {
            Name base = distinctive_name(entries, text_string(&entry->source));
            entry->name = numbered_if_taken(entries, &base);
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
