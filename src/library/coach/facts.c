#include "coach/facts.h"

#include "game/legal.h"
#include "game/offer.h"
#include "support/amount.h"
#include "words/offer.h"
#include "words/targets.h"

bool say_lost_fight(Argument *argument, const Branch *branch) {
    const Outcome *outcome = &branch->outcome;
    const Mob *mobs = argument->table->position.mobs;
    if (!is_lost_fight(outcome)) {
        return false;
    }
    say(argument, "%s loses the fight, %u power against %u, and gives up %s", branch->name,
        mobs[outcome->mover].power, mobs[outcome->target].power,
        next_to_fall(argument->table, outcome->mover));
    if (outcome->wiped_out) {
        text_addf(argument->text, ", the last member, which wipes out %s",
                  WHOM(argument, outcome->mover));
    } else if (outcome->target < PLAYERS) {
        unsigned points = outcome->points[outcome->target];
        text_addf(argument->text, ", so %s score %u point%s", WHO(argument, outcome->target),
                  points, plural(points));
    }
    text_add(argument->text, ".");
    return true;
}

static bool wins_game(const Outcome *outcome) {
    return outcome->won && position_has_wipe_out(&outcome->after);
}

bool say_winning_blow(Argument *argument) {
    return wins_game(&argument->better.outcome) &&
           say(argument, "%s wipes out %s and wins the game at once.", argument->better.name,
               WHOM(argument, argument->mover ^ 1));
}

static uint32_t points_of(const Outcome *outcome) {
    return outcome->points[outcome->mover];
}

static uint32_t heist_of(const Outcome *outcome) {
    return outcome->kind == STEAL ? outcome->loot : 0;
}

static void write_takings(const Outcome *outcome, Text *text) {
    if (outcome->kind == STEAL) {
        text_addf(text, "%s wealth", AMOUNT(outcome->loot));
    } else {
        text_addf(text, "%u point%s", points_of(outcome), plural(points_of(outcome)));
    }
}

static bool is_gone(const Offer *reply) {
    return reply->obstacle == OBSTACLE_CITY_OWNED || reply->obstacle == OBSTACLE_SOLD ||
           reply->obstacle == OBSTACLE_WIPED_OUT;
}

/* Why the rival cannot usefully make a reply whose target still exists, or null if they can. */
static const char *why_not_playable(const Offer *reply) {
    switch (reply->obstacle) {
    case OBSTACLE_NONE:
        return offer_loses_fight(reply) ? "that attack would lose" : NULL;
    case OBSTACLE_HOT:
        return "the heat prevents it";
    case OBSTACLE_NOTHING_TO_STEAL:
        return "there is nothing to steal";
    case OBSTACLE_CANNOT_PAY:
        return "it costs too much";
    case OBSTACLE_GAME_OVER:
    case OBSTACLE_CREW_FULL:
    case OBSTACLE_NO_SUCH_MEMBER:
    case OBSTACLE_TOP_RANK:
    case OBSTACLE_OWN_MOB:
    case OBSTACLE_WIPED_OUT:
    case OBSTACLE_CITY_OWNED:
    case OBSTACLE_NOT_HUNGRY:
    case OBSTACLE_SOLD:
        break;
    }
    return NULL;
}

static bool is_threat(const Offer *reply) {
    const Outcome *outcome = &reply->outcome;
    return offer_is_legal(reply) &&
           (points_of(outcome) > 0 || heist_of(outcome) > 0 || outcome->kind == BUY);
}

static bool gains_less(const Offer *reply, const Offer *than) {
    return offer_is_legal(reply) && !wins_game(&reply->outcome) &&
           points_of(&reply->outcome) + heist_of(&reply->outcome) <
               points_of(&than->outcome) + heist_of(&than->outcome);
}

