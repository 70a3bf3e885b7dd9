#include "support/text.h"

#include "support/assertions.h"
#include "support/list.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* A Text either has no buffer and is empty, or has a null byte after its contents. */
static void text_validate(const Text *text) {
    if (text->data) {
        ASSERT(text->length < text->capacity);
        ASSERT(text->data[text->length] == '\0');
    } else {
        ASSERT(text->length == 0 && text->capacity == 0);
    }
}

char *text_extend(Text *text, size_t length) {
    VALIDATE(text_validate(text));
    if (text->status != UB_OK) {
        return NULL;
    }
    if (text->capacity - text->length <= length) {
        enum { FIRST_SIZE = 64 };
        size_t needed = text->length + length + 1;
        char *data =
            list_reserve(text->data, &text->capacity, needed > FIRST_SIZE ? needed : FIRST_SIZE, 1);
        if (!data) {
            text->status = UB_NO_MEMORY;
            return NULL;
        }
        text->data = data;
    }
    text->length += length;
    text->data[text->length] = '\0';
    return text->data + text->length - length;
}

void text_add_bytes(Text *text, const char *bytes, size_t length) {
    char *space = text_extend(text, length);
    if (space) {
        memcpy(space, bytes, length);
    }
}

void text_add(Text *text, const char *string) {
    text_add_bytes(text, string, strlen(string));
}

void text_add_repeated(Text *text, char character, int count) {
    char *space = count > 0 ? text_extend(text, (size_t)count) : NULL;
    if (space) {
        memset(space, character, (size_t)count);
    }
}

void text_add_number(Text *text, uint32_t number) {
    char digits[10];
    size_t start = sizeof digits;
    do {
        digits[--start] = (char)('0' + number % 10);
        number /= 10;
    } while (number > 0);
    text_add_bytes(text, digits + start, sizeof digits - start);
}

/* Formats into a buffer on the stack first. Only a result that does not fit is formatted twice. */
void text_addf(Text *text, const char *format, ...) {
    char piece[256];
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(piece, sizeof piece, format, arguments);
    va_end(arguments);
    if (length < 0) {
        text_fail(text, UB_BAD_ARGUMENT);
        return;
    }
    char *space = text_extend(text, (size_t)length);
    if (space && (size_t)length < sizeof piece) {
        memcpy(space, piece, (size_t)length);
    } else if (space) {
        va_start(arguments, format);
        vsnprintf(space, (size_t)length + 1, format, arguments);
        va_end(arguments);
    }
}

void text_fail(Text *text, ub_status status) {
    if (text->status == UB_OK) {
        text->status = status;
    }
}

const char *text_string(const Text *text) {
    VALIDATE(text_validate(text));
    return text->data ? text->data : "";
}

ub_status text_finish(Text *text, char **result) {
    if (!result) {
        text_fail(text, UB_BAD_ARGUMENT);
    } else if (text_extend(text, 0)) {
        *result = text->data;
        text->data = NULL;
    }
    ub_status status = text->status;
    text_free(text);
    return status;
}

void text_truncate(Text *text, size_t length) {
    ASSERT(length <= text->length);
    text->length = length;
    if (text->data) {
        text->data[length] = '\0';
    }
}

void text_clear(Text *text) {
    text_truncate(text, 0);
}

void text_free(Text *text) {
    free(text->data);
    *text = (Text){0};
}

void ub_free(void *memory) {
    free(memory);
}

void text_reserve(Text *text, size_t length) {
    char *space = text_extend(text, length);
    if (space) {
        text->length -= length;
        *space = '\0';
    }
}

void join_strings(char *to, size_t size, const char *const *strings) {
    ASSERT(size > 0);
    const char *last = to + size - 1;
    for (; *strings; strings++) {
        for (const char *from = *strings; *from && to < last; from++) {
            *to++ = *from;
        }
    }
    *to = '\0';
}
