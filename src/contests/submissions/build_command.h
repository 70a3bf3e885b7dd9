/* Running a submission's build command. */
#pragma once

#include "sandbox/sandbox.h"

/* Builds in `source`, and unpacks what is there afterwards into `built`. The start of what the
 * command printed is added to `log`. A fault of the submission is ERROR_REFUSED. */
bool run_build(const Sandbox *sandbox, const char *command, const char *source, const char *built,
               Text *log, Error *error);
