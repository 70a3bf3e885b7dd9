/* All text is UTF-8, whatever the locale says. libedit goes by the locale, so it is given one that
 * agrees. */
#pragma once

#include <stdbool.h>

/* Call it once, at the start. */
void charset_choose(void);

/* Whether the locale now in force is UTF-8. It is not on a system that has no such locale. */
bool charset_is_utf8(void);

/* Whether the user's own locale is, so that drawing may go beyond ASCII. */
bool charset_can_draw(void);
