#include "bots/bot_name.h"

#include "support/span.h"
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

/* The index of the last word that looks like a file, or else of the first word. */
static size_t file_word(const char *const *words, size_t count) {
    size_t found = 0;
    for (size_t i = 1; i < count; i++) {
        const char *dot = strrchr(words[i], '.');
        bool has_extension = dot && ascii_lower(dot[1]) >= 'a' && ascii_lower(dot[1]) <= 'z';
        found = words[i][0] != '-' && has_extension ? i : found;
    }
    return found;
}

Name bot_name(const char *const *words, size_t count, unsigned detail) {
    Text text = {0};
    size_t first = file_word(words, count);
    for (size_t i = first; i < count && (i == first || detail > 0); i++) {
        text_addf(&text, " %s", path_end(words[i], detail > 0 ? detail - 1 : 0));
    }
    /* Leave room for a number such as " #2". */
    if (text.data) {
        text.data[utf8_start_size(text.data, MAX_NAME_CHARACTERS - 8)] = '\0';
    }
    Name name = {"bot"};
    Error ignored;
    name_tidy(text_string(&text), MAX_NAME_CHARACTERS, &name, &ignored);
    text_free(&text);
    return name;
}
