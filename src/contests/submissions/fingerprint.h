/* What tells whether a bot's files have changed. */
#pragma once

#include "support/error.h"

/* Hexadecimal; empty if it is not known. */
typedef struct {
    char digits[33];
} Fingerprint;

/* Of the names and contents of all files in a folder. */
bool fingerprint_folder(const char *folder, Fingerprint *fingerprint, Error *error);

Fingerprint fingerprint_file(const char *path);

/* Of the files that a command's words name. Its first word counts only if no other does, since it
 * is then the bot and not an interpreter. */
Fingerprint fingerprint_command(const char *command);

/* Of some strings, in a list that ends with null. */
Fingerprint fingerprint_strings(const char *const *strings);
