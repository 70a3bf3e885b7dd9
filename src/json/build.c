#include "json/build.h"

json_t *with_item(json_t *array, json_t *item) {
    if (json_array_append_new(array, item) != 0) {
        json_decref(array);
        return NULL;
    }
    return array;
}

json_t *with_key(json_t *object, const char *key, json_t *value) {
    if (json_object_set_new(object, key, value) != 0) {
        json_decref(object);
        return NULL;
    }
    return object;
}

json_t *string_from(Text *text) {
    json_t *string = text->status == UB_OK ? json_string(text_string(text)) : NULL;
    text_free(text);
    return string;
}

json_t *index_or_null(int index) {
    return index < 0 ? json_null() : json_integer(index);
}

static int add_chunk(const char *bytes, size_t size, void *text) {
    text_add_bytes(text, bytes, size);
    return 0;
}

void write_json(json_t *json, bool indented, Text *text) {
    /* Versions of jansson print reals differently. At 15 digits all print 0.4 as 0.4. */
    size_t flags = JSON_REAL_PRECISION(15) | (indented ? JSON_INDENT(2) : JSON_COMPACT);
    if (!json || json_dump_callback(json, add_chunk, text, flags) != 0) {
        text_fail(text, UB_NO_MEMORY);
    }
    json_decref(json);
}
