/* Checks what a headline says of the better move. A clause whose condition is `true` only joins two
 * others, repeats a rule, or gives the coach's opinion. */
#include "game/legal.h"
#include "helpers/headline_reading.h"

static unsigned power_to_beat_gang(const Reading *r) {
    return r->now.mobs[r->gang].power + 1U;
}

static unsigned last_power(const Reading *r, const Position *position) {
    return member_power(&position->mobs[r->me], position->mobs[r->me].size - 1U);
}

Verdict check_power(Reading *r) {
    unsigned now = r->now.mobs[r->me].power;
    unsigned power = r->after.mobs[r->me].power;
    unsigned rivals = r->now.mobs[r->rival].power;
    bool recruits = r->better == MOVE_RECRUIT;
    CLAUSE("M need %u power to beat @", r->a == power_to_beat_gang(r) && now < r->a)
    CLAUSE("and have only %u", r->a == now)
    CLAUSE("that makes %u power, enough to beat @", r->a == power && power == power_to_beat_gang(r))
    CLAUSE("that makes %u of the %u power needed to hold off R attack",
           r->a == power && r->b == rivals && power < rivals)
    CLAUSE("that makes %u of the %u power needed to beat @",
           r->a == power && r->b == power_to_beat_gang(r) && power < r->b)
    CLAUSE("that makes %u of the %u power needed",
           r->a == power && r->b == power_to_beat_gang(r) && power < r->b)
    CLAUSE("that makes %u power, enough to win fights against R",
           r->a == power && power == rivals + 1 && moves_to_come(r, &r->after) > 0)
    CLAUSE("and every win score", true)
    CLAUSE("that makes %u power, enough to hold off R attack", r->a == power && power >= rivals)
    CLAUSE("R then need %u more power to catch up", rivals + r->a == power)
    CLAUSE("and be safe from attack", true)
    CLAUSE("an extra member keeps the mob alive longer", recruits)
    CLAUSE("with only %u member, M is close to a wipe-out",
           r->a == r->now.mobs[r->me].size && rivals > now &&
               r->now.ply + 2 * r->a <= 2 * r->rules->weeks)
    CLAUSE("if R attack, the recruit falls, scoring R %u point, not %u",
           recruits && rivals > power && r->a == last_power(r, &r->after) &&
               r->b == last_power(r, &r->otherwise))
    CLAUSE("the same power costs %u less",
           r->otherwise.mobs[r->me].power == power &&
               (int)r->a == wealth_paid(r, &r->otherwise) - wealth_paid(r, &r->after))
    CLAUSE("the new associate can later be promoted for only %u",
           recruits && r->a == r->rules->promote_price)
    CLAUSE("it adds the same power", r->otherwise.mobs[r->me].power == power)
    CLAUSE("to a member who is not next to fall",
           last_power(r, &r->after) == last_power(r, &r->now))
    CLAUSE("it adds 1 power, and the coach finds nothing better", power == now + 1)
    CLAUSE("and the coach rates that crew higher", true)
    return NOT_SAID;
}

static unsigned attack_price(const Reading *r, const Position *position) {
    return rates_of(r->rules, position, r->me)->attack_strength;
}

static unsigned strength_to_wipe_out(const Reading *r, const Position *position) {
    return r->now.mobs[r->gang].size * attack_price(r, position);
}

static bool can_attack(const Reading *r, unsigned mob, unsigned times) {
    return r->now.mobs[r->me].power > r->now.mobs[mob].power && times <= r->now.mobs[mob].size &&
           times <= moves_to_come(r, &r->after);
}

static bool pays_for_attack(const Reading *r, unsigned mob) {
    return r->a == r->after.players[r->me].strength && r->a >= attack_price(r, &r->now) &&
           can_attack(r, mob, 1);
}

static bool is_part_of_need(const Reading *r) {
    return r->a == r->after.players[r->me].strength && r->a < r->b &&
           r->b == strength_to_wipe_out(r, &r->now);
}

static bool do_other_moves_lose(const Reading *r) {
    for (Move move = 0; move < MOVE_COUNT; move++) {
        if (move != r->better && moves_have(r->rules->tables.all_moves, move) &&
            can_gain(r, &r->now, move)) {
            return false;
        }
    }
    return true;
}

