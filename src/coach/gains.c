#include "coach/gains.h"

#include "game/outcome.h"

/* Gains are ranked in tenths of a point. */
enum { TENTHS = 10, GAME_WORTH = 100000, WEAPON_WORTH = 35, WORTH_TELLING = 15 };

static int find_gain(const Ledger *ledger, const Gain *like) {
    for (unsigned i = 0; i < ledger->count; i++) {
        const Gain *gain = &ledger->gains[i];
        if (gain->kind == like->kind && gain->player == like->player &&
            gain->target == like->target) {
            return (int)i;
        }
    }
    return -1;
}

static void add_gain(Ledger *ledger, Gain gain) {
    int index = find_gain(ledger, &gain);
    if (index >= 0) {
        gain.amount += ledger->gains[index].amount;
    }
    ledger->gains[index >= 0 ? (unsigned)index : ledger->count++] = gain;
}

static void note_outcome(Ledger *ledger, const Outcome *outcome) {
    unsigned mover = outcome->mover;
    uint32_t points = outcome->points[mover];
    if (outcome->kind == ATTACK && outcome->won) {
        GainKind kind = outcome->target < PLAYERS ? GAIN_RAID : GAIN_GANG;
        add_gain(ledger, (Gain){kind, mover, outcome->target, points, outcome->wiped_out});
    } else if (outcome->kind == CONQUER) {
        add_gain(ledger, (Gain){GAIN_CITY, mover, outcome->target, points, false});
    } else if (outcome->kind == BUY) {
        add_gain(ledger, (Gain){GAIN_WEAPON, mover, outcome->target, 0, false});
    } else if (outcome->kind == STEAL) {
        add_gain(ledger, (Gain){GAIN_LOOT, mover, 0, outcome->loot, false});
    }
}

Ledger follow_line(const Rules *rules, const Position *start, const Line *line, unsigned plies) {
    Ledger ledger = {.end = *start};
    for (unsigned i = 0; i < line->length && i < plies; i++) {
        Outcome outcome = move_outcome(rules, &ledger.end, line->moves[i]);
        note_outcome(&ledger, &outcome);
        ledger.end = outcome.after;
    }
    if (position_has_wipe_out(&ledger.end)) {
        add_gain(&ledger,
                 (Gain){.kind = GAIN_GAME, .player = (unsigned)position_leader(&ledger.end)});
    }
    return ledger;
}

static int64_t worth_of(const Rules *rules, const Gain *gain) {
    switch (gain->kind) {
    case GAIN_GAME:
        return GAME_WORTH;
    case GAIN_WEAPON:
        return WEAPON_WORTH;
    case GAIN_LOOT: /* About what it would score if it were spent on a city. */
        return (int64_t)gain->amount * TENTHS / rules->city_price;
    default:
        return (int64_t)gain->amount * TENTHS;
    }
}

const Gain *greatest_gain(const Rules *rules, const Ledger *ledger, const Ledger *other,
                          unsigned player) {
    const Gain *greatest = NULL;
    int64_t most = WORTH_TELLING;
    for (const Gain *gain = ledger->gains; gain < ledger->gains + ledger->count; gain++) {
        int twin = find_gain(other, gain);
        int64_t excess =
            worth_of(rules, gain) - (twin < 0 ? 0 : worth_of(rules, &other->gains[twin]));
        if (gain->player == player && excess > most) {
            most = excess;
            greatest = gain;
        }
    }
    return greatest;
}
