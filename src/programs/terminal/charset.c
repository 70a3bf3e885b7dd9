#include "terminal/charset.h"

#include <langinfo.h>
#include <locale.h>
#include <string.h>

static bool user_has_utf8;

bool charset_is_utf8(void) {
    return strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
}

bool charset_can_draw(void) {
    return user_has_utf8;
}

/* Only the locale's character set is used, because its other parts would change how numbers
 * print. */
void charset_choose(void) {
    static const char *const common[] = {"C.UTF-8", "en_US.UTF-8", "UTF-8", NULL};
    setlocale(LC_CTYPE, "");
    user_has_utf8 = charset_is_utf8();
    for (const char *const *name = common; *name && !charset_is_utf8(); name++) {
        setlocale(LC_CTYPE, *name);
    }
}
