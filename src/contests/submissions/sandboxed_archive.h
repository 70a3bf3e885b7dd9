/* Reading an archive inside the sandbox. libarchive has many readers and decompressors, and a flaw
 * in any of them must not give an upload the teacher's rights. */
#pragma once

#include "sandbox/sandbox.h"

/* Inside the sandbox, a copy of this program is started as: UNPACKER_NAME ARCHIVE */
#define UNPACKER_NAME "/tmp/unpacker"

/* Gives the archive's files as a plain tar. It makes and removes the folder `scratch`. */
bool archive_to_tar(const Sandbox *sandbox, const char *archive, const char *scratch, Text *tar,
                    Error *error);
