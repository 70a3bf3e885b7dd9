#include "game/offer.h"

#include "game/legal.h"

static Obstacle crew_obstacle(const Rules *rules, const Position *position, Move move) {
    const Mob *mob = &position->mobs[position_mover(position)];
    unsigned member = move_target(move);
    if (move_kind(move) == RECRUIT) {
        return mob->size >= rules->crew_limit ? OBSTACLE_CREW_FULL : OBSTACLE_NONE;
    }
    return member >= mob->size                          ? OBSTACLE_NO_SUCH_MEMBER
           : member_power(mob, member) == HIGHEST_POWER ? OBSTACLE_TOP_RANK
                                                        : OBSTACLE_NONE;
}

static Obstacle job_obstacle(const Rules *rules, const Position *position, MoveKind job,
                             unsigned target) {
    if (target == position_mover(position)) {
        return OBSTACLE_OWN_MOB;
    }
    if (position->mobs[target].size == 0) {
        return OBSTACLE_WIPED_OUT;
    }
    if (position_is_hot(rules, position, target, job)) {
        return OBSTACLE_HOT;
    }
    return job == STEAL && position->mobs[target].wealth == 0 ? OBSTACLE_NOTHING_TO_STEAL
                                                              : OBSTACLE_NONE;
}

static Obstacle failed_condition(const Rules *rules, const Position *position, Move move) {
    bool is_gone = !moves_have(position->open, move);
    bool is_full = position->players[position_mover(position)].strength >= rules->hunger_limit;
    switch (move_kind(move)) {
    case RECRUIT:
    case PROMOTE:
        return crew_obstacle(rules, position, move);
    case ATTACK:
    case STEAL:
        return job_obstacle(rules, position, move_kind(move), move_target(move));
    case CONQUER:
        return is_gone ? OBSTACLE_CITY_OWNED : OBSTACLE_NONE;
    case EAT:
        return is_full ? OBSTACLE_NOT_HUNGRY : OBSTACLE_NONE;
    case BUY:
        return is_gone ? OBSTACLE_SOLD : OBSTACLE_NONE;
    case REST:
        break;
    }
    return OBSTACLE_NONE;
}

/* legal_moves decides what is legal. This function only finds the reason why a move is not. */
Obstacle move_obstacle(const Rules *rules, const Position *position, Move move) {
    if (moves_have(legal_moves(rules, position), move)) {
        return OBSTACLE_NONE;
    }
    if (position_is_over(position)) {
        return OBSTACLE_GAME_OVER;
    }
    Obstacle condition = failed_condition(rules, position, move);
    return condition == OBSTACLE_NONE ? OBSTACLE_CANNOT_PAY : condition;
}

Offer move_offer(const Rules *rules, const Position *position, Move move) {
    bool changes_crew = move_kind(move) == RECRUIT || move_kind(move) == PROMOTE;
    Offer offer = {.move = move,
                   .obstacle = move_obstacle(rules, position, move),
                   .has_price =
                       !changes_crew || crew_obstacle(rules, position, move) == OBSTACLE_NONE};
    if (offer.has_price) {
        offer.cost = move_cost(rules, position, move);
    }
    if (offer_is_legal(&offer)) {
        offer.outcome = move_outcome(rules, position, move);
    }
    return offer;
}
