#include "json/writer.h"

#include "core/print.h"
#include "support/utf8.h"

#include <math.h>
#include <string.h>

/* Most bytes are small letters, which the first comparison lets through. */
static bool is_plain(char byte) {
    signed char code = (signed char)byte;
    return code > '\\' || (code >= ' ' && code != '"' && code != '\\');
}

/* Adds the character at `*cursor`, escaped if JSON needs that, and steps over it. */
static void add_special(Text *text, const char **cursor, const char *end) {
    static const char named[] = "\"\\\b\f\n\r\t";
    static const char names[] = "\"\\bfnrt";
    const char *start = *cursor;
    const char *found = strchr(named, *start);
    int32_t character = utf8_next(cursor, end);
    if (found) {
        text_addf(text, "\\%c", names[found - named]);
    } else if (character < ' ') {
        text_addf(text, "\\u%04X", character == UTF8_INVALID ? 0xFFFDU : (unsigned)character);
    } else {
        text_add_bytes(text, start, (size_t)(*cursor - start));
    }
}

static void add_escaped(Text *text, const char *string) {
    const char *end = string + strlen(string);
    text_add_bytes(text, "\"", 1);
    while (string < end) {
        const char *start = string;
        while (is_plain(*string)) {
            string++;
        }
        text_add_bytes(text, start, (size_t)(string - start));
        if (string < end) {
            add_special(text, &string, end);
        }
    }
    text_add_bytes(text, "\"", 1);
}

/* Adds a quoted string. Nearly all strings need no escapes, so it copies first, and starts again
 * with add_escaped only if it meets one. `before` and `after` are punctuation to put around the
 * quotes, or 0 for none. */
static void add_quoted(Text *text, char before, const char *string, char after) {
    size_t start = text->length;
    char *next = text_extend(text, (before != 0) + strlen(string) + 2 + (after != 0));
    if (!next) {
        return;
    }
    *next = before;
    next += before != 0;
    *next++ = '"';
    const char *rest = string;
    while (is_plain(*rest)) {
        *next++ = *rest++;
    }
    if (!*rest) {
        next[0] = '"';
        next[1] = after;
        return;
    }
    text_truncate(text, start + (before != 0));
    add_escaped(text, string);
    text_add_bytes(text, &after, after != 0);
}

static void start_line(JsonWriter *json) {
    if (json->spacing == INDENTED) {
        text_add_bytes(&json->text, "\n", 1);
        text_add_repeated(&json->text, ' ', 2 * (int)json->depth);
    }
}

static void start_value(JsonWriter *json, const char *key) {
    bool follows = json->has_items;
    json->has_items = true;
    if (key && json->spacing == COMPACT) {
        add_quoted(&json->text, follows ? ',' : 0, key, ':');
        return;
    }
    if (follows) {
        text_add_bytes(&json->text, ",", 1);
    }
    if (json->depth > 0) {
        start_line(json);
    }
    if (key) {
        add_quoted(&json->text, 0, key, ':');
        text_add_bytes(&json->text, " ", 1);
    }
}

static void open_list(JsonWriter *json, const char *key, bool is_array) {
    start_value(json, key);
    text_add_bytes(&json->text, is_array ? "[" : "{", 1);
    json->arrays = json->arrays << 1 | is_array;
    json->depth++;
    json->has_items = false;
}

void put_object(JsonWriter *json, const char *key) {
    open_list(json, key, false);
}

void put_array(JsonWriter *json, const char *key) {
    open_list(json, key, true);
}

void put_end(JsonWriter *json) {
    json->depth--;
    if (json->has_items) {
        start_line(json);
    }
    text_add_bytes(&json->text, json->arrays & 1 ? "]" : "}", 1);
    json->arrays >>= 1;
    json->has_items = true;
}

JsonWriter object_writer(Spacing spacing) {
    JsonWriter json = {.spacing = spacing};
    put_object(&json, NULL);
    return json;
}

JsonWriter array_writer(Spacing spacing) {
    JsonWriter json = {.spacing = spacing};
    put_array(&json, NULL);
    return json;
}

Text writer_finish(JsonWriter *json) {
    while (json->depth > 0) {
        put_end(json);
    }
    Text text = json->text;
    json->text = (Text){0};
    return text;
}

void writer_finish_into(JsonWriter *json, Text *text) {
    Text written = writer_finish(json);
    text_fail(text, written.status);
    text_add_bytes(text, text_string(&written), written.length);
    text_free(&written);
}

void put_null(JsonWriter *json, const char *key) {
    start_value(json, key);
    text_add(&json->text, "null");
}

void put_bool(JsonWriter *json, const char *key, bool value) {
    start_value(json, key);
    text_add(&json->text, value ? "true" : "false");
}

void put_number(JsonWriter *json, const char *key, int64_t value) {
    start_value(json, key);
    if (value >= 0 && value <= UINT32_MAX) {
        text_add_number(&json->text, (uint32_t)value);
    } else {
        text_addf(&json->text, "%lld", (long long)value);
    }
}

void put_index(JsonWriter *json, const char *key, int64_t value) {
    if (value < 0) {
        put_null(json, key);
    } else {
        put_number(json, key, value);
    }
}

void put_real(JsonWriter *json, const char *key, double value) {
    if (isfinite(value)) {
        start_value(json, key);
        print_double_debug(&json->text, value);
    } else {
        put_null(json, key);
    }
}

void put_string(JsonWriter *json, const char *key, const char *string) {
    if (string) {
        start_value(json, key);
        add_quoted(&json->text, 0, string, 0);
    } else {
        put_null(json, key);
    }
}

void put_text(JsonWriter *json, const char *key, Text *text) {
    text_fail(&json->text, text->status);
    put_string(json, key, text_string(text));
    text_clear(text);
}

void put_text_or_null(JsonWriter *json, const char *key, Text *text) {
    if (text->length == 0 && text->status == UB_OK) {
        put_null(json, key);
    } else {
        put_text(json, key, text);
    }
}
