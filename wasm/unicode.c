/* There is no utf8proc for WebAssembly. The C library decodes UTF-8 in its place, and
 * web/backend/local/host.js has the calls of support/unicode.h that need Unicode's tables. */
#include "support/unicode.h"

#include <locale.h>
#include <stdlib.h>

__attribute__((constructor)) static void use_utf8(void) {
    setlocale(LC_CTYPE, "C.UTF-8");
}

size_t unicode_decode(const char *text, size_t length, int32_t *character) {
    wchar_t decoded = 0;
    int size = mbtowc(&decoded, text, length);
    *character = decoded;
    return size < 0 ? 0 : size == 0 ? 1 : (size_t)size; /* mbtowc gives 0 for a NUL. */
}
