#include "coach/explain.h"

#include "coach/gains.h"
#include "support/amount.h"
#include "words/offer.h"

#include <stdio.h>

/* Past this many moves a line is more guess than reason. */
enum { PLIES_TOLD = 14 };

typedef struct {
    const Table *table;
    const Rules *rules;
    unsigned mover;
    const char *better_name;
    const char *worse_name;
    Ledger better;
    Ledger worse;
    Text *text;
    size_t start; /* Of the explanation in the text. */
} Comparison;

static void write_gang_gain(const Table *table, const Gain *gain, Text *text) {
    const ub_mob *gang = &table->mobs[gain->target];
    text_addf(text, "%s the %s", gain->finished ? "finish off" : "cut down", gang->name);
    if (gain->finished && gang->cities.count > 0) {
        text_addf(text, " and take %s", gang->cities.items[0].name);
    }
}

/* The words after "you can" or "the Red Thorns can". */
static void write_gain(const Comparison *comparison, const Gain *gain) {
    const Table *table = comparison->table;
    Text *text = comparison->text;
    const char *victim = gain->player == comparison->mover ? "your rival's" : "your";
    switch (gain->kind) {
    case GAIN_GAME:
        text_addf(text, "wipe out %s mob and win the game", victim);
        return;
    case GAIN_LOOT:
        text_addf(text, "steal %s wealth", AMOUNT(gain->amount));
        return;
    case GAIN_WEAPON:
        text_addf(text, "get the %s (", table->rules->weapons[gain->target].name);
        write_benefit(
            weapon_benefit(table->rules, gain->target, table->position.weapons[gain->player]),
            text);
        text_add(text, ")");
        return;
    case GAIN_GANG:
        write_gang_gain(table, gain, text);
        break;
    case GAIN_RAID:
        text_addf(text, "cut down %s crew", victim);
        break;
    case GAIN_CITY:
        text_addf(text, "conquer %s", table->cast.city_names[gain->target]);
        break;
    }
    text_addf(text, ": %u point%s", gain->amount, plural(gain->amount));
}

/* Writes what the worse move leaves the mover short of, if the better one leaves more of it. */
static bool write_shortage(const Comparison *comparison, const Gain *threat, const Position *worse,
                           const Position *better) {
    unsigned mover = comparison->mover;
    const Mob *mob = &worse->mobs[mover];
    unsigned strength = worse->players[mover].strength;
    unsigned foe = threat->kind == GAIN_GANG ? threat->target : mover ^ 1;
    bool fight =
        threat->kind == GAIN_GANG || threat->kind == GAIN_RAID || threat->kind == GAIN_GAME;
    if (fight && mob->power < better->mobs[mover].power &&
        !attacker_wins(mob->power, worse->mobs[foe].power)) {
        text_addf(comparison->text, "leaves you %u power against %s %u", mob->power,
                  foe < PLAYERS ? "your rival's" : "the gang's", worse->mobs[foe].power);
    } else if (threat->kind == GAIN_GANG && strength < better->players[mover].strength &&
               strength < wipe_out_plan(comparison->rules, worse, mover, foe).strength) {
        text_addf(comparison->text, "leaves you %u strength", strength);
    } else {
        return false;
    }
    return true;
}

static void write_threat(const Comparison *comparison, const Gain *threat, const Outcome *worse,
                         const Outcome *better) {
    const char *rival = comparison->table->mobs[comparison->mover ^ 1].name;
    text_addf(comparison->text, "%s ", comparison->worse_name);
    bool has_cause = write_shortage(comparison, threat, &worse->after, &better->after);
    text_addf(comparison->text, has_cause ? ", so the %s can " : "lets the %s ", rival);
    write_gain(comparison, threat);
    text_add(comparison->text, ".");
}

static int64_t lead_in(const Position *position, unsigned player,
                       int64_t (*measure)(const Position *, unsigned)) {
    return measure(position, player) - measure(position, player ^ 1);
}

static int64_t points_of(const Position *position, unsigned player) {
    return position->players[player].score;
}

static int64_t power_of(const Position *position, unsigned player) {
    return position->mobs[player].power;
}

static int64_t wealth_of(const Position *position, unsigned player) {
    return position->mobs[player].wealth;
}

static int64_t strength_of(const Position *position, unsigned player) {
    return position->players[player].strength;
}

static int64_t money_of(const Position *position, unsigned player) {
    return position->players[player].money;
}

