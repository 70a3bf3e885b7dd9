/* Chooses which claims to make about two moves. Many are true, so it first finds what is at stake
 * in the two likely lines, and prefers the claims about that. */
#include "coach/reason.h"

#include "coach/facts.h"
#include "coach/forced.h"
#include "coach/likely.h"
#include "game/danger.h"

#include <stdlib.h>

enum { MAX_CLAIMS = 3, WEEKS_FOR_THE_BONUS = 4 };

static Move likely_reply(const Argument *argument) {
    return argument->worse.line.length > 1 ? argument->worse.line.moves[1] : MOVE_REST;
}

/* Explains a win or loss by wipe-out. If it returns true, nothing else needs saying. */
static bool explain_wipe_out(Argument *argument) {
    unsigned mover = argument->mover;
    const Position *worse = &argument->worse.outcome.after;
    if (say_winning_blow(argument) || worse->mobs[mover].size == 0) {
        return true;
    }
    if ((can_wipe_out_rival(argument->rules, worse) && say_threat(argument, MOVE_ATTACK + mover)) ||
        say_forced_wipe_out(argument, mover ^ 1, mover)) {
        say_power_to_hold(argument);
        return true;
    }
    return say_forced_wipe_out(argument, mover, mover ^ 1);
}

/* If the better move is an attack that loses, says so, and names the rival's attack that it
 * blocks for a move. */
static void explain_sacrifice(Argument *argument) {
    if (say_lost_fight(argument, &argument->better) &&
        !say_threat(argument, argument->better.line.moves[0])) {
        say_threat(argument, MOVE_ATTACK + argument->mover);
    }
}

static bool say_means_to_beat(Argument *argument, unsigned mob) {
    return say_power_to_beat(argument, mob) || say_strength_to_finish(argument, mob);
}

static bool explain_gang(Argument *argument, unsigned gang) {
    unsigned mover = argument->mover;
    MoveSet means = moves_of_kind(RECRUIT) | moves_of_kind(PROMOTE) | moves_of_kind(EAT) |
                    move_bit(MOVE_ATTACK + gang);
    bool has_cause = say_means_to_beat(argument, gang) ||
                     say_threat(argument, MOVE_ATTACK + gang) || say_price(argument, means);
    return say_race(argument, gang) || say_forced_wipe_out(argument, mover, gang) ||
           say_forced_wipe_out(argument, mover ^ 1, gang) || has_cause;
}

/* `stake` is a move that one of the two likely lines allows and the other does not. */
static bool explain_stake(Argument *argument, Move stake) {
    unsigned target = move_target(stake);
    if (move_kind(stake) != ATTACK) {
        return say_threat(argument, stake) ||
               (stake == argument->better.line.moves[0] && say_gain(argument));
    }
    if (target == argument->mover) {
        bool is_weaker = say_power_to_hold(argument);
        return say_threat(argument, stake) || is_weaker;
    }
    return target < PLAYERS ? say_means_to_beat(argument, target) : explain_gang(argument, target);
}

/* The fallback when no claim explains what is at stake. Returns whether it said that the better
 * move gains something at once. */
static bool explain_plainly(Argument *argument) {
    bool is_late = weeks_left(argument->rules, &argument->table->position) <= WEEKS_FOR_THE_BONUS;
    bool gains = say_gain(argument);
    bool pays = say_threat(argument, likely_reply(argument)) ||
                (!gains && say_price(argument, ~(MoveSet)0)) || (is_late && say_bonus(argument));
    if (!gains && !pays) {
        say_more_left(argument);
    }
    return gains;
}

static void argue(Argument *argument) {
    say_lost_fight(argument, &argument->worse);
    explain_sacrifice(argument);
    if (explain_wipe_out(argument)) {
        return;
    }
    Stakes stakes = stakes_of(argument);
    unsigned explained = 0;
    while (explained < stakes.count && !explain_stake(argument, stakes.moves[explained])) {
        explained++;
    }
    bool is_plain = explained == stakes.count;
    bool gains = is_plain && explain_plainly(argument);
    Move stake = stakes.count == 0 ? MOVE_NONE : stakes.moves[is_plain ? 0 : explained];
    say_forced_result(argument);
    /* If an immediate gain was stated, an unproved claim is added only if it is about an attack. */
    if (stake != MOVE_NONE && argument->claims < MAX_CLAIMS &&
        (!gains || move_kind(stake) == ATTACK)) {
        say_likely(argument, stake);
    }
    if (argument->claims == 0) {
        say(argument, "the search prefers %s to %s, for no reason that shows in the next weeks.",
            argument->better.name, argument->worse.name);
    }
}

Move write_reason(const Coach *coach, const Table *table, const Line *better, const Line *worse,
                  int reader, Text *text) {
    Argument argument = {.table = table,
                         .rules = table->rules,
                         .mover = position_mover(&table->position),
                         .reader = reader,
                         .better = branch_of(table, better),
                         .worse = branch_of(table, worse),
                         .coach = coach,
                         .prover = prover_new(table->rules),
                         .text = text,
                         .threat = MOVE_NONE};
    if (argument.prover) {
        argue(&argument);
    } else {
        text_fail(text, UB_NO_MEMORY);
    }
    free(argument.prover);
    return argument.threat;
}

Comparison compare_moves(const Coach *coach, const Table *table, const Line *better,
                         const Line *worse, int reader, Text *text) {
    Comparison comparison = {likely_line(coach, &table->position, better),
                             likely_line(coach, &table->position, worse), MOVE_NONE};
    comparison.threat =
        write_reason(coach, table, &comparison.better, &comparison.worse, reader, text);
    return comparison;
}
