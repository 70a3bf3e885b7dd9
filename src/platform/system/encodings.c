#include "system/encodings.h"

#include "support/list.h"

#include <errno.h>
#include <iconv.h>
#include <stdio.h>
#include <string.h>

typedef struct {
    char text[40];
} EncodingName;

/* People write "Windows 1250" and "Mac Roman", which iconv does not know. */
static EncodingName name_for_iconv(const char *typed) {
    static const char *const mac_roman[] = {"mac-roman", "macroman", "mac-os-roman", "mac"};
    EncodingName name;
    snprintf(name.text, sizeof name.text, "%.*s", SPAN_QUOTE(span_trim(span_of(typed))));
    for (char *gap = NULL; (gap = strchr(name.text, ' '));) {
        *gap = '-';
    }
    for (size_t i = 0; i < COUNT_OF(mac_roman); i++) {
        if (span_is(span_of(name.text), mac_roman[i])) {
            return (EncodingName){"MACINTOSH"};
        }
    }
    return name;
}

/* Refuses two kinds of name that are special to iconv. An empty one means the locale's encoding,
 * and a suffix such as //IGNORE would skip invalid bytes silently. */
static bool open_converter(const char *encoding, iconv_t *converter) {
    EncodingName name = name_for_iconv(encoding);
    if (!name.text[0] || strchr(name.text, '/')) {
        return false;
    }
    *converter = iconv_open("UTF-8", name.text);
    return (intptr_t)*converter != -1;
}

bool encoding_is_known(const char *encoding) {
    iconv_t converter = NULL;
    return open_converter(encoding, &converter) && iconv_close(converter) == 0;
}

bool decode_text(Span bytes, const char *encoding, Text *text) {
    iconv_t converter = NULL;
    if (!open_converter(encoding, &converter)) {
        return false;
    }
    char *input = (char *)bytes.start;
    bool valid = true;
    while (valid && bytes.length > 0) {
        char chunk[1 << 14];
        char *output = chunk;
        size_t room = sizeof chunk;
        valid =
            iconv(converter, &input, &bytes.length, &output, &room) != (size_t)-1 || errno == E2BIG;
        text_add_bytes(text, chunk, sizeof chunk - room);
    }
    iconv_close(converter);
    return valid;
}
