#include "call.h"
#include "scenario/scenario.h"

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
