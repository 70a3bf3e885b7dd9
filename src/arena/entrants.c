#include "arena/entrants.h"

#include "support/span.h"
#include "support/utf8.h"
#include "ugi/bot.h"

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

static bool enter(Tournament *tournament, const char *name, const char *command, Error *error) {
    if (tournament->entrant_count == MAX_BOTS) {
        return refuse(error, "too many bots: the limit is %d", MAX_BOTS);
    }
    if (!utf8_is_safe(command) || strchr(command, '\n')) {
        return refuse(error, "the command '%.80s' has a control character or is not valid UTF-8",
                      command);
    }
    if (!bot_check_command(command, error)) {
        return fail_within(error, "%.80s", command);
    }
    Entrant entrant = {0};
    if (name && !name_tidy(name, MAX_NAME_CHARACTERS, &entrant.name, error)) {
        return false;
    }
    if (name && entrant_named(tournament, entrant.name.text) != NOBODY) {
        return refuse(error, "two bots are named '%s'", entrant.name.text);
    }
    if (!succeeded(utf8_copy(command, &entrant.command), error)) {
        return false;
    }
    tournament->entrants[tournament->entrant_count++] = entrant;
    return true;
}

bool add_entrant(Tournament *tournament, const char *name, const char *command, Error *error) {
    Text joined = {0};
    command_join_lines(command, &joined);
    bool ok =
        succeeded(joined.status, error) && enter(tournament, name, text_string(&joined), error);
    text_free(&joined);
    return ok;
}

bool check_new_names(const Tournament *tournament, Error *error) {
    for (unsigned bot = 0; bot < tournament->entrant_count; bot++) {
        const Entrant *entrant = &tournament->entrants[bot];
        bool ok = name_check_visible(entrant->name.text, error);
        for (unsigned earlier = 0; ok && earlier < bot; earlier++) {
            ok = names_check_distinct(tournament->entrants[earlier].name.text, entrant->name.text,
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
    const char *end = text_string(&text);
    for (unsigned kept = 0; *end && kept < MAX_NAME_CHARACTERS - 8; kept++) {
        utf8_next(&end, text.data + text.length);
    }
    if (text.data) {
        text.data[end - text.data] = '\0';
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
            shared = strcmp(other->command, command) != 0 &&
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
        Name name = base;
        for (unsigned number = 2; entrant_named(tournament, name.text) != NOBODY; number++) {
            snprintf(name.text, sizeof name.text, "%.230s #%u", base.text, number);
        }
        entrant->name = name;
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
