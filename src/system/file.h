/* Reading the text files that people bring, and making room for the files that we keep. */
#pragma once

#include "support/error.h"

/* Reads a file, or standard input for "-", as UTF-8 with no byte-order mark. UTF-16 is converted.
 * Errors do not name the file. Release `text` in any case. */
bool file_read_text(const char *path, size_t limit, Text *text, Error *error);

/* Creates any missing folders above `path`, for their owner only. Sets errno on failure. */
bool file_make_parents(const char *path);

/* Adds the path of `name` in the program's folder under an XDG base folder, such as
 * ("XDG_DATA_HOME", ".local/share"). False if there is no home folder. */
bool file_user_path(const char *variable, const char *under_home, const char *name, Text *path);
