/* A growing string. The first failure sticks and later additions do nothing, so that callers write
 * straight-line code and check once. A zeroed Text is empty. */
#pragma once

#include <stddef.h>
#include <stdint.h>
#include <underboss/status.h>

#define PRINTF_LIKE(position) __attribute__((format(printf, position, (position) + 1)))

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

/* The contents, borrowed until the next change. Never null. */
const char *text_string(const Text *text);

/* Hands the contents to the caller, or reports the failure. Either way `text` is released. */
ub_status text_finish(Text *text, char **result);

void text_clear(Text *text);
void text_free(Text *text);

static inline const char *plural(unsigned count) {
    return count == 1 ? "" : "s";
}
