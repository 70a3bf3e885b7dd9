#include "game/validate.h"

#include "game/legal.h"

static void crew_validate(const Mob *mob) {
    ASSERT(mob->size <= MAX_CREW);
    /* Each set of members is a subset of the next, and the last holds only members who exist. */
    ASSERT((mob->at_most[0] & ~mob->at_most[1]) == 0);
    ASSERT((mob->at_most[1] & ~mob->at_most[2]) == 0);
    ASSERT(mob->at_most[2] >> mob->size == 0);
    unsigned power = 0;
    for (unsigned member = 0; member < mob->size; member++) {
        power += member_power(mob, member);
    }
    ASSERT(mob->power == power);
}

/* A city has at most one owner, and a mob's land is the total value of its cities. */
static void cities_validate(const Rules *rules, const Position *position) {
    unsigned owned = 0;
    for (const Mob *mob = position->mobs; mob < position->mobs + rules->mob_count; mob++) {
        ASSERT((mob->cities & owned) == 0);
        owned |= mob->cities;
        unsigned land = 0;
        for (unsigned city = 0; city < rules->city_count; city++) {
            land += mob->cities >> city & 1 ? position->city_values[city] : 0;
        }
        ASSERT(mob->land == land);
    }
    ASSERT(owned >> rules->city_count == 0);
}

void position_validate(const Rules *rules, const Position *position) {
    ASSERT(rules->tables.last_ply == PLAYERS * rules->weeks); /* rules_prepare was called. */
    ASSERT(position->ply <= rules->tables.last_ply);
    for (unsigned mob = 0; mob < rules->mob_count; mob++) {
        crew_validate(&position->mobs[mob]);
    }
    cities_validate(rules, position);
    ASSERT((position->weapons[0] & position->weapons[1]) == 0);
    ASSERT((position->weapons[0] | position->weapons[1]) >> rules->weapon_count == 0);
    ASSERT(position->heat == MOVE_NONE || move_kind(position->heat) == ATTACK ||
           move_kind(position->heat) == STEAL);
    Position settled = *position;
    position_update_open(rules, &settled);
    ASSERT(position->open == settled.open);
}

void move_validate(const Rules *rules, const Position *position, Move move, unsigned mover) {
    ASSERT(mover == position_mover(position));
    ASSERT(move < MOVE_COUNT && moves_have(legal_moves(rules, position), move));
}
