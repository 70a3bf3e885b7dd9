/* Reading a file that the command line names, and saying so if its encoding had to be guessed. */
#pragma once

#include "cli/args.h"
#include "system/text_file.h"

/* Set the file's path. It is read with any --encoding. */
bool read_text_file(const Args *args, TextFile *file, size_t limit, Error *error);

/* Releases the file once it has been used, and returns `ok`. An error gets the file's name. A guess
 * is noted on standard error with `sample` as it was read, or without one, some text of the file.
 */
bool finish_text_file(TextFile *file, bool ok, const char *sample, Error *error);
