#include "views/review.h"

#include "words/offer.h"

static void put_chance(JsonWriter *json, const char *key, float chance) {
    put_real(json, key, (int)(chance * 1000 + 0.5F) / 1000.0);
}

static void put_verdict(JsonWriter *json, const Record *record, const Review *review,
                        unsigned ply) {
    const Verdict *verdict = &review->verdicts[ply];
    put_number(json, "ply", ply);
    put_number(json, "week", ply / PLAYERS + 1);
    put_number(json, "player", record_seat(record, ply % PLAYERS));
    put_string(json, "move", move_name(record->rules, record->moves[ply]));
    put_string(json, "best", move_name(record->rules, verdict->best));
    put_chance(json, "chance_before", verdict->before);
    put_chance(json, "chance_after", verdict->after);
}

static void put_mistake(JsonWriter *json, const Record *record, const Review *review,
                        const Mistake *mistake) {
    Table table;
    text_fail(&json->text, record_table(record, mistake->ply, &table));
    put_object(json, NULL);
    put_verdict(json, record, review, mistake->ply);
    if (json->text.status == UB_OK) {
        put_string(json, "move_label", LABEL(&table, record->moves[mistake->ply]));
        put_string(json, "best_label", LABEL(&table, review->verdicts[mistake->ply].best));
    }
    put_string(json, "reason", mistake->reason);
    put_end(json);
    table_free(&table);
}

void put_review(JsonWriter *json, uint32_t id, size_t game, const Record *record,
                const Review *review) {
    put_number(json, "id", id);
    put_number(json, "game", (int64_t)game + 1);
    put_number(json, "first", record->first);
    put_array(json, "chances");
    for (unsigned ply = 0; ply <= review->plies; ply++) {
        put_chance(json, NULL, review->chances[ply]);
    }
    put_end(json);
    put_array(json, "moves");
    for (unsigned ply = 0; ply < review->plies; ply++) {
        put_object(json, NULL);
        put_verdict(json, record, review, ply);
        put_end(json);
    }
    put_end(json);
    put_array(json, "mistakes");
    for (unsigned i = 0; i < review->mistake_count; i++) {
        put_mistake(json, record, review, &review->mistakes[i]);
    }
    put_end(json);
}
