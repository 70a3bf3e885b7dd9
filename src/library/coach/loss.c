#include "coach/loss.h"

#include "words/targets.h"

#include <math.h>

static const Prize fights = {PRIZE_FIGHTS, 0};

static Loss loss_of(Wording what, Purpose purpose) {
    return (Loss){what, purpose, purpose.theme, purpose.prize};
}

static bool forces_wipe_out(const Dilemma *dilemma, const Forecast *forecast, Result result) {
    return moves_have(dilemma->results.wipe_outs, forecast->moves[0]) &&
           result_of(&dilemma->results, forecast->moves[0]) == result;
}

static bool own_wipe_out(const Dilemma *dilemma, Loss *loss) {
    const Forecast *better = dilemma->better;
    const Forecast *worse = dilemma->worse;
    unsigned mover = dilemma->mover;
    bool is_forced = forces_wipe_out(dilemma, worse, LOSES);
    bool is_sooner = forecast_wipes_out(worse, mover) &&
                     (!forecast_wipes_out(better, mover) || worse->length < better->length);
    if (!is_sooner && !(is_forced && !forces_wipe_out(dilemma, better, LOSES))) {
        return false;
    }
    Wording what = wording("risks a wipe-out of %s mob", whose(dilemma, mover));
    if (dilemma->otherwise.mobs[mover].size == 0) {
        what = wording("loses %s last member, and so the game", whose(dilemma, mover));
    } else if (is_forced || (is_sooner && worse->length == 2)) {
        what = wording("lets %s wipe %s out", who(dilemma, mover ^ 1), who(dilemma, mover));
    }
    *loss = loss_of(what, purpose_of_surviving(dilemma));
    return true;
}

static bool missed_wipe_out(const Dilemma *dilemma, Loss *loss) {
    unsigned rival = dilemma->mover ^ 1;
    bool is_sure = dilemma->outcome.after.mobs[rival].size == 0 ||
                   forces_wipe_out(dilemma, dilemma->better, WINS);
    if (is_sure ? forces_wipe_out(dilemma, dilemma->worse, WINS)
                : !forecast_wipes_out(dilemma->better, rival) ||
                      forecast_wipes_out(dilemma->worse, rival)) {
        return false;
    }
    *loss = (Loss){
        wording("misses a %s to wipe %s out", is_sure ? "sure way" : "chance", who(dilemma, rival)),
        main_purpose(dilemma), THEME_WIPE_OUT, fights};
    return true;
}

static bool lost_fight(const Dilemma *dilemma, Loss *loss) {
    const Table *table = dilemma->table;
    Outcome outcome = forecast_outcome(dilemma->worse, 0);
    if (outcome.kind != ATTACK || outcome.won) {
        return false;
    }
    *loss = (Loss){
        wording("loses, %u power against %u, and %s falls",
                table->position.mobs[dilemma->mover].power,
                table->position.mobs[outcome.target].power, next_to_fall(table, dilemma->mover)),
        main_purpose(dilemma), THEME_LOST_FIGHT, prize_of_move(dilemma->worse->moves[0])};
    return true;
}

static unsigned swing(const Dilemma *dilemma, Prize prize) {
    return (unsigned)swing_of_prize(dilemma->better, dilemma->worse, prize);
}

/* Whether the rival takes a prize with their very next moves, and does nothing else first. */
static bool is_taken_at_once(const Dilemma *dilemma, Prize prize, const Share *worse) {
    unsigned moves = prize.kind == PRIZE_GANG ? dilemma->otherwise.mobs[prize.index].size : 1;
    return worse->taken_at == moves * PLAYERS - 1;
}

static Wording lost_gang_or_city(const Dilemma *dilemma, Prize prize) {
    unsigned mover = dilemma->mover;
    Share better = share_of(dilemma->better, prize);
    Share worse = share_of(dilemma->worse, prize);
    /* The worse move may itself have removed one of the gang. */
    Wording name = wording("%s, worth %s", PRIZE(dilemma, prize),
                           POINTS(prize_points(&dilemma->table->position, prize)));
    if (worse.taker == (int)(mover ^ 1) && better.taker != worse.taker) {
        bool is_at_once = is_taken_at_once(dilemma, prize, &worse);
        if (!is_at_once && better.taker == (int)mover) {
            return wording("probably loses the race for %s", name.text);
        }
        return wording("%slets %s %s %s", is_at_once ? "" : "probably ", who(dilemma, mover ^ 1),
                       prize.kind == PRIZE_GANG ? "wipe out" : "take", name.text);
    }
    if (better.taker == (int)mover && worse.taker != better.taker) {
        return wording("probably costs %s %s", who(dilemma, mover), name.text);
    }
    return wording("costs about %s in fights with %s", POINTS(swing(dilemma, prize)),
                   PRIZE(dilemma, prize));
}

