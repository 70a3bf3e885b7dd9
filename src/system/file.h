/* Reading the text files that people bring, and making room for the files that we keep. */
#pragma once

#include "support/error.h"

#include <stdio.h>

/* Reads a file, or standard input for "-". Errors do not name the file. Release `bytes` in any
 * case. */
bool file_read(const char *path, size_t limit, Text *bytes, Error *error);

/* The same, as UTF-8 with no byte-order mark. UTF-16 and
 * Windows-1252 are converted. */
bool file_read_text(const char *path, size_t limit, Text *text, Error *error);

/* Reads a line without its newline, keeping as much as fits in `size` with the terminator. A zero
 * byte becomes `?`. Returns the whole length, or -1 at the end of the file. */
long file_read_line(FILE *file, char *line, size_t size);

/* Writes a whole file under another name and then renames it, so nobody sees half of it.
 * The error names the file. */
bool file_replace(const char *path, const Text *contents, Error *error);

/* Checks that file_replace is likely to work, before a long job is spent on the contents. */
bool file_can_replace(const char *path, Error *error);

/* Creates any missing folders above `path`, for their owner only. Sets errno on failure. */
bool file_make_parents(const char *path);

/* Adds the path of `name` in the program's folder under an XDG base folder, such as
 * ("XDG_DATA_HOME", ".local/share"). False if there is no home folder. */
bool file_user_path(const char *variable, const char *under_home, const char *name, Text *path);
