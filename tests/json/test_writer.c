#include "helpers/test.h"
#include "json/writer.h"

#include <jansson.h>
#include <math.h>

static void put_sample(JsonWriter *json) {
    put_array(json, "list");
    put_number(json, NULL, -5000000000);
    put_index(json, NULL, -1);
    put_object(json, NULL);
    put_end(json);
    put_end(json);
    put_real(json, "whole", 1);
    put_real(json, "none", NAN);
    put_object(json, "left open");
    put_bool(json, "yes", true);
}

TEST(it_writes_compact_and_indented_text_and_ends_what_is_open) {
    JsonWriter json = object_writer(COMPACT);
    put_sample(&json);
    assert_writes(
        "{\"list\":[-5000000000,null,{}],\"whole\":1.0,\"none\":null,\"left open\":{\"yes\":true}}",
        writer_finish_into, &json);
    json = object_writer(INDENTED);
    put_sample(&json);
    Text text = writer_finish(&json);
    json_t *read = json_loads(text.data, 0, NULL);
    char *theirs = json_dumps(read, JSON_INDENT(2));
    assert_string_equal(text.data, theirs);
    free(theirs);
    json_decref(read);
    text_free(&text);
}

TEST(every_character_reads_back_and_an_invalid_byte_is_replaced) {
    char all[128 + sizeof "é李🍎"] = "é李🍎";
    for (size_t byte = 1, at = strlen(all); byte < 128; byte++) {
        all[at++] = (char)byte;
    }
    JsonWriter json = array_writer(COMPACT);
    put_string(&json, NULL, all);
    put_string(&json, NULL, INVALID_UTF8);
    Text text = writer_finish(&json);
    json_t *read = json_loads(text.data, 0, NULL);
    assert_string_equal(json_string_value(json_array_get(read, 0)), all);
    assert_string_equal(json_string_value(json_array_get(read, 1)), "caf\uFFFD");
    json_decref(read);
    text_free(&text);
}