static Wording lost_prize(const Dilemma *dilemma, Prize prize) {
    const char *mover = who(dilemma, dilemma->mover);
    const char *rival = who(dilemma, dilemma->mover ^ 1);
    if (prize.kind == PRIZE_GANG || prize.kind == PRIZE_CITY) {
        return lost_gang_or_city(dilemma, prize);
    }
    Wording points = points_in_words(swing(dilemma, prize));
    if (prize.kind == PRIZE_FIGHTS) {
        Share better = share_of(dilemma->better, prize);
        Share worse = share_of(dilemma->worse, prize);
        int conceded =
            (int)worse.points[dilemma->mover ^ 1] - (int)better.points[dilemma->mover ^ 1];
        return 2 * conceded > (int)swing(dilemma, prize)
                   ? wording("lets %s gain about %s by attacking %s", rival, points.text, mover)
                   : wording("passes up about %s from attacks on %s", points.text, rival);
    }
    bool is_robbed = dilemma->worse->length > 1 &&
                     dilemma->worse->moves[1] == MOVE_STEAL + dilemma->mover &&
                     stops_threat(dilemma, MOVE_STEAL + dilemma->mover);
    return is_robbed ? wording("lets %s rob %s, costing about %s of wealth bonus", rival, mover,
                               points.text)
                     : wording("costs about %s of the final wealth bonus", points.text);
}

/* The prize that accounts for most of the cost, provided that the better move plainly helps with
 * it. Otherwise the reader could not see how the one leads to the other. */
static bool lost_stake(const Dilemma *dilemma, float cost, Loss *loss) {
    Prizes stakes = prizes_at_stake(dilemma->better, dilemma->worse, cost);
    for (unsigned i = 0; i < stakes.count; i++) {
        Dilemma about = *dilemma;
        about.named = stakes.items[i];
        Purpose purpose;
        if (purpose_for_prize(&about, about.named, &purpose)) {
            *loss = loss_of(lost_prize(dilemma, about.named), purpose);
            return true;
        }
    }
    return false;
}

/* Whether the mover gets a prize after either move, but later after the worse one. */
static bool is_delayed(const Dilemma *dilemma, Prize prize) {
    Share better = share_of(dilemma->better, prize);
    Share worse = share_of(dilemma->worse, prize);
    return better.taker == (int)dilemma->mover && worse.taker == better.taker &&
           worse.taken_at > better.taken_at;
}

/* No single prize explains the cost. The better move's purpose says where its gain starts. */
static Wording slow_loss(const Dilemma *dilemma, float cost, Prize prize) {
    static const char *const sources[] = {[PRIZE_GANG] = ", mostly in gang fights",
                                          [PRIZE_CITY] = ", mostly in cities",
                                          [PRIZE_FIGHTS] = ", mostly in fights",
                                          [PRIZE_WEALTH] = ", mostly in wealth"};
    unsigned points = (unsigned)lroundf(cost);
    if (points == 0) {
        bool misses_win = result_of(&dilemma->results, dilemma->better->moves[0]) == WINS &&
                          result_of(&dilemma->results, dilemma->worse->moves[0]) == LOSES;
        return wording(misses_win ? "turns a narrow win into a loss" : "costs less than a point");
    }
    if (prize.kind != PRIZE_NONE && is_delayed(dilemma, prize)) {
        return wording("loses time, which slowly costs about %s", POINTS(points));
    }
    bool has_source = prize.kind != PRIZE_NONE &&
                      2 * (float)swing_of_kind(dilemma->better, dilemma->worse, prize.kind) >= cost;
    return wording("slowly costs about %s%s", POINTS(points),
                   has_source ? sources[prize.kind] : "");
}

Loss find_loss(const Dilemma *dilemma, float cost) {
    Loss loss;
    if (own_wipe_out(dilemma, &loss) || missed_wipe_out(dilemma, &loss) ||
        lost_fight(dilemma, &loss) || lost_stake(dilemma, cost, &loss)) {
        return loss;
    }
    Purpose purpose = main_purpose(dilemma);
    return loss_of(slow_loss(dilemma, cost, purpose.prize), purpose);
}