Verdict check_strength(Reading *r) {
    unsigned now = r->now.players[r->me].strength;
    unsigned after = r->after.players[r->me].strength;
    unsigned otherwise = r->otherwise.players[r->me].strength;
    CLAUSE("M need %u strength to wipe out @",
           r->a == strength_to_wipe_out(r, &r->now) && now < r->a &&
               can_attack(r, r->gang, r->now.mobs[r->gang].size))
    CLAUSE("M need %u strength to wipe @ out",
           r->a == strength_to_wipe_out(r, &r->now) && now < r->a &&
               can_attack(r, r->gang, r->now.mobs[r->gang].size))
    CLAUSE("that keeps enough strength to wipe out @",
           after >= strength_to_wipe_out(r, &r->now) &&
               otherwise < strength_to_wipe_out(r, &r->now))
    CLAUSE("that keeps enough strength to wipe @ out",
           after >= strength_to_wipe_out(r, &r->now) &&
               otherwise < strength_to_wipe_out(r, &r->now))
    CLAUSE("M need %u strength to take $",
           r->a == r->rules->conquer_strength && now < r->a && after >= r->a)
    CLAUSE("M need %u strength to conquer",
           r->a == r->rules->conquer_strength && now < r->a && after >= r->a)
    CLAUSE("and have only %u", r->a == now)
    CLAUSE("and have none", now == 0)
    CLAUSE("that makes %u strength for heist, and every %u wealth score a point",
           r->a == after && after >= r->rules->steal_strength && moves_to_come(r, &r->after) > 0 &&
               r->b == r->rules->wealth_per_point)
    CLAUSE("at the end", true)
    CLAUSE("that makes %u of the %u strength needed to wipe out @", is_part_of_need(r))
    CLAUSE("that makes %u of the %u strength needed to wipe @ out", is_part_of_need(r))
    CLAUSE("that makes %u of the %u strength needed", is_part_of_need(r))
    CLAUSE("eating first gives strength for several cities in a row",
           after >= 2 * r->rules->conquer_strength && moves_to_come(r, &r->after) > 1)
    CLAUSE("that makes %u strength for attacking @", pays_for_attack(r, r->gang))
    CLAUSE("that makes %u strength for attacking R", pays_for_attack(r, r->rival))
    CLAUSE("and every win score", true)
    CLAUSE("each attack uses %u strength, so store some while building power",
           r->a == attack_price(r, &r->now))
    CLAUSE("gaining %u strength, not %u, means fewer turns spent eating",
           now + r->a == after && now + r->b == otherwise)
    CLAUSE("it saves %u money",
           r->otherwise.players[r->me].money + r->a == r->after.players[r->me].money)
    CLAUSE("for later meals and weapons", moves_to_come(r, &r->after) > 0)
    CLAUSE("no other move is of any use now", do_other_moves_lose(r))
    CLAUSE("since every attack would lose", do_other_moves_lose(r))
    CLAUSE("this is the last week, so it is best to spend no wealth",
           moves_to_come(r, &r->after) == 0)
    CLAUSE("every %u score a point", r->a == r->rules->wealth_per_point)
    CLAUSE("it adds %u strength and spends no wealth, and the coach finds nothing better",
           now + r->a == after)
    return NOT_SAID;
}

static bool is_beyond_rival(const Reading *r) {
    return r->after.mobs[r->rival].power <= r->now.mobs[r->gang].power;
}

Verdict check_attack(Reading *r) {
    unsigned target = move_target(r->better);
    const Mob *mob = &r->now.mobs[target];
    bool wins = can_gain(r, &r->now, r->better);
    unsigned rivals_loss = (unsigned)(r->now.mobs[r->rival].power - r->after.mobs[r->rival].power);
    CLAUSE("that is a wipe-out, and win the game", r->after.mobs[r->rival].size == 0)
    CLAUSE("that wipes them out", r->after.mobs[target].size == 0)
    CLAUSE("it takes %u win to wipe them out",
           wins && r->a == mob->size && r->a <= moves_to_come(r, &r->now))
    CLAUSE("for %u point", r->a == (unsigned)mob->power + mob->land)
    CLAUSE("before R can", is_stopped(r, r->better))
    CLAUSE("and takes their %u wealth", r->a == mob->wealth)
    CLAUSE("and R cannot attack them next turn", is_stopped(r, r->better))
    CLAUSE("R then cannot attack them next turn", is_stopped(r, r->better))
    CLAUSE("M win the fight for %u point", wins && r->a == points_scored(r, &r->after))
    CLAUSE("M score %u point, and R lose %u power",
           r->a == points_scored(r, &r->after) && r->b == rivals_loss)
    CLAUSE("leaving R one member from a wipe-out", r->after.mobs[r->rival].size == 1)
    CLAUSE("leaving R too weak to beat @",
           is_beyond_rival(r) && r->now.mobs[r->rival].power > r->now.mobs[r->gang].power)
    CLAUSE("which will take R %u move to rebuild", r->a == rivals_loss)
    CLAUSE("R drop to %u power, too little to beat @",
           r->a == r->after.mobs[r->rival].power && is_beyond_rival(r))
    CLAUSE("M lose a member, but R cannot attack M next turn",
           !wins && (is_stopped(r, MOVE_ATTACK + r->me) || is_stopped(r, r->better)))
    CLAUSE("it lose a member, yet the coach finds nothing better", !wins)
    return NOT_SAID;
}

