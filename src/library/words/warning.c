#include "words/warning.h"

#include "game/danger.h"
#include "words/offer.h"

void write_danger(const Table *table, Text *text) {
    const Position *position = &table->position;
    unsigned mover = position_mover(position);
    if (moves_have(fatal_moves(table->rules, position), MOVE_REST)) {
        text_addf(text, "Danger: %s can wipe you out next move.", table->players[mover ^ 1].name);
    }
}

void write_caution(const Table *table, const Offer *offer, Text *text) {
    bool loses_fight = offer_loses_fight(offer);
    if (loses_fight) {
        text_add(text, "In this fight ");
        write_preview(table, &offer->outcome, text);
        text_add(text, ".");
    }
    if (offer_is_legal(offer) && can_wipe_out_rival(table->rules, &offer->outcome.after) &&
        avoidably_fatal_moves(table->rules, &table->position)) {
        text_addf(text,
                  "%sAfter this move %s can wipe you out and win. Another move prevents that.",
                  loses_fight ? " " : "", table->players[offer->outcome.mover ^ 1].name);
    }
}
