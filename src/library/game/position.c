#include "game/position.h"

#include "support/span.h"

_Static_assert(sizeof(Position) == MAX_MOBS * 16 + MAX_CITIES + PLAYERS * 8 + 16,
               "padding would break comparing and hashing by bytes");

int position_city_owner(const Position *position, unsigned city) {
    for (int mob = 0; mob < MAX_MOBS; mob++) {
        if (position->mobs[mob].cities >> city & 1) {
            return mob;
        }
    }
    return NOBODY;
}

void position_update_open(const Rules *rules, Position *position) {
    MoveSet gone = (MoveSet)(position->weapons[0] | position->weapons[1]) << MOVE_BUY;
    for (unsigned i = 0; i < rules->mob_count; i++) {
        const Mob *mob = &position->mobs[i];
        gone |= (MoveSet)mob->cities << MOVE_CONQUER;
        if (mob->size == 0) {
            gone |= move_bit(MOVE_ATTACK + i);
        }
        /* Only gangs are handled here. A player's wealth changes with every move, so
         * legal_moves_for checks whether the rival has any to steal. */
        if (i >= PLAYERS && mob->wealth == 0) {
            gone |= move_bit(MOVE_STEAL + i);
        }
    }
    bool over = position_has_wipe_out(position) || position->ply == rules->tables.last_ply;
    position->open = over ? 0 : rules->tables.all_moves & ~gone;
}

bool position_is_hot(const Rules *rules, const Position *position, unsigned mob, MoveKind job) {
    unsigned mover = position_mover(position);
    MoveSet allowed = rules->tables.by_heat[mover][position->heat];
    return !position_is_over(position) && mob != mover && position->mobs[mob].size > 0 &&
           !moves_have(allowed, first_move_of(job) + mob);
}

char letter_of_power(unsigned power) {
    return role_name(role_of_power(power))[0];
}

unsigned power_of_letter(char letter) {
    for (unsigned power = LOWEST_POWER; power <= HIGHEST_POWER; power++) {
        if (ascii_lower(letter) == ascii_lower(letter_of_power(power))) {
            return power;
        }
    }
    return 0;
}
