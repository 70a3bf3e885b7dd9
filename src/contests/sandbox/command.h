/* A bot's command line, split as a shell would split it. Nothing is expanded, and no shell runs. */
#pragma once

#include "bots/bot_name.h"
#include "support/error.h"

enum { MAX_COMMAND_BYTES = 4096 };

/* A full command line also has the words of a wrapper and of the sandbox. */
enum { WORD_ROOM = 3 * MAX_WORDS };

/* Zero-initialise it. Do not copy it, since `words` points into `bytes`. */
typedef struct {
    char *words[WORD_ROOM + 1]; /* Ends with null. */
    size_t count;
    char bytes[6 * MAX_COMMAND_BYTES];
    size_t used;
} Words;

/* Adds one word as it is. */
bool words_add(Words *words, const char *word, Error *error);

/* The same for each of a list that ends with null. */
bool words_add_list(Words *words, const char *const *list, Error *error);
#define WORDS_ADD(words, error, ...)                                                               \
    words_add_list(words, (const char *const[]){__VA_ARGS__, NULL}, error)

/* Adds a space and a word, quoted so that a shell or words_split reads it back. */
void command_add_word(Text *command, const char *word);

/* Adds the words of a command line. If the whole line is the path of a program, it is one word even
 * with spaces in it. */
bool words_split(Words *words, const char *command, Error *error);

/* Adds the command as one line: a backslash before a line break is removed with that break. */
void command_join_lines(const char *command, Text *joined);

/* Whether a command that starts with this word would find its program. */
bool program_exists(const char *word);
