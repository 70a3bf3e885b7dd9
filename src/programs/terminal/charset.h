/* All our text is UTF-8, whatever the user's locale is. libedit follows the locale, so we switch to
 * a UTF-8 one. */
#pragma once

#include <stdbool.h>

/* Call it once, at the start. */
void charset_choose(void);

/* Whether the locale now in force is UTF-8. It is false on a system that has no such locale. */
bool charset_is_utf8(void);

/* Whether the user's own locale is UTF-8, so that charts can use characters beyond ASCII. */
bool charset_can_draw(void);
