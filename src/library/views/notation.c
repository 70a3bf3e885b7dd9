#include "views/notation.h"

#include "game/notation.h"

void put_letter(JsonWriter *json, const char *key, int mob) {
    char letter[] = {mob_letter((unsigned)mob), '\0'};
    put_string(json, key, mob == NOBODY ? NULL : letter);
}

void put_position(JsonWriter *json, const char *key, const Rules *rules, const Position *position) {
    Text text = {0};
    write_position(rules, position, &text);
    put_text(json, key, &text);
    text_free(&text);
}

void put_move_set(JsonWriter *json, const char *key, const Rules *rules, MoveSet moves) {
    put_array(json, key);
    while (moves) {
        put_string(json, NULL, move_name(rules, moves_take(&moves)));
    }
    put_end(json);
}

void put_moves(JsonWriter *json, const char *key, const Rules *rules, const uint8_t *moves,
               unsigned count) {
    put_array(json, key);
    for (unsigned i = 0; i < count; i++) {
        put_string(json, NULL, move_name(rules, moves[i]));
    }
    put_end(json);
}

void put_cost(JsonWriter *json, const char *key, Cost cost) {
    put_object(json, key);
    put_number(json, "wealth", cost.wealth);
    put_number(json, "money", cost.money);
    put_number(json, "strength", cost.strength);
    put_end(json);
}

void put_level(JsonWriter *json, const Seat *seat) {
    put_index(json, "level", seat->kind == SEAT_COMPUTER ? (int)level_floor(seat->level) : -1);
    if (seat->level.tenths % TENTHS != 0) {
        put_real(json, "exact_level", level_number(seat->level));
    }
}
