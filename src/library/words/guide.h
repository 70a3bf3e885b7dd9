/* How to play, in words and with the numbers of the given rules. Front ends lay it out. */
#pragma once

#include "game/rules.h"

typedef enum { GUIDE_HEADING, GUIDE_PARAGRAPH, GUIDE_TERM } GuidePart;

/* Called for each part of the guide. `name` is the word that a GUIDE_TERM defines, and is empty for
 * other parts. The strings are valid only during the call. */
typedef void GuideReader(void *context, GuidePart part, const char *name, const char *words);

ub_status guide_read(const Rules *rules, GuideReader *reader, void *context);