static void write_denial(const Argument *argument, const Offer *denied) {
    const char *better = argument->better.name;
    Text *text = argument->text;
    if (is_gone(denied)) {
        text_addf(text, "; %s gets there first", better);
    } else if (why_not_playable(denied)) {
        text_addf(text, "; after %s %s", better, why_not_playable(denied));
    } else {
        text_addf(text, "; after %s that gains only ", better);
        write_takings(&denied->outcome, text);
    }
    text_add(text, ".");
}

bool say_threat(Argument *argument, Move reply) {
    Offer allowed = move_offer(argument->rules, &argument->worse.outcome.after, reply);
    Offer denied = move_offer(argument->rules, &argument->better.outcome.after, reply);
    Text *text = argument->text;
    if (argument->threat != MOVE_NONE || !is_threat(&allowed) ||
        !(is_gone(&denied) || why_not_playable(&denied) || gains_less(&denied, &allowed))) {
        return false;
    }
    argument->threat = reply;
    say(argument, "%s lets %s ", argument->worse.name, WHO(argument, argument->mover ^ 1));
    write_action(argument, reply);
    if (wins_game(&allowed.outcome)) {
        text_add(text, " and win the game by a wipe-out");
    } else if (allowed.outcome.kind != BUY) {
        text_add(text, " for ");
        write_takings(&allowed.outcome, text);
    }
    write_denial(argument, &denied);
    return true;
}

bool say_gain(Argument *argument) {
    const Outcome *better = &argument->better.outcome;
    const Outcome *worse = &argument->worse.outcome;
    Text *text = argument->text;
    if (better->kind == BUY && better->benefit.helps) {
        say(argument, "%s takes the only one in town, and with it ", argument->better.name);
        write_benefit(better->benefit, text);
    } else if (points_of(better) > points_of(worse) || heist_of(better) > heist_of(worse)) {
        say(argument, "%s gains ", argument->better.name);
        write_takings(better, text);
        text_add(text, " at once");
        if (better->kind == CONQUER &&
            weeks_left(argument->rules, &argument->table->position) > 1 &&
            argument->rules->city_income > 0) {
            text_addf(text, " and %s wealth a week",
                      AMOUNT(points_of(better) * argument->rules->city_income));
        }
        if (better->kind == worse->kind && points_of(worse) + heist_of(worse) > 0) {
            text_addf(text, ", and %s only ", argument->worse.name);
            write_takings(worse, text);
        }
    } else {
        return false;
    }
    text_add(text, ".");
    return true;
}

static uint32_t held_after(const Branch *branch, Topic topic) {
    const Mob *mob = &branch->outcome.after.mobs[branch->outcome.mover];
    const Player *player = &branch->outcome.after.players[branch->outcome.mover];
    return topic == TOPIC_POWER    ? mob->power
           : topic == TOPIC_WEALTH ? mob->wealth
           : topic == TOPIC_MONEY  ? player->money
                                   : player->strength;
}

/* Starts a sentence that compares how much of `topic` each move leaves. It does so only if the
 * worse move leaves less than the better one, and less than `needed`. */
static bool say_shortage(Argument *argument, Topic topic, uint32_t needed) {
    uint32_t less = held_after(&argument->worse, topic);
    uint32_t more = held_after(&argument->better, topic);
    return less < more && less < needed &&
           say(argument, "%s have %s %s after %s and %s after %s", WHO(argument, argument->mover),
               AMOUNT(less), topic_name(topic), argument->worse.name, AMOUNT(more),
               argument->better.name);
}

static bool say_need(Argument *argument, Topic topic, const char *purpose, const char *object,
                     uint32_t needed) {
    if (!say_shortage(argument, topic, needed)) {
        return false;
    }
    text_addf(argument->text, ", and it takes %s to %s%s.", AMOUNT(needed), purpose, object);
    return true;
}

/* Whether a mob is alive, with the same size and power, after both moves. Otherwise "it takes N to
 * beat them" would be true after only one of them. */
