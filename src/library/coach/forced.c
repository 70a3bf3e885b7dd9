#include "coach/forced.h"

#include "coach/results.h"

enum {
    POSITIONS_PER_PROOF = 200000,
    SPARE_WEEKS_TO_FORCE = 2, /* Weeks to look ahead, on top of one for each member of the mob. */
    SPARE_WEEKS_TO_RACE = 4,
};

static Proof prove_in(const Argument *argument, const Branch *branch, Goal goal) {
    prover_allow(argument->prover, POSITIONS_PER_PROOF);
    return prove(argument->prover, &branch->outcome.after, &goal);
}

bool say_forced_result(Argument *argument) {
    MoveSet better = move_bit(argument->better.line.moves[0]);
    MoveSet both = better | move_bit(argument->worse.line.moves[0]);
    MoveSet wins = 0;
    return prove_wins(argument->coach, &argument->table->position, both, &wins) && wins == better &&
           both != better &&
           say(argument, "with best play by both sides, %s wins the game and %s loses it.",
               argument->better.name, argument->worse.name);
}

/* The first week by which a goal is not ruled out, and whether it is proved by then. */
typedef struct {
    unsigned week;
    bool proved;
} Soonest;

static Soonest soonest(const Argument *argument, const Branch *branch, Goal goal,
                       unsigned spare_weeks) {
    const Position *position = &argument->table->position;
    unsigned last = position_week(position) + position->mobs[goal.mob].size + spare_weeks;
    for (goal.week = position_week(position);
         goal.week <= last && goal.week <= argument->rules->weeks; goal.week++) {
        Proof proof = prove_in(argument, branch, goal);
        if (proof != DISPROVED) {
            return (Soonest){goal.week, proof == PROVED};
        }
    }
    return (Soonest){goal.week, false};
}

static bool survives_both(const Argument *argument, unsigned mob) {
    const Position *better = &argument->better.outcome.after;
    const Position *worse = &argument->worse.outcome.after;
    return better->mobs[mob].size > 0 && worse->mobs[mob].size > 0 && !position_is_over(better) &&
           !position_is_over(worse);
}

/* The move that is better for `player` if `suits` is true, and otherwise the other move. The
 * mover's better move is the rival's worse one. */
static const Branch *branch_for(const Argument *argument, unsigned player, bool suits) {
    return (player == argument->mover) == suits ? &argument->better : &argument->worse;
}

bool say_forced_wipe_out(Argument *argument, unsigned player, unsigned mob) {
    const Branch *allows = branch_for(argument, player, true);
    const Branch *denies = branch_for(argument, player, false);
    Goal goal = {.kind = GOAL_WIPE_OUT, .player = player, .mob = mob};
    if (!survives_both(argument, mob)) {
        return false;
    }
    Soonest forced = soonest(argument, allows, goal, SPARE_WEEKS_TO_FORCE);
    goal.week = forced.week;
    return forced.proved && prove_in(argument, denies, goal) == DISPROVED &&
           say(argument,
               "after %s nothing can stop %s from wiping out %s by week %u; after %s that cannot "
               "be forced%s.",
               allows->name, WHO(argument, player), WHOM(argument, mob), forced.week, denies->name,
               forced.week < argument->rules->weeks ? " as soon" : "");
}

static Soonest left_alone(const Argument *argument, const Branch *branch, unsigned player,
                          unsigned gang) {
    Goal goal = {.kind = GOAL_WIPE_OUT, .player = player, .mob = gang, .unopposed = true};
    return soonest(argument, branch, goal, SPARE_WEEKS_TO_RACE);
}

/* Adds that the other player could wipe out the gang first, if the delay lets them. */
static void say_overtaking(Argument *argument, const Branch *branch, unsigned player, unsigned gang,
                           Soonest delayed) {
    Soonest other = left_alone(argument, branch, player ^ 1, gang);
    if (!other.proved || other.week * PLAYERS + (player ^ 1) > delayed.week * PLAYERS + player) {
        return;
    }
    unsigned lead = delayed.week - other.week;
    say(argument, "after %s, %s could do it in week %u", branch->name, WHO(argument, player ^ 1),
        other.week);
    if (delayed.proved && lead > 0) {
        text_addf(argument->text, ", and so lead that race by %u week%s", lead, plural(lead));
    } else {
        text_add(argument->text, ", and so lead that race");
    }
    text_add(argument->text, ".");
}

static bool say_delay(Argument *argument, unsigned player, unsigned gang) {
    const Branch *quick = branch_for(argument, player, true);
    const Branch *slow = branch_for(argument, player, false);
    Soonest early = left_alone(argument, quick, player, gang);
    Soonest late = early.proved ? left_alone(argument, slow, player, gang) : early;
    if (late.week <= early.week) {
        return false;
    }
    /* If the other player is well ahead after both moves, the delay does not matter. */
    Soonest other = left_alone(argument, quick, player ^ 1, gang);
    if (other.proved && other.week + 1 < early.week) {
        return false;
    }
    say(argument, "if nobody interferes, %s can wipe out %s in week %u after %s, but after %s ",
        WHO(argument, player), WHOM(argument, gang), early.week, quick->name, slow->name);
    if (late.week > argument->rules->weeks) {
        text_add(argument->text, "not before the game ends.");
    } else {
        text_addf(argument->text, "not before week %u.", late.week);
    }
    say_overtaking(argument, slow, player, gang, late);
    return true;
}

bool say_race(Argument *argument, unsigned gang) {
    return survives_both(argument, gang) && (say_delay(argument, argument->mover, gang) ||
                                             say_delay(argument, argument->mover ^ 1, gang));
}
