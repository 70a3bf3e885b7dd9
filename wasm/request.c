#include "call.h"
#include "match/import.h"
#include "scenario/scenario.h"
#include "service/counted_games.h"

bool call_number(Call *call, const char *key, uint32_t *number) {
    Field field = field_key(&call->request, key);
    return field_number(&field, 0, UINT32_MAX, number, &call->error);
}

bool call_optional_number(Call *call, const char *key, uint32_t *number) {
    return optional_number(&call->request, key, 0, UINT32_MAX, number, &call->error);
}

bool call_flag(const Call *call, const char *key) {
    Field field = field_key(&call->request, key);
    return value_is(field.json, VALUE_TRUE);
}

Span call_text(const Call *call, const char *key) {
    const char *text = value_string(field_key(&call->request, key).json);
    return span_of(text ? text : "");
}

bool call_scenario(Call *call, Rules *rules) {
    Field scenario = field_key(&call->request, "scenario");
    return scenario_read(&scenario, rules, &call->error);
}

bool call_game(Call *call, Record *record) {
    uint32_t game = 0;
    if (!call_number(call, "game", &game) ||
        !match_find_game(&call->match, game, record, &call->error)) {
        return false;
    }
    /* The export format has no forfeits, so a report writes one as a resignation. */
    Span forfeit = call_text(call, "forfeit");
    if (forfeit.length > 0 && record->ending == RESIGNED) {
        record->ending = FORFEITED;
        record->forfeit = forfeit.start;
    }
    return true;
}

bool call_move_count(Call *call, const Record *record, unsigned *count) {
    uint32_t ply = record_last_ply(record);
    return call_optional_number(call, "ply", &ply) &&
           record_count_at(record, ply, count, &call->error);
}

/* A match that cannot be read is left out. */
bool call_track_record(Call *call, Rules *rules, TrackRecord *track_record) {
    Field matches = field_key(&call->request, "matches");
    if (!call_scenario(call, rules)) {
        return false;
    }
    *track_record = (TrackRecord){0};
    for (size_t i = 0; i < value_length(matches.json); i++) {
        Match match = {0};
        if (match_read(value_item(matches.json, i), &match, &call->error)) {
            track_record_add_match(track_record, rules, &match);
        }
        match_free(&match);
    }
    return true;
}
