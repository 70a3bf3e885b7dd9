/* Warnings say that the arena had to choose what to run. They do not stop a bot from playing. */
#pragma once

#include "support/text.h"

/* Adds a sentence to a one-line list of them. It may quote file names, which are made safe to
 * show. Once the list is long, further sentences are dropped. */
void add_warning(Text *warnings, const char *format, ...) PRINTF_LIKE(2);
