/* How to play, in words and with the numbers of the given rules. Front ends lay it out. */
#pragma once

#include "game/rules.h"

typedef enum { GUIDE_HEADING, GUIDE_PARAGRAPH, GUIDE_TERM } GuidePart;

/* `name` is that of a term, and otherwise empty. The strings last only for the call. */
typedef void GuideReader(void *context, GuidePart part, const char *name, const char *words);

ub_status guide_read(const Rules *rules, GuideReader *reader, void *context);
