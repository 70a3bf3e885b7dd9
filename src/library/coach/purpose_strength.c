/* What a meal or a rest is for. */
#include "coach/purpose_finders.h"

#include "support/amount.h"

/* Strength is said to be for a city or a fight only if that comes within this many moves. */
enum { SOON = 3 * PLAYERS };

static unsigned strength_after(const Dilemma *dilemma) {
    return dilemma->outcome.after.players[dilemma->mover].strength;
}

static unsigned strength_otherwise(const Dilemma *dilemma) {
    return dilemma->otherwise.players[dilemma->mover].strength;
}

static unsigned strength_now(const Dilemma *dilemma) {
    return dilemma->table->position.players[dilemma->mover].strength;
}

/* The mover may be short of strength already, or only after the worse move has spent some. */
static bool need(const Dilemma *dilemma, unsigned strength, Wording aim, Purpose *purpose) {
    if (strength_otherwise(dilemma) >= strength) {
        return false;
    }
    if (strength_now(dilemma) >= strength) {
        return found(purpose, THEME_STRENGTH, wording("that keeps enough strength %s", aim.text),
                     no_more);
    }
    return found(
        purpose, THEME_STRENGTH,
        wording("%s %u strength %s", WHO_DOES(dilemma, dilemma->mover, "need"), strength, aim.text),
        has_only(dilemma, strength_now(dilemma)));
}

static bool for_gang(const Dilemma *dilemma, Prize gang, Purpose *purpose) {
    const Table *table = dilemma->table;
    return share_of(dilemma->better, gang).taker == (int)dilemma->mover &&
           need(dilemma,
                wipe_out_plan(table->rules, &table->position, dilemma->mover, gang.index).strength,
                same_prize(gang, dilemma->named)
                    ? wording("to wipe them out")
                    : wording("to wipe out %s%s", PRIZE(dilemma, gang), WORTH(dilemma, gang)),
                purpose);
}

static bool for_one_move(const Dilemma *dilemma, Prize prize, Purpose *purpose) {
    unsigned index = share_of(dilemma->better, prize).first[dilemma->mover];
    if (index > SOON) {
        return false;
    }
    const Table *table = dilemma->table;
    Wording aim = prize.kind == PRIZE_CITY
                      ? wording("to take %s%s", PRIZE(dilemma, prize), WORTH(dilemma, prize))
                      : wording(prize.kind == PRIZE_WEALTH ? "for a heist" : "for an attack");
    return need(dilemma,
                move_cost(table->rules, &table->position, dilemma->better->moves[index]).strength,
                aim, purpose);
}

/* For when the worse move is a dearer meal. */
static bool saves_money(const Dilemma *dilemma, Purpose *purpose) {
    uint32_t kept = dilemma->outcome.after.players[dilemma->mover].money;
    uint32_t otherwise = dilemma->otherwise.players[dilemma->mover].money;
    return dilemma->worse && kept > otherwise &&
           found(purpose, THEME_PRICE, wording("it saves %s money", AMOUNT(kept - otherwise)),
                 wording(" for later"));
}

/* What the mover next spends strength on in the forecast. */
static const char *next_use(const Dilemma *dilemma) {
    for (unsigned i = PLAYERS; i < dilemma->better->length; i += PLAYERS) {
        MoveKind kind = move_kind(dilemma->better->moves[i]);
        if (kind == ATTACK || kind == STEAL || kind == CONQUER) {
            return kind == ATTACK ? "attacks" : kind == STEAL ? "heists" : "conquests";
        }
    }
    return "weeks";
}

static bool in_general(const Dilemma *dilemma, Purpose *purpose) {
    const Table *table = dilemma->table;
    if (weeks_left(table->rules, &table->position) == 1) {
        return found(purpose, THEME_PRICE, wording("it spends no wealth"),
                     wording(", which scores when the game ends this week"));
    }
    if (strength_after(dilemma) <= strength_otherwise(dilemma) && saves_money(dilemma, purpose)) {
        return true;
    }
    if (strength_otherwise(dilemma) > strength_now(dilemma) &&
        strength_after(dilemma) > strength_otherwise(dilemma)) {
        return found(purpose, THEME_STRENGTH,
                     wording("it gives %u strength, not %u", dilemma->outcome.strength_gained,
                             strength_otherwise(dilemma) - strength_now(dilemma)),
                     wording(", and so lasts longer"));
    }
    return found(purpose, THEME_STRENGTH,
                 wording("that raises %s strength to %u, for the %s ahead",
                         whose(dilemma, dilemma->mover), strength_after(dilemma),
                         next_use(dilemma)),
                 no_more);
}

bool purpose_of_strength(const Dilemma *dilemma, Prize prize, Purpose *purpose) {
    if (prize.kind == PRIZE_NONE) {
        return in_general(dilemma, purpose);
    }
    if (strength_after(dilemma) <= strength_otherwise(dilemma)) {
        return false;
    }
    return (prize.kind == PRIZE_GANG && for_gang(dilemma, prize, purpose)) ||
           for_one_move(dilemma, prize, purpose);
}
