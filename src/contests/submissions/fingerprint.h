/* A fingerprint is a hash that shows whether a bot's files have changed. */
#pragma once

#include "support/error.h"

/* Hexadecimal; empty if it is not known. */
typedef struct {
    char digits[33];
} Fingerprint;

/* Hashes the names and contents of all files in a folder. */
bool fingerprint_folder(const char *folder, Fingerprint *fingerprint, Error *error);

Fingerprint fingerprint_file(const char *path);

/* Hashes the files that a command names. The first word is hashed only if no other word is a file.
 * Otherwise it is taken for an interpreter, whose upgrade does not change the bot. */
Fingerprint fingerprint_command(const char *command);

/* Hashes a list of strings that ends with null. */
Fingerprint fingerprint_strings(const char *const *strings);