/* When no one event sets the lines apart, their ends do. */
static void write_balance(const Comparison *comparison) {
    static const struct {
        const char *name;
        int64_t (*measure)(const Position *, unsigned);
    } measures[] = {{"in points", points_of},
                    {"in power", power_of},
                    {"in wealth", wealth_of},
                    {"in strength", strength_of},
                    {"in money", money_of}};
    Text *text = comparison->text;
    unsigned told = 0;
    for (unsigned i = 0; i < sizeof measures / sizeof *measures && told < 2; i++) {
        int64_t gain = lead_in(&comparison->better.end, comparison->mover, measures[i].measure) -
                       lead_in(&comparison->worse.end, comparison->mover, measures[i].measure);
        if (gain > 0 && told++ == 0) {
            text_addf(text, "By week %u, %s leaves you better off than %s: by ",
                      (comparison->better.end.ply + 1) / PLAYERS, comparison->better_name,
                      comparison->worse_name);
        }
        if (gain > 0) {
            text_addf(text, "%s%s %s", told > 1 ? " and " : "", AMOUNT((uint32_t)gain),
                      measures[i].name);
        }
    }
    if (told == 0) {
        text_addf(text, "No gain shows in the next weeks, but %s leaves you better placed than %s",
                  comparison->better_name, comparison->worse_name);
    }
    text_add(text, ".");
}

static void start_sentence(const Comparison *comparison) {
    text_add(comparison->text, comparison->text->length > comparison->start ? " " : "");
}

/* Tells how the game ends, if the lines reach that far and the move decides it. */
static void write_final_scores(const Comparison *comparison) {
    const Position *better = &comparison->better.end;
    const Position *worse = &comparison->worse.end;
    unsigned mover = comparison->mover;
    if (position_winner(better) != (int)mover || position_winner(worse) != (int)(mover ^ 1) ||
        position_has_wipe_out(better) || position_has_wipe_out(worse)) {
        return;
    }
    start_sentence(comparison);
    text_addf(comparison->text, "With best play, %s wins %u to %u and %s loses %u to %u.",
              comparison->better_name, better->players[mover].score,
              better->players[mover ^ 1].score, comparison->worse_name, worse->players[mover].score,
              worse->players[mover ^ 1].score);
}

static bool is_same_prize(const Gain *left, const Gain *right) {
    return left->kind == right->kind && left->target == right->target &&
           left->finished == right->finished &&
           (left->kind == GAIN_GANG || left->kind == GAIN_CITY || left->kind == GAIN_WEAPON);
}

void write_comparison(const Table *table, const Line *better, const Line *worse, Text *text) {
    const Rules *rules = table->rules;
    const Position *position = &table->position;
    unsigned mover = position_mover(position);
    /* Lines are compared over the same weeks, unless the shorter one ends the game. */
    const Line *shorter = better->length < worse->length ? better : worse;
    Ledger brief = follow_line(rules, position, shorter, PLIES_TOLD);
    unsigned plies = position_is_over(&brief.end) ? PLIES_TOLD : brief.end.ply - position->ply;
    char names[2][sizeof(Label) + 2];
    snprintf(names[0], sizeof *names, "'%s'", LABEL(table, better->moves[0]));
    snprintf(names[1], sizeof *names, "'%s'", LABEL(table, worse->moves[0]));
    Comparison comparison = {table,
                             rules,
                             mover,
                             names[0],
                             names[1],
                             follow_line(rules, position, better, plies),
                             follow_line(rules, position, worse, plies),
                             text,
                             text->length};
    Outcome good = move_outcome(rules, position, better->moves[0]);
    Outcome bad = move_outcome(rules, position, worse->moves[0]);
    const Gain *chance = greatest_gain(rules, &comparison.better, &comparison.worse, mover);
    const Gain *threat = greatest_gain(rules, &comparison.worse, &comparison.better, mover ^ 1);

    if (bad.kind == ATTACK && !bad.won) {
        threat = NULL;
        text_addf(text, "With %s ", comparison.worse_name);
        write_preview(table, &bad, text);
        text_add(text, ".");
    } else if (threat) {
        write_threat(&comparison, threat, &bad, &good);
    }
    if (chance && threat && is_same_prize(chance, threat)) {
        text_addf(text, " With %s you get there first.", comparison.better_name);
    } else if (chance && chance->kind == GAIN_WEAPON && good.kind == BUY &&
               good.target == chance->target) {
        start_sentence(&comparison);
        text_addf(text, "With %s your ", comparison.better_name);
        write_benefit(good.benefit, text);
        text_add(text, " for the rest of the game.");
    } else if (chance) {
        start_sentence(&comparison);
        text_addf(text, "With %s you can ", comparison.better_name);
        write_gain(&comparison, chance);
        text_add(text, ".");
    }
    write_final_scores(&comparison);
    if (text->length == comparison.start) {
        write_balance(&comparison);
    }
}
