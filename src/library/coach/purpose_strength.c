/* What a meal or a rest is for. */
#include "coach/purpose_finders.h"

#include "game/legal.h"
#include "support/amount.h"

/* Strength is said to be for a city or a fight only if that comes within this many moves. */
enum { SOON = 3 * PLAYERS };

static unsigned strength_now(const Dilemma *dilemma) {
    return dilemma->table->position.players[dilemma->mover].strength;
}

static unsigned strength_after(const Dilemma *dilemma) {
    return dilemma->outcome.after.players[dilemma->mover].strength;
}

static unsigned baseline_strength(const Dilemma *dilemma) {
    return dilemma->baseline.players[dilemma->mover].strength;
}

/* Whether the strength pays for a move, which must be an attack or a heist, more often than it
 * otherwise would. */
static bool enough_for(const Dilemma *dilemma, Move move, Purpose *purpose) {
    const Table *table = dilemma->table;
    unsigned price = move_cost(table->rules, &table->position, move).strength;
    unsigned times = price > 0 ? strength_after(dilemma) / price : 0;
    unsigned moves_left = moves_after(dilemma, dilemma->mover);
    times = times < moves_left ? times : moves_left;
    unsigned members = table->position.mobs[move_target(move)].size;
    times = move_kind(move) == ATTACK && members < times ? members : times;
    if (times == 0 || times <= baseline_strength(dilemma) / price) {
        return false;
    }
    if (move_kind(move) == STEAL) {
        return found(
            purpose, THEME_STRENGTH,
            wording("that makes %u strength for heists, and every %s wealth scores a point",
                    strength_after(dilemma), AMOUNT(table->rules->wealth_per_point)),
            wording(" at the end"));
    }
    Wording target = move_target(move) < PLAYERS ? wording("%s", who(dilemma, dilemma->mover ^ 1))
                                                 : prize_name(dilemma, prize_of_move(move));
    return found(
        purpose, THEME_STRENGTH,
        wording("that makes %u strength for attacking %s", strength_after(dilemma), target.text),
        wording(", and every win scores"));
}

static bool needs_strength(const Dilemma *dilemma, unsigned needed, Wording aim, Purpose *purpose) {
    return found(purpose, THEME_STRENGTH,
                 wording("%s %u strength to %s", WHO_DOES(dilemma, dilemma->mover, "need"), needed,
                         aim.text),
                 has_only(dilemma, strength_now(dilemma)));
}

static bool for_gang(const Dilemma *dilemma, Prize gang, Purpose *purpose) {
    const Table *table = dilemma->table;
    WipeOut plan = wipe_out_plan(table->rules, &table->position, dilemma->mover, gang.index);
    unsigned needed = plan.strength;
    bool is_named = same_prize(gang, dilemma->named);
    if (!mover_beats(dilemma, gang.index) || !goes_for(dilemma, gang) ||
        baseline_strength(dilemma) >= needed) {
        return false;
    }
    /* The worse move may be the shotgun, which lowers the need instead of meeting it. */
    bool needs_as_much_either_way =
        rates_of(table->rules, &dilemma->baseline, dilemma->mover)->attack_strength *
            plan.attacks ==
        needed;
    if (plan.attacks >= weeks_left(table->rules, &table->position) || !needs_as_much_either_way) {
        return enough_for(dilemma, MOVE_ATTACK + gang.index, purpose);
    }
    Wording aim = is_named ? wording("wipe them out")
                           : wording("wipe out %s%s", PRIZE(dilemma, gang), WORTH(dilemma, gang));
    if (strength_after(dilemma) < needed) {
        Wording progress =
            wording("that makes %u of the %u strength needed", strength_after(dilemma), needed);
        return is_named ? found(purpose, THEME_STRENGTH, progress, wording(" to %s", aim.text))
                        : found(purpose, THEME_STRENGTH,
                                wording("%s to %s", progress.text, aim.text), no_words);
    }
    /* The mover may be short already, or only after the worse move has spent some. */
    if (strength_now(dilemma) >= needed) {
        return found(purpose, THEME_STRENGTH, wording("that keeps enough strength to %s", aim.text),
                     no_words);
    }
    return needs_strength(dilemma, needed, aim, purpose);
}

