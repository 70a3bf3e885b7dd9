#include "api/handles.h"
#include "words/offer.h"
#include "words/refusal.h"
#include "words/story.h"

#include <stdlib.h>
#include <string.h>
#include <underboss/offer.h>

_Static_assert((int)UB_HOT == (int)OBSTACLE_HOT && (int)UB_CANNOT_PAY == (int)OBSTACLE_CANNOT_PAY,
               "the numbers of obstacles are released");

static ub_effects effects_of(const Offer *offer) {
    const Outcome *outcome = &offer->outcome;
    if (!offer_is_legal(offer)) {
        return (ub_effects){.loser = UB_NOBODY, .winner = UB_NOBODY};
    }
    return (ub_effects){.points = {outcome->points[0], outcome->points[1]},
                        .strength = outcome->strength_gained,
                        .loot = outcome->loot,
                        .loser = outcome->kind == ATTACK ? (int)outcome->loser : UB_NOBODY,
                        .wiped_out = outcome->wiped_out,
                        .winner = (ub_side)position_winner(&outcome->after)};
}

static void end_string(Text *strings) {
    text_add_bytes(strings, "", 1);
}

/* Writes the strings of a ub_offer in the order of its fields, each ending with a null byte. */
static void write_strings(const Table *table, const Offer *offer, Text *strings) {
    text_add(strings, move_name(table->rules, offer->move));
    end_string(strings);
    text_add(strings, LABEL(table, offer->move));
    end_string(strings);
    if (offer->has_price) {
        write_cost(offer->cost, strings);
    }
    end_string(strings);
    if (offer_is_legal(offer)) {
        write_preview(table, &offer->outcome, strings);
        end_string(strings);
        end_string(strings);
        write_story(table, &offer->outcome, strings);
    } else {
        end_string(strings);
        write_refusal(table->rules, &table->position, offer->move, strings);
        end_string(strings);
    }
    end_string(strings);
}

/* Copies the strings to just after the struct, in the same allocation, and points its fields at
 * them. */
static void point_at_strings(ub_offer *made, const Text *strings) {
    const char **fields[] = {&made->notation, &made->label,  &made->cost_text,
                             &made->preview,  &made->reason, &made->story};
    const char *next = memcpy(made + 1, strings->data, strings->length);
    for (size_t i = 0; i < sizeof fields / sizeof *fields; i++) {
        *fields[i] = next;
        next += strlen(next) + 1;
    }
}

static ub_status make_offer(const Table *table, Move move, ub_offer **result) {
    Offer offer = move_offer(table->rules, &table->position, move);
    Text strings = {0};
    write_strings(table, &offer, &strings);
    ub_offer *made = strings.status == UB_OK ? malloc(sizeof *made + strings.length) : NULL;
    if (made) {
        *made = (ub_offer){.move = (ub_move)move,
                           .kind = (ub_move_kind)first_move_of(move_kind(move)),
                           .side = (ub_side)position_mover(&table->position),
                           .obstacle = (ub_obstacle)offer.obstacle,
                           .cost = {offer.cost.wealth, offer.cost.money, offer.cost.strength},
                           .effects = effects_of(&offer)};
        point_at_strings(made, &strings);
        *result = made;
    }
    text_free(&strings);
    return made ? UB_OK : UB_NO_MEMORY;
}

static ub_status offer_after(const Record *record, unsigned count, Move move, ub_offer **result) {
    Table table;
    ub_status status = record_table(record, count, &table);
    if (status == UB_OK) {
        status = make_offer(&table, move, result);
    }
    table_free(&table);
    return status;
}

ub_status ub_game_offer(const ub_game *game, ub_move move, ub_offer **offer) {
    if (!game || !offer || !ub_game_move_text(game, move)) {
        return UB_BAD_ARGUMENT;
    }
    return offer_after(&game->record, game->record.move_count, move, offer);
}

ub_status ub_game_event(const ub_game *game, size_t index, ub_offer **event) {
    if (!game || !event || index >= game->record.move_count) {
        return UB_BAD_ARGUMENT;
    }
    return offer_after(&game->record, (unsigned)index, game->record.moves[index], event);
}
