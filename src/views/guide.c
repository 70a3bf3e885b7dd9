#include "views/guide.h"

#include "words/guide.h"

static void put_part(void *json, GuidePart part, const char *name, const char *words) {
    static const char *const parts[] = {"heading", "paragraph", "term"};
    put_object(json, NULL);
    put_string(json, "part", parts[part]);
    put_string(json, "name", name);
    put_string(json, "words", words);
    put_end(json);
}

void put_guide(JsonWriter *json, const Rules *rules) {
    put_array(json, "guide");
    text_fail(&json->text, guide_read(rules, put_part, json));
    put_end(json);
}
