#include "arena/naming.h"

#include "support/utf8.h"

#include <string.h>

/* The last `folders` + 1 parts of a path. */
static const char *path_end(const char *path, unsigned folders) {
    const char *start = path + strlen(path);
    for (unsigned slashes = 0; start > path && (start[-1] != '/' || slashes++ < folders);) {
        start--;
    }
    return start;
}

/* The index of the last word that looks like a file, such as bots/ann.py in
 * "python3 -u bots/ann.py 3"; or else of the first word. */
static unsigned file_word(const Words *words) {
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
    for (size_t first = file_word(&words), i = first; i < words.count && (i == first || detail > 0);
         i++) {
        text_addf(&text, " %s", path_end(words.words[i], detail > 0 ? detail - 1 : 0));
    }
    /* Leave room for a number such as " #2". */
    if (text.data) {
        text.data[utf8_start_size(text.data, MAX_NAME_CHARACTERS - 8)] = '\0';
    }
    name_tidy(text_string(&text), MAX_NAME_CHARACTERS, &name, &ignored);
    text_free(&text);
    return name;
}

static Name distinctive_name(const Entries *entries, const char *command) {
    for (unsigned detail = 0; detail < DETAILS; detail++) {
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
