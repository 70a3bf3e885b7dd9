#include "views/offers.h"

#include "game/notation.h"
#include "views/notation.h"
#include "words/refusal.h"
#include "words/warning.h"

void put_move_parts(JsonWriter *json, const Table *table, Move move) {
    const char *target = target_name(table->rules, move);
    put_string(json, "move", move_name(table->rules, move));
    put_string(json, "kind", kind_name(move_kind(move)));
    put_string(json, "target", target[0] ? target : NULL);
    put_string(json, "label", LABEL(table, move));
}

void put_clauses(JsonWriter *json, const char *text_key, const char *list_key,
                 const Clauses *clauses) {
    Text text = {0};
    write_clauses(clauses, &text);
    text_fail(&json->text, text.status);
    put_string(json, text_key, text.data); /* It is null if there are no clauses. */
    text_free(&text);
    put_array(json, list_key);
    for (unsigned i = 0; i < clauses->count; i++) {
        put_object(json, NULL);
        put_string(json, "topic", topic_name(clauses->items[i].topic));
        put_string(json, "text", clauses->items[i].words);
        put_end(json);
    }
    put_end(json);
}

static void put_objections(JsonWriter *json, const Table *table, const Offer *offer) {
    Text words = {0};
    if (!offer_is_legal(offer)) {
        write_named_refusal(table, offer->move, &words);
    }
    put_text_or_null(json, "reason", &words);
    write_caution(table, offer, &words);
    put_text_or_null(json, "caution", &words);
    text_free(&words);
}

static void put_offer(JsonWriter *json, const Table *table, const Offer *offer) {
    Clauses costs = offer->has_price ? cost_clauses(offer->cost, IN_FULL) : (Clauses){0};
    Clauses effects =
        offer_is_legal(offer) ? effect_clauses(table, &offer->outcome, IN_FULL) : (Clauses){0};
    put_object(json, NULL);
    put_move_parts(json, table, offer->move);
    put_bool(json, "legal", offer_is_legal(offer));
    if (offer->has_price) {
        put_cost(json, "cost", offer->cost);
    } else {
        put_null(json, "cost");
    }
    put_clauses(json, "cost_text", "costs", &costs);
    put_clauses(json, "preview", "effects", &effects);
    put_string(json, "brief_cost", costs.count > 0 ? brief_cost(offer->cost).words : NULL);
    put_string(json, "brief_effect",
               offer_is_legal(offer) ? brief_effect(table, &offer->outcome).words : NULL);
    put_objections(json, table, offer);
    put_number(json, "points", offer->outcome.points[offer->outcome.mover]);
    put_number(json, "loot", offer->outcome.loot);
    put_bool(json, "losing", offer_loses_fight(offer));
    put_end(json);
}

void put_offers(JsonWriter *json, const char *key, const Table *table, MoveSet moves) {
    put_array(json, key);
    while (moves) {
        Offer offer = move_offer(table->rules, &table->position, moves_take(&moves));
        put_offer(json, table, &offer);
    }
    put_end(json);
}
