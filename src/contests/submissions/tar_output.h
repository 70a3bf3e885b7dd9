/* Nothing in the sandbox can write to a folder of ours. So what a command makes there comes out on
 * its standard output, as a tar archive. */
#pragma once

#include "sandbox/process.h"

/* Runs the command to its end. Its error output goes to `log`. If it fails, takes too long or makes
 * too much, that is ERROR_REFUSED. */
bool run_for_tar(const Launch *launch, Text *tar, Text *log, Error *error);
