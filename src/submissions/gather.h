/* Bringing a submission's parts together, as the folder that the student worked in. */
#pragma once

#include "submissions/listing.h"

/* Unpacks it into `draft`, and adds the path of its own folder, which may lie deeper, to `top`. */
bool submission_gather(const Submission *submission, const char *draft, Text *top, Error *error);
