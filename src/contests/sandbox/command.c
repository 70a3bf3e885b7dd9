#include "sandbox/command.h"

#include "support/span.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* The no-break space. It comes with commands pasted from a web page, and looks like a normal space.
 */
#define NO_BREAK_SPACE "\u00A0"

bool words_add(Words *words, const char *word, Error *error) {
    size_t size = strlen(word) + 1;
    if (words->count == WORD_ROOM || size > sizeof words->bytes - words->used) {
        return refuse(error, "the command is too long");
    }
    words->words[words->count++] = memcpy(words->bytes + words->used, word, size);
    words->used += size;
    return true;
}

bool words_add_list(Words *words, const char *const *list, Error *error) {
    while (*list && words_add(words, *list, error)) {
        list++;
    }
    return !*list;
}

void command_add_word(Text *command, const char *word) {
    text_add(command, " '");
    for (; *word; word++) {
        text_add_bytes(command, *word == '\'' ? "'\\''" : word, *word == '\'' ? 4 : 1);
    }
    text_add(command, "'");
}

static bool is_escape(const char *at, char quote) {
    return at[0] == '\\' && at[1] && (!quote || (quote == '"' && strchr("\"\\$`", at[1])));
}

/* The length of a backslash and line break at `at`, which a shell drops; or 0. */
static size_t continuation_at(const char *at, char quote) {
    if (quote == '\'' || at[0] != '\\') {
        return 0;
    }
    return at[1] == '\n' ? 2 : at[1] == '\r' && at[2] == '\n' ? 3 : 0;
}

/* The quotation mark that is open after `character`, or 0. */
static char quote_after(char character, char quote) {
    if (quote) {
        return (char)(character == quote ? 0 : quote);
    }
    return (char)(character == '"' || character == '\'' ? character : 0);
}

void command_join_lines(const char *command, Text *joined) {
    char quote = 0;
    while (*command) {
        size_t dropped = continuation_at(command, quote);
        size_t kept = dropped > 0 ? 0 : is_escape(command, quote) ? 2 : 1;
        text_add_bytes(joined, command, kept);
        quote = quote_after(*command, quote);
        command += dropped + kept;
    }
}

/* Reads one word into `word`, which has room for the whole line, and steps over it. */
static bool take_word(const char **cursor, char *word, Error *error) {
    char quote = 0;
    const char *at = *cursor;
    for (; *at && (quote || !strchr(" \t\r\n", *at)); at++) {
        if (is_escape(at, quote)) {
            *word++ = *++at;
        } else if (quote_after(*at, quote) != quote) {
            quote = quote_after(*at, quote);
        } else if (!quote && strchr("|&;<>", *at)) {
            return refuse(error, "the command has '%c', which needs a shell: use sh -c '...'", *at);
        } else if (!quote && strncmp(at, NO_BREAK_SPACE, strlen(NO_BREAK_SPACE)) == 0) {
            return refuse(error, "the command has a no-break space: type a plain one in its place");
        } else {
            *word++ = *at;
        }
    }
    *word = '\0';
    *cursor = at;
    return !quote || refuse(error, "the command has a %c that is never closed", quote);
}

static bool split_line(Words *words, const char *line, Error *error) {
    if (strlen(line) > MAX_COMMAND_BYTES) {
        return refuse(error, "the command is too long: the limit is %d bytes", MAX_COMMAND_BYTES);
    }
    if (span_trim(span_of(line)).length == 0) {
        return refuse(error, "the command is empty");
    }
    if (strchr(line, '/') && access(line, X_OK) == 0) {
        return words_add(words, line, error);
    }
    char word[MAX_COMMAND_BYTES + 1];
    bool ok = true;
    for (unsigned count = 0; ok && *(line += strspn(line, " \t\r\n")); count++) {
        ok = (count < MAX_WORDS ||
              refuse(error, "the command has too many words: the limit is %d", MAX_WORDS)) &&
             take_word(&line, word, error) && words_add(words, word, error);
    }
    return ok;
}

bool words_split(Words *words, const char *command, Error *error) {
    Text line = {0};
    command_join_lines(command, &line);
    bool ok = succeeded(line.status, error) && split_line(words, text_string(&line), error);
    text_free(&line);
    return ok;
}

static bool is_runnable(const char *path) {
    struct stat found;
    return stat(path, &found) == 0 && S_ISREG(found.st_mode) && access(path, X_OK) == 0;
}

bool program_exists(const char *word) {
    if (strchr(word, '/')) {
        return is_runnable(word);
    }
    bool found = false;
    Text path = {0};
    for (const char *folder = getenv("PATH"); folder && *folder && !found;) {
        size_t length = strcspn(folder, ":");
        text_clear(&path);
        text_addf(&path, "%.*s/%s", (int)length, folder, word);
        found = is_runnable(text_string(&path));
        folder += length + (folder[length] == ':');
    }
    text_free(&path);
    return found;
}