Verdict check_conquest(Reading *r) {
    unsigned points = points_scored(r, &r->after);
    bool pays = moves_to_come(r, &r->after) > 0;
    CLAUSE("it score %u point, not %u", r->a == points && r->b == points_scored(r, &r->otherwise))
    CLAUSE("and pays more", r->after.mobs[r->me].land > r->otherwise.mobs[r->me].land)
    CLAUSE("it score %u point", r->a == points)
    CLAUSE("and pays %u wealth a week", pays && r->a == points * r->rules->city_income)
    CLAUSE("it also pays %u wealth a week", pays && r->a == points * r->rules->city_income)
    CLAUSE("and R could take it next", is_stopped(r, r->better))
    CLAUSE("it leaves %u more wealth to spend",
           (int)r->a == wealth_paid(r, &r->otherwise) - wealth_paid(r, &r->after))
    return NOT_SAID;
}

static unsigned city_price(const Reading *r, const Position *position, unsigned player) {
    return r->now.city_values[r->city] * rates_of(r->rules, position, player)->city_price;
}

Verdict check_heist(Reading *r) {
    unsigned loot = (unsigned)-wealth_paid(r, &r->after);
    CLAUSE("M gain %u wealth that R lose", r->a == loot && r->better == MOVE_STEAL + r->rival)
    CLAUSE("M gain %u wealth", r->a == loot)
    CLAUSE("the %u wealth helps pay for $",
           r->a == loot && r->now.mobs[r->me].wealth < city_price(r, &r->now, r->me))
    CLAUSE("the %u wealth helps buy power to beat @",
           r->a == loot && r->now.mobs[r->me].power < power_to_beat_gang(r))
    CLAUSE("R can then no longer afford $",
           is_stopped(r, MOVE_CONQUER + r->city) &&
               r->after.mobs[r->rival].wealth < city_price(r, &r->after, r->rival))
    return NOT_SAID;
}

Verdict check_weapon(Reading *r) {
    const Rates *now = rates_of(r->rules, &r->now, r->me);
    const Rates *after = rates_of(r->rules, &r->after, r->me);
    CLAUSE("attack then cost %u strength, not %u",
           r->a == after->attack_strength && r->b == now->attack_strength)
    CLAUSE("heist then take up to %u, not %u",
           r->a == after->steal_amount && r->b == now->steal_amount)
    CLAUSE("cities then cost %u% less",
           r->a == 100 - (after->city_price * 100 + now->city_price - 1) / now->city_price)
    CLAUSE("finishing @ then takes %u strength, not %u",
           r->a == strength_to_wipe_out(r, &r->after) && r->b == strength_to_wipe_out(r, &r->now))
    CLAUSE("$ then costs %u, not %u",
           r->a == city_price(r, &r->after, r->me) && r->b == city_price(r, &r->now, r->me))
    CLAUSE("so $ costs only %u", r->a == city_price(r, &r->after, r->me))
    CLAUSE("so M can afford $ sooner", r->after.mobs[r->me].wealth < city_price(r, &r->now, r->me))
    CLAUSE("which helps M finish @", can_attack(r, r->gang, 1))
    CLAUSE("which pays once M can beat @", r->now.mobs[r->me].power < power_to_beat_gang(r))
    CLAUSE("and R cannot have it too", true)
    CLAUSE("it costs only money, which never score, and R cannot then have it",
           wealth_paid(r, &r->after) == 0)
    return NOT_SAID;
}
