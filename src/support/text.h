/* A growing string. After a failure, `status` keeps the first error and later additions do nothing,
 * so callers need to check only once, at the end. A zero-initialised Text is empty. */
#pragma once

#include <stddef.h>
#include <stdint.h>
#include <underboss/status.h>

#if defined(__MINGW32__) && !defined(__clang__) /* Where `printf` means Microsoft's, without %zu.  \
                                                 */
#define PRINTF_LIKE(position) __attribute__((format(gnu_printf, position, (position) + 1)))
#else
#define PRINTF_LIKE(position) __attribute__((format(printf, position, (position) + 1)))
#endif

typedef struct {
    char *data;
    size_t length;
    size_t capacity;
    ub_status status;
} Text;

void text_add(Text *text, const char *string);
void text_add_bytes(Text *text, const char *bytes, size_t length);
void text_add_repeated(Text *text, char character, int count);
void text_add_number(Text *text, uint32_t number); /* Many times quicker than text_addf. */
void text_addf(Text *text, const char *format, ...) PRINTF_LIKE(2);
void text_fail(Text *text, ub_status status);

/* Reserves capacity for `length` more bytes, to save repeated growth. */
void text_reserve(Text *text, size_t length);

/* Lengthens the text and returns the new part to fill in, or null after a failure. */
char *text_extend(Text *text, size_t length);

/* The contents, borrowed until the next change. Never null. */
const char *text_string(const Text *text);

/* The same, but null if the text is empty. */
static inline const char *text_or_null(const Text *text) {
    return text->length > 0 ? text->data : NULL;
}

/* Hands the contents to the caller, or reports the failure. Either way `text` is released. */
ub_status text_finish(Text *text, char **result);

/* Shortens the text to `length` bytes. It must be at least that long. */
void text_truncate(Text *text, size_t length);

void text_clear(Text *text);
void text_free(Text *text);

/* Joins strings into an array, and cuts them short if they do not fit. Many times quicker than
 * snprintf. */
void join_strings(char *to, size_t size, const char *const *strings);
#define JOIN_INTO(array, ...)                                                                      \
    join_strings(array, sizeof(array), (const char *const[]){__VA_ARGS__, NULL})

static inline const char *plural(unsigned count) {
    return count == 1 ? "" : "s";
}
