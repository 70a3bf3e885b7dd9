#include "api/handles.h"
#include "game/deal.h"
#include "game/notation.h"
#include "game/observation.h"
#include "game/play.h"
#include "words/refusal.h"

#include <inttypes.h>
#include <stdlib.h>
#include <underboss/batch.h>

_Static_assert((int)UB_ACTIONS == (int)MOVE_COUNT, "the number of actions is released");

typedef struct {
    Position position;
    MoveSet legal;
} Slot;

struct ub_batch {
    ub_rules *shared;
    size_t count;
    uint32_t next_deal;
    Error error;
    Slot slots[];
};

size_t ub_observation_size(const ub_rules *rules) {
    return rules ? observation_size(&rules->values) : 0;
}

ub_status ub_game_observe(const ub_game *game, ub_side side, float *observation) {
    if (!game || !observation || (side != UB_SIDE_A && side != UB_SIDE_B)) {
        return UB_BAD_ARGUMENT;
    }
    observe(game->record.rules, &game->position, (unsigned)side, observation);
    return UB_OK;
}

/* Expands 32 bits into 32 bytes of 0 or 1. Each lane takes four bits, and the multiplication moves
 * one of them into each of its four bytes. */
HOT_INLINE void spread_bits(uint32_t bits, uint8_t *bytes) {
    typedef uint32_t Lanes __attribute__((vector_size(32), aligned(1), may_alias));
    Lanes fours = ((Lanes){0} + bits) >> (Lanes){0, 4, 8, 12, 16, 20, 24, 28} & 15;
    Lanes spread =
        __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__ ? fours * 0x00204081 : fours * 0x08040201 >> 3;
    *(Lanes *)bytes = spread & 0x01010101;
}

HOT_INLINE void write_mask(MoveSet legal, uint8_t *mask) {
    spread_bits((uint32_t)legal, mask);
    spread_bits((uint32_t)(legal >> (UB_ACTIONS - 32)), mask + UB_ACTIONS - 32);
}

HOT_INLINE void show_game(const Rules *rules, Slot *slot, unsigned mover, float *row,
                          uint8_t *mask) {
    slot->legal = legal_moves_for(rules, &slot->position, mover);
    write_mask(slot->legal, mask);
    observe_with_slack(rules, &slot->position, mover, row);
}

/* Fills in every game's observation and mask. observe_with_slack writes past the end of a row,
 * which is harmless when the next row follows. The last row uses observe, which stays within it. */
FOR_EACH_CPU static void show_games(ub_batch *batch, const ub_batch_arrays *arrays) {
    const Rules *rules = &batch->shared->values;
    size_t size = observation_size(rules);
    Slot *last = &batch->slots[batch->count - 1];
    float *row = arrays->observations;
    uint8_t *mask = arrays->masks;
    for (Slot *slot = batch->slots; slot < last; slot++, row += size, mask += UB_ACTIONS) {
        if (position_mover(&slot->position) == 0) { /* A constant mover compiles to faster code. */
            show_game(rules, slot, 0, row, mask);
        } else {
            show_game(rules, slot, 1, row, mask);
        }
    }
    last->legal = legal_moves(rules, &last->position);
    write_mask(last->legal, mask);
    observe(rules, &last->position, position_mover(&last->position), row);
}

static bool has_arrays(const ub_batch_arrays *arrays) {
    return arrays && arrays->observations && arrays->masks && arrays->rewards && arrays->endings;
}

ub_status ub_batch_new(ub_batch **batch, const ub_rules *rules, size_t count, uint32_t first_deal,
                       const ub_batch_arrays *arrays) {
    if (!batch || !rules || count < 1 || count > UB_BATCH_LIMIT || !has_arrays(arrays)) {
        return UB_BAD_ARGUMENT;
    }
    ub_batch *made = malloc(sizeof *made + count * sizeof(Slot));
    if (!made) {
        return UB_NO_MEMORY;
    }
    *made = (ub_batch){.shared = rules_share(rules), .count = count, .next_deal = first_deal};
    for (size_t i = 0; i < count; i++) {
        made->slots[i].position = deal_position(&rules->values, made->next_deal++);
        arrays->rewards[i] = 0;
        arrays->endings[i] = 0;
    }
    show_games(made, arrays);
    *batch = made;
    return UB_OK;
}

