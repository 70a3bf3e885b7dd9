#include "fuzz.h"
#include "match/import.h"
#include "views/match.h"

#include <string.h>

static Text export_of(const Match *match) {
    JsonWriter json = object_writer(COMPACT);
    put_export(&json, match);
    return writer_finish(&json);
}

static void require_round_trip(const Match *match) {
    Text first = export_of(match);
    Match again = {0};
    Error error;
    require(match_import(span_of(text_string(&first)), &again, &error));
    Text second = export_of(&again);
    require(strcmp(text_string(&first), text_string(&second)) == 0);
    text_free(&first);
    text_free(&second);
    match_free(&again);
}

void fuzz(Span input) {
    Match match = {0};
    Error error;
    if (match_import(input, &match, &error)) {
        require_round_trip(&match);
    } else {
        require_sound(&error);
    }
    match_free(&match);
}