static bool is_same_after_both(const Argument *argument, unsigned mob) {
    const Mob *left = &argument->worse.outcome.after.mobs[mob];
    const Mob *right = &argument->better.outcome.after.mobs[mob];
    return left->size > 0 && left->size == right->size && left->power == right->power;
}

bool say_power_to_beat(Argument *argument, unsigned mob) {
    return is_same_after_both(argument, mob) &&
           say_need(argument, TOPIC_POWER, "beat ", WHOM(argument, mob),
                    argument->worse.outcome.after.mobs[mob].power + 1U);
}

bool say_power_to_hold(Argument *argument) {
    unsigned rival = argument->mover ^ 1;
    return is_same_after_both(argument, rival) &&
           say_need(argument, TOPIC_POWER, "hold off ", WHOM(argument, rival),
                    argument->worse.outcome.after.mobs[rival].power);
}

bool say_strength_to_finish(Argument *argument, unsigned mob) {
    WipeOut worse =
        wipe_out_plan(argument->rules, &argument->worse.outcome.after, argument->mover, mob);
    WipeOut better =
        wipe_out_plan(argument->rules, &argument->better.outcome.after, argument->mover, mob);
    return is_same_after_both(argument, mob) && worse.strength == better.strength &&
           say_need(argument, TOPIC_STRENGTH, "wipe out ", WHOM(argument, mob), worse.strength);
}

/* The offer for a move as if it were the mover's turn again, with no heat. */
static Offer offer_next_week(const Argument *argument, const Branch *branch, Move move) {
    Position position = branch->outcome.after;
    position.ply++;
    position.heat = MOVE_NONE;
    return move_offer(argument->rules, &position, move);
}

static bool say_price_of(Argument *argument, Move move) {
    const Table *table = argument->table;
    Offer worse = offer_next_week(argument, &argument->worse, move);
    Offer better = offer_next_week(argument, &argument->better, move);
    bool has_name = move_kind(move) != PROMOTE || target_on_board(table, move);
    if (!has_name || !offer_is_legal(&better) || worse.obstacle != OBSTACLE_CANNOT_PAY) {
        return false;
    }
    const uint32_t prices[][2] = {[TOPIC_WEALTH] = {worse.cost.wealth, better.cost.wealth},
                                  [TOPIC_MONEY] = {worse.cost.money, better.cost.money},
                                  [TOPIC_STRENGTH] = {worse.cost.strength, better.cost.strength}};
    for (Topic topic = TOPIC_WEALTH; topic <= TOPIC_STRENGTH; topic++) {
        if (prices[topic][0] == prices[topic][1] &&
            say_need(argument, topic, LABEL(table, move), "", prices[topic][0])) {
            return true;
        }
    }
    return false;
}

bool say_price(Argument *argument, MoveSet among) {
    enum { WEEKS_AHEAD = 3 };
    const Line *line = &argument->better.line;
    for (unsigned i = PLAYERS; i < line->length && i <= WEEKS_AHEAD * PLAYERS; i += PLAYERS) {
        if (moves_have(among, line->moves[i]) && say_price_of(argument, line->moves[i])) {
            return true;
        }
    }
    return false;
}

bool say_bonus(Argument *argument) {
    uint32_t step = argument->rules->wealth_per_point;
    if (!say_shortage(argument, TOPIC_WEALTH,
                      held_after(&argument->better, TOPIC_WEALTH) / step * step)) {
        return false;
    }
    text_addf(argument->text, ", and every full %s scores a point at the end.", AMOUNT(step));
    return true;
}

bool say_more_left(Argument *argument) {
    static const Topic topics[] = {TOPIC_POWER, TOPIC_STRENGTH, TOPIC_WEALTH, TOPIC_MONEY};
    for (size_t i = 0; i < sizeof topics / sizeof *topics; i++) {
        if (say_shortage(argument, topics[i], UINT32_MAX)) {
            text_add(argument->text, ".");
            return true;
        }
    }
    return false;
}
