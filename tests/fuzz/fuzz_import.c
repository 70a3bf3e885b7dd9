#include "fuzz.h"
#include "views/export.h"
#include "json/fields.h"

static void require_round_trip(const Match *match) {
    json_t *first = export_json(match);
    Match again = {0};
    Error error;
    require(export_read(first, &again, &error));
    json_t *second = export_json(&again);
    require(json_equal(first, second));
    json_decref(first);
    json_decref(second);
    match_free(&again);
}

void fuzz(Span input) {
    json_t *document = NULL;
    Match match = {0};
    Error error;
    if (document_parse(input, &document, &error) && export_read(document, &match, &error)) {
        require_round_trip(&match);
    } else {
        require_sound(&error);
    }
    json_decref(document);
    match_free(&match);
}
