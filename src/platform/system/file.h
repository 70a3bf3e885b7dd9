/* Reading files, replacing them safely, and finding the program's folders. */
#pragma once

#include "support/error.h"

#include <stdio.h>

/* Reads a file, or standard input for "-". Errors do not name the file. Free `bytes` even after a
 * failure. */
bool file_read(const char *path, size_t limit, Text *bytes, Error *error);

/* Fails with ERROR_MISSING if there is no such file, or it is empty. The error names it. */
bool file_has_contents(const char *path, Error *error);

/* Reads a line without its newline, keeping as much as fits in `size` with the terminator. A zero
 * byte becomes `?`. Returns the whole length, or -1 at the end of the file. */
long file_read_line(FILE *file, char *line, size_t size);

/* Writes the contents to a temporary file and renames it, so that no reader sees a partial file.
 * The error names the file. */
bool file_replace(const char *path, const Text *contents, Error *error);

/* Like file_replace, but `fill` writes the contents, given the path of an empty temporary file.
 * Only the owner can read the result, and it has been flushed to disk when this returns. */
typedef bool FileFiller(void *context, const char *temporary, Error *error);
bool file_replace_durably(const char *path, FileFiller *fill, void *context, Error *error);

/* Fills an empty text with PATH.LABEL, or PATH.LABEL-2 and so on if that is taken. */
void file_unused_name(const char *path, const char *label, Text *name);

/* Checks that file_replace is likely to work, before a long job is spent on the contents. */
bool file_can_replace(const char *path, Error *error);

/* Creates any missing folders above `path`, for their owner only. Sets errno on failure. */
bool file_make_parents(const char *path);

/* Adds the path of `name` in the program's folder under an XDG base folder, such as
 * ("XDG_DATA_HOME", ".local/share"). False if there is no home folder. */
bool file_user_path(const char *variable, const char *under_home, const char *name, Text *path);
