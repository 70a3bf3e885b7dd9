/* Reading a file that the command line names, and saying so if its encoding had to be guessed. */
#pragma once

#include "cli/args.h"
#include "system/text_file.h"

/* Reads the file at `file->path`, using --encoding if it was given. */
bool read_text_file(const Args *args, TextFile *file, size_t limit, Error *error);

/* Releases the file after use, and returns `ok`. If `ok` is false, it puts the file's name before
 * the error. If the encoding was guessed, it says so on standard error and quotes `sample`, so that
 * the user can check the accents. With a null `sample` it quotes some text from the file. */
bool finish_text_file(TextFile *file, bool ok, const char *sample, Error *error);
