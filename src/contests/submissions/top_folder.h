/* Finding the folder that the student worked in, inside the folders and archives around it. */
#pragma once

#include "submissions/unpack.h"

typedef struct {
    /* The roster gives a command for it, so it need not hold any source. */
    bool has_command;
    /* That command's paths start from the present folder, which must therefore stay the top. */
    bool is_fixed;
    /* An archive was unpacked here, beside other files that were handed in with it. */
    bool has_loose_files;
} TopSearch;

/* Extends the path in `top` until it is that folder, and unpacks inner archives on the way.
 * `warnings` gets a sentence if an archive is left unopened there. */
bool find_top_folder(Unpacker *unpacker, TopSearch search, Text *top, Text *warnings, Error *error);

/* Moves each entry of the folder `from` into the folder `to`, unless its name is taken there. */
bool move_new_entries(const char *from, const char *to, Error *error);
