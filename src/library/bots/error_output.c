#include "bots/error_output.h"

#include "support/utf8.h"

#include <stdio.h>
#include <string.h>

void tail_add(Tail *tail, Span bytes) {
    size_t fresh = bytes.length < ERROR_TAIL ? bytes.length : ERROR_TAIL;
    size_t kept = tail->length < ERROR_TAIL - fresh ? tail->length : ERROR_TAIL - fresh;
    if (fresh > 0) {
        memmove(tail->bytes, tail->bytes + tail->length - kept, kept);
        memcpy(tail->bytes + kept, bytes.start + bytes.length - fresh, fresh);
        tail->length = kept + fresh;
    }
}

Span tail_take(Tail *tail) {
    Span bytes = {tail->bytes, tail->length};
    tail->length = 0;
    return bytes;
}

Span last_lines(Span text, unsigned count) {
    size_t start = text.length;
    for (unsigned newlines = 0; start > 0; start--) {
        if (text.start[start - 1] == '\n' && newlines++ == count) {
            break;
        }
    }
    return (Span){text.start + start, text.length - start};
}

void add_safe_lines(Text *text, const char *prefix, Span bytes) {
    while (bytes.length > 0) {
        Span line = span_next_line(&bytes);
        line.length -= line.length > 0 && line.start[line.length - 1] == '\r';
        char safe[ERROR_TAIL + 1];
        size_t length = line.length < ERROR_TAIL ? line.length : ERROR_TAIL;
        for (size_t i = 0; i < length; i++) {
            char byte = line.start[i];
            safe[i] = (char)(byte == '\t' || byte == '\r' || byte == '\0' ? ' ' : byte);
        }
        safe[length] = '\0';
        utf8_make_safe(safe);
        text_addf(text, "%s%s\n", prefix, safe);
    }
}

void log_move_output(Text *log, size_t *logged, unsigned index, Span bytes) {
    if (bytes.length == 0) {
        return;
    }
    char prefix[16];
    snprintf(prefix, sizeof prefix, "%u ", index);
    *logged += bytes.length;
    if (*logged > MAX_LOGGED_BYTES) {
        text_addf(log, "%s[Not kept: the limit is %d KiB a game.]\n", prefix,
                  MAX_LOGGED_BYTES >> 10);
        return;
    }
    if (bytes.length == ERROR_TAIL) {
        text_addf(log, "%s[Only the last %d KiB of a move are kept.]\n", prefix, ERROR_TAIL >> 10);
    }
    add_safe_lines(log, prefix, bytes);
}

void take_move_output(Span *rest, unsigned index, Text *text) {
    while (rest->length > 0) {
        Span after = *rest;
        Span line = span_next_line(&after);
        const char *space = memchr(line.start, ' ', line.length);
        uint64_t number = 0;
        Span digits = {line.start, space ? (size_t)(space - line.start) : 0};
        if (!span_to_number(digits, index, &number) || number != index) {
            return;
        }
        text_add_bytes(text, line.start + digits.length + 1, line.length - digits.length - 1);
        text_add(text, "\n");
        *rest = after;
    }
}