void ub_batch_free(ub_batch *batch) {
    if (batch) {
        ub_rules_free(batch->shared);
        free(batch);
    }
}

static bool refuse_action(ub_batch *batch, size_t index, int64_t action) {
    const Rules *rules = &batch->shared->values;
    if ((uint64_t)action < MOVE_COUNT && moves_have(rules->tables.all_moves, (Move)action)) {
        move_check(rules, &batch->slots[index].position, (Move)action, &batch->error);
    } else {
        error_set(&batch->error, ERROR_REFUSED, "these rules have no such move");
    }
    return fail_within(&batch->error, "game %zu, action %" PRId64, index, action);
}

static bool check_actions(ub_batch *batch, const int64_t *actions) {
    for (size_t i = 0; i < batch->count; i++) {
        if ((uint64_t)actions[i] >= MOVE_COUNT ||
            !moves_have(batch->slots[i].legal, (Move)actions[i])) {
            return refuse_action(batch, i, actions[i]);
        }
    }
    return true;
}

FOR_EACH_CPU static void play_actions(ub_batch *batch, const int64_t *actions,
                                      const ub_batch_arrays *arrays) {
    const Rules *rules = &batch->shared->values;
    for (size_t i = 0; i < batch->count; i++) {
        Position *position = &batch->slots[i].position;
        unsigned mover = position_mover(position);
        play_move_for(rules, position, (Move)actions[i], mover);
        int winner = position_winner(position);
        arrays->rewards[i] = winner == NOBODY ? 0.0F : winner == (int)mover ? 1.0F : -1.0F;
        arrays->endings[i] = winner != NOBODY;
        if (winner != NOBODY) {
            *position = deal_position(rules, batch->next_deal++);
        }
    }
}

ub_status ub_batch_step(ub_batch *batch, const int64_t *actions, const ub_batch_arrays *arrays) {
    if (!batch || !actions || !has_arrays(arrays) || !check_actions(batch, actions)) {
        return UB_BAD_ARGUMENT;
    }
    play_actions(batch, actions, arrays);
    show_games(batch, arrays);
    return UB_OK;
}

ub_status ub_batch_save(const ub_batch *batch, char **text) {
    if (!batch) {
        return UB_BAD_ARGUMENT;
    }
    Text built = {0};
    text_addf(&built, "%" PRIu32 "\n", batch->next_deal);
    for (size_t i = 0; i < batch->count; i++) {
        write_position(&batch->shared->values, &batch->slots[i].position, &built);
        text_add(&built, "\n");
    }
    return text_finish(&built, text);
}

/* Reads a position for each game. They go into `slots`, unless that is null. */
static bool read_games(ub_batch *batch, Span lines, Slot *slots) {
    for (size_t i = 0; i < batch->count; i++) {
        Position position;
        if (!position_read(&batch->shared->values, span_next_line(&lines), &position,
                           &batch->error)) {
            return fail_within(&batch->error, "game %zu", i);
        }
        if (position_is_over(&position)) {
            return refuse(&batch->error, "game %zu is over", i);
        }
        if (slots) {
            slots[i].position = position;
        }
    }
    return span_trim(lines).length == 0 ||
           refuse(&batch->error, "the text has more games than the batch");
}

ub_status ub_batch_restore(ub_batch *batch, const char *text, const ub_batch_arrays *arrays) {
    if (!batch || !text || !has_arrays(arrays)) {
        return UB_BAD_ARGUMENT;
    }
    Span lines = span_of(text);
    uint64_t next_deal = 0;
    if (!span_to_number(span_trim(span_next_line(&lines)), UINT32_MAX, &next_deal)) {
        error_set(&batch->error, ERROR_REFUSED, "the first line must be the number of a deal");
        return UB_BAD_ARGUMENT;
    }
    /* The first reading only checks, so that a refusal changes nothing. */
    if (!read_games(batch, lines, NULL) || !read_games(batch, lines, batch->slots)) {
        return UB_BAD_ARGUMENT;
    }
    batch->next_deal = (uint32_t)next_deal;
    show_games(batch, arrays);
    return UB_OK;
}

const char *ub_batch_error(const ub_batch *batch) {
    return batch ? batch->error.message : "";
}
