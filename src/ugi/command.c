#include "ugi/command.h"

#include "support/span.h"

#include <string.h>
#include <unistd.h>

/* It comes with text pasted from a web page, and looks like any other space. */
#define NO_BREAK_SPACE "\u00A0"

bool words_add(Words *words, const char *word, Error *error) {
    size_t size = strlen(word) + 1;
    if (words->count == MAX_WORDS || size > sizeof words->bytes - words->used) {
        return refuse(error, "the command has too many words: the limit is %d", MAX_WORDS);
    }
    words->words[words->count++] = memcpy(words->bytes + words->used, word, size);
    words->used += size;
    return true;
}

static bool is_escape(const char *at, char quote) {
    return at[0] == '\\' && at[1] && (!quote || (quote == '"' && strchr("\"\\$`", at[1])));
}

/* Reads one word into `word`, which has room for the whole line, and steps over it. */
static bool take_word(const char **cursor, char *word, Error *error) {
    char quote = 0;
    const char *at = *cursor;
    for (; *at && (quote || !strchr(" \t\r\n", *at)); at++) {
        if (is_escape(at, quote)) {
            *word++ = *++at;
        } else if (quote ? *at == quote : *at == '"' || *at == '\'') {
            quote = (char)(quote ? 0 : *at);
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

bool words_split(Words *words, const char *line, Error *error) {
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
    while (ok && *(line += strspn(line, " \t\r\n"))) {
        ok = take_word(&line, word, error) && words_add(words, word, error);
    }
    return ok;
}
