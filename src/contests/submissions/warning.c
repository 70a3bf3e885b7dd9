#include "submissions/warning.h"

#include "support/utf8.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { ENOUGH_BYTES = 1000 };

void add_warning(Text *warnings, const char *format, ...) {
    char sentence[ENOUGH_BYTES];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(sentence, sizeof sentence, format, arguments);
    va_end(arguments);
    utf8_make_safe(sentence);
    if (warnings->length < ENOUGH_BYTES && !strstr(text_string(warnings), sentence)) {
        text_addf(warnings, "%s%s", warnings->length > 0 ? " " : "", sentence);
    }
}
