#include "coach/loss.h"

#include "coach/lack.h"
#include "game/legal.h"
#include "words/targets.h"

static const Prize fights = {PRIZE_FIGHTS, 0};

static Loss loss_of(Wording what, Purpose purpose) {
    return (Loss){.what = what, .purpose = purpose, .theme = purpose.theme, .prize = purpose.prize};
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
    MoveKind kind = dilemma->outcome.kind;
    bool defends = kind == RECRUIT || kind == PROMOTE || kind == ATTACK;
    /* A wipe-out that is only forecast is no reason for a move that does nothing to prevent it. */
    if (!is_forced && worse->length > PLAYERS && !defends) {
        return false;
    }
    Wording what = wording("risks a wipe-out of %s mob", whose(dilemma, mover));
    if (dilemma->baseline.mobs[mover].size == 0) {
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
    *loss = loss_of(
        wording("misses a %s to wipe %s out", is_sure ? "sure way" : "chance", who(dilemma, rival)),
        main_purpose(dilemma));
    loss->theme = THEME_WIPE_OUT;
    loss->prize = fights;
    return true;
}

static bool lost_fight(const Dilemma *dilemma, Loss *loss) {
    const Table *table = dilemma->table;
    Outcome outcome = forecast_outcome(dilemma->worse, 0);
    if (!is_lost_fight(&outcome)) {
        return false;
    }
    *loss = loss_of(wording("loses, %u power against %u, and %s falls",
                            table->position.mobs[dilemma->mover].power,
                            table->position.mobs[outcome.target].power,
                            next_to_fall(table, dilemma->mover)),
                    main_purpose(dilemma));
    loss->theme = THEME_LOST_FIGHT;
    return true;
}

/* Whether the rival takes a prize with their very next moves, and does nothing else first. */
static bool is_taken_at_once(const Dilemma *dilemma, Prize prize, const Share *worse) {
    unsigned moves = prize.kind == PRIZE_GANG ? dilemma->baseline.mobs[prize.index].size : 1;
    return worse->taken_at == moves * PLAYERS - 1;
}

/* A reader sees a race only if the rival could take the city now, or is near to beating the gang.
 */
static bool is_rival_in_race(const Dilemma *dilemma, Prize prize) {
    const Mob *mobs = dilemma->table->position.mobs;
    unsigned rivals_power = mobs[dilemma->mover ^ 1].power;
    if (prize.kind == PRIZE_CITY) {
        return moves_have(legal_moves(dilemma->table->rules, &dilemma->baseline),
                          MOVE_CONQUER + prize.index);
    }
    return rivals_power >= mobs[dilemma->mover].power || rivals_power >= mobs[prize.index].power;
}

/* The next four functions return no words unless the loss is visible on the board. */

static Wording lost_to_rival(const Dilemma *dilemma, Prize prize) {
    unsigned rival = dilemma->mover ^ 1;
    Share better = share_of(dilemma->better, prize);
    Share worse = share_of(dilemma->worse, prize);
    if (worse.taker != (int)rival || better.taker == worse.taker) {
        return no_words;
    }
    bool is_at_once = is_taken_at_once(dilemma, prize, &worse);
    if (is_at_once && !stops_threat(dilemma, dilemma->worse->moves[1]) &&
        rival_threatens(dilemma, dilemma->worse->moves[1])) {
        return no_words; /* The rival could start just as well after the better move. */
    }
    if (!is_at_once && !is_rival_in_race(dilemma, prize)) {
        return no_words;
    }
    if (!is_at_once && better.taker == (int)dilemma->mover) {
        return wording("probably loses the race for %s%s", PRIZE(dilemma, prize),
                       WORTH(dilemma, prize));
    }
    return wording("%slets %s %s %s%s", is_at_once ? "" : "probably ", who(dilemma, rival),
                   prize.kind == PRIZE_GANG ? "wipe out" : "take", PRIZE(dilemma, prize),
                   WORTH(dilemma, prize));
}

static Wording lost_time(const Dilemma *dilemma, Prize gang) {
    unsigned mover = dilemma->mover;
    Share better = share_of(dilemma->better, gang);
    Share worse = share_of(dilemma->worse, gang);
    const Position *after = &dilemma->baseline;
    unsigned moves_left = moves_to_play(dilemma->table->rules, after, mover);
    if (better.taker == (int)mover && moves_left < after->mobs[gang.index].size) {
        return wording("leaves no time to wipe out %s%s", PRIZE(dilemma, gang),
                       WORTH(dilemma, gang));
    }
    /* "Delays" makes sense only beside a move that starts the attack, or gains the power for it. */
    MoveKind kind = dilemma->outcome.kind;
    bool hurries = kind == RECRUIT || kind == PROMOTE || better.first[mover] == 0;
    bool is_delayed = hurries && better.taker == (int)mover &&
                      worse.first[mover] > better.first[mover] && worse.first[mover] != MAX_PLIES;
    return is_delayed ? wording("delays %s attack on %s%s", whose(dilemma, mover),
                                PRIZE(dilemma, gang), WORTH(dilemma, gang))
                      : no_words;
}

/* The rival answers the worse move with an attack or a heist that the better move prevents. */
static Wording left_open(const Dilemma *dilemma, MoveKind job) {
    Move reply = first_move_of(job) + dilemma->mover;
    if (dilemma->worse->length < 2 || dilemma->worse->moves[1] != reply ||
        !stops_threat(dilemma, reply) ||
        (job == ATTACK && !forecast_outcome(dilemma->worse, 1).won)) {
        return no_words;
    }
    return wording("lets %s %s %s", who(dilemma, dilemma->mover ^ 1),
                   job == ATTACK ? "score by attacking" : "rob", who(dilemma, dilemma->mover));
}

static Wording lost_prize(const Dilemma *dilemma, Prize prize) {
    if (prize.kind == PRIZE_FIGHTS || prize.kind == PRIZE_WEALTH) {
        return left_open(dilemma, prize.kind == PRIZE_FIGHTS ? ATTACK : STEAL);
    }
    Wording what = lost_to_rival(dilemma, prize);
    return what.text[0] == '\0' && prize.kind == PRIZE_GANG ? lost_time(dilemma, prize) : what;
}

/* Do not blame a gang that is far too strong for the mover, or that only the rival can beat. Do not
 * blame a lost city if the mover gets another in its place. */
static bool is_believable(const Dilemma *dilemma, Prize prize, float cost) {
    enum { FARTHEST_POWER = 3 };
    const Mob *mobs = dilemma->outcome.after.mobs;
    if (prize.kind == PRIZE_GANG) {
        unsigned power = mobs[prize.index].power;
        bool is_contested = attacker_wins(mobs[dilemma->mover ^ 1].power, power);
        return power < mobs[dilemma->mover].power + (is_contested ? 0U : FARTHEST_POWER) ||
               dilemma->better->moves[0] == MOVE_ATTACK + prize.index;
    }
    Share worse = share_of(dilemma->worse, prize);
    return prize.kind != PRIZE_CITY || is_taken_at_once(dilemma, prize, &worse) ||
           2 * (float)swing_of_kind(dilemma->better, dilemma->worse, PRIZE_CITY) >= cost;
}

/* Finds the prize that accounts for most of the cost. The better move must plainly help with it, or
 * the reader could not see how the one leads to the other. */
static bool lost_stake(const Dilemma *dilemma, float cost, Loss *loss) {
    Prizes stakes = prizes_at_stake(dilemma->better, dilemma->worse, cost);
    for (const Prize *prize = stakes.items; prize < stakes.items + stakes.count; prize++) {
        Wording what = lost_prize(dilemma, *prize);
        Dilemma about = *dilemma;
        about.named = what.text[0] != '\0' ? *prize : dilemma->named;
        Purpose purpose;
        if (is_believable(dilemma, *prize, cost) && purpose_for_prize(&about, *prize, &purpose)) {
            *loss = loss_of(what.text[0] != '\0' ? what : lack_of_worse_move(dilemma), purpose);
            loss->names_prize = what.text[0] != '\0';
            loss->is_lack = !loss->names_prize;
            loss->theme =
                loss->names_prize && prize->kind == PRIZE_WEALTH ? THEME_ROBBED : loss->theme;
            return true;
        }
    }
    return false;
}

/* No one prize explains the cost. The better move's purpose says where its gain comes from. */
static Loss slow_loss(const Dilemma *dilemma, float cost) {
    Loss loss = loss_of(lack_of_worse_move(dilemma), main_purpose(dilemma));
    if (result_of(&dilemma->results, dilemma->better->moves[0]) == WINS &&
        result_of(&dilemma->results, dilemma->worse->moves[0]) == LOSES) {
        loss.what = wording("%s, and misses a win", loss.what.text);
        return loss;
    }
    loss.is_lack = true;
    /* Do not say "for the long run" in the last five weeks, or when the better move scores half of
     * the cost at once. */
    loss.is_slow = !is_ending(dilemma->table->rules, &dilemma->table->position) &&
                   loss.theme != THEME_WIPE_OUT &&
                   2 * (float)dilemma->outcome.points[dilemma->mover] < cost;
    return loss;
}

Loss find_loss(const Dilemma *dilemma, float cost) {
    Loss loss;
    bool has_cause = own_wipe_out(dilemma, &loss) || missed_wipe_out(dilemma, &loss) ||
                     lost_fight(dilemma, &loss) || lost_stake(dilemma, cost, &loss);
    return has_cause ? loss : slow_loss(dilemma, cost);
}
