#include "views/guide.h"

#include "game/notation.h"
#include "words/guide.h"
#include "words/offer.h"

/* A move's name as it appears on a button: "rob" for steal:M, and "eat apple" for eat:apple. */
static void put_label(JsonWriter *json, const char *name) {
    MoveText parts = move_split(span_of(name));
    MoveKind kind = REST;
    Text label = {0};
    bool is_move = kind_read(parts.verb, &kind);
    text_add(&label, is_move ? kind_verb(kind) : name);
    if (is_move && (kind == EAT || kind == BUY)) {
        text_addf(&label, " %.*s", (int)parts.target.length, parts.target.start);
    }
    put_text(json, "label", &label);
    text_free(&label);
}

static void put_part(void *json, GuidePart part, const char *name, const char *words) {
    static const char *const parts[] = {"heading", "paragraph", "term"};
    put_object(json, NULL);
    put_string(json, "part", parts[part]);
    put_string(json, "name", name);
    put_label(json, name);
    put_string(json, "words", words);
    put_end(json);
}

void put_guide(JsonWriter *json, const Rules *rules) {
    put_array(json, "guide");
    text_fail(&json->text, guide_read(rules, put_part, json));
    put_end(json);
}