static bool for_city(const Dilemma *dilemma, Prize city, Purpose *purpose) {
    unsigned needed = dilemma->table->rules->conquer_strength;
    const Position *after = &dilemma->outcome.after;
    bool can_pay = price_of_city(dilemma, after, city) <= after->mobs[dilemma->mover].wealth;
    if (!can_pay || share_of(dilemma->better, city).first[dilemma->mover] > SOON ||
        baseline_strength(dilemma) >= needed || strength_after(dilemma) < needed) {
        return false;
    }
    if (strength_now(dilemma) >= needed) {
        return dilemma->outcome.kind == EAT && strength_after(dilemma) >= 2 * needed &&
               moves_count(after->open & moves_of_kind(CONQUER)) > 1 &&
               weeks_left(dilemma->table->rules, &dilemma->table->position) > 2 &&
               found(purpose, THEME_STRENGTH,
                     wording("eating first gives strength for several cities in a row"), no_words);
    }
    Wording aim = same_prize(city, dilemma->named)
                      ? wording("conquer")
                      : wording("take %s%s", PRIZE(dilemma, city), WORTH(dilemma, city));
    return needs_strength(dilemma, needed, aim, purpose);
}

static bool for_fights_or_heists(const Dilemma *dilemma, Prize prize, Purpose *purpose) {
    unsigned index = share_of(dilemma->better, prize).first[dilemma->mover];
    return index <= SOON &&
           (prize.kind == PRIZE_WEALTH || mover_beats(dilemma, dilemma->mover ^ 1)) &&
           enough_for(dilemma, dilemma->better->moves[index], purpose);
}

static bool attacks_gang_later(const Dilemma *dilemma) {
    for (unsigned gang = PLAYERS; gang < dilemma->table->rules->mob_count; gang++) {
        if (!mover_beats(dilemma, gang) && goes_for(dilemma, (Prize){PRIZE_GANG, gang})) {
            return true;
        }
    }
    return false;
}

static bool in_general(const Dilemma *dilemma, Purpose *purpose) {
    const Table *table = dilemma->table;
    uint32_t money = dilemma->outcome.after.players[dilemma->mover].money;
    uint32_t other_money = dilemma->baseline.players[dilemma->mover].money;
    bool other_adds_strength = baseline_strength(dilemma) > strength_now(dilemma);
    MoveSet others =
        legal_moves(table->rules, &table->position) & ~move_bit(dilemma->better->moves[0]);
    if (others == losing_attacks(&table->position, others)) {
        return found(purpose, others ? THEME_LOST_FIGHT : THEME_STRENGTH,
                     wording("no other move is of any use now"),
                     others ? wording(", since every attack would lose") : no_words);
    }
    if (weeks_left(table->rules, &table->position) == 1) {
        return found(purpose, THEME_PRICE,
                     wording("this is the last week, so it is best to spend no wealth"),
                     wording(": every %s scores a point", AMOUNT(table->rules->wealth_per_point)));
    }
    if (other_adds_strength && strength_after(dilemma) > baseline_strength(dilemma)) {
        return found(purpose, THEME_STRENGTH,
                     wording("gaining %u strength, not %u, means fewer turns spent eating",
                             dilemma->outcome.strength_gained,
                             baseline_strength(dilemma) - strength_now(dilemma)),
                     no_words);
    }
    if (other_adds_strength && money > other_money) {
        return found(purpose, THEME_PRICE,
                     wording("it saves %s money", AMOUNT(money - other_money)),
                     wording(" for later meals and weapons"));
    }
    unsigned heist = share_of(dilemma->better, (Prize){PRIZE_WEALTH, 0}).first[dilemma->mover];
    if (heist != MAX_PLIES && enough_for(dilemma, dilemma->better->moves[heist], purpose)) {
        return true;
    }
    if (attacks_gang_later(dilemma) && strength_now(dilemma) < table->rules->hunger_limit) {
        return found(
            purpose, THEME_STRENGTH,
            wording("each attack uses %u strength, so store some while building power",
                    rates_of(table->rules, &table->position, dilemma->mover)->attack_strength),
            no_words);
    }
    return found(
        purpose, THEME_STRENGTH,
        wording("it adds %u strength and spends no wealth, and the coach finds nothing better",
                dilemma->outcome.strength_gained),
        no_words);
}

bool purpose_of_strength(const Dilemma *dilemma, Prize prize, Purpose *purpose) {
    if (prize.kind == PRIZE_NONE) {
        return in_general(dilemma, purpose);
    }
    if (strength_after(dilemma) <= baseline_strength(dilemma)) {
        return false;
    }
    return prize.kind == PRIZE_GANG   ? for_gang(dilemma, prize, purpose)
           : prize.kind == PRIZE_CITY ? for_city(dilemma, prize, purpose)
                                      : for_fights_or_heists(dilemma, prize, purpose);
}
