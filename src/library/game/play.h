/* What each move does to a position. The functions are inline, as in legal.h, to keep search
 * fast. */
#pragma once

#include "game/legal.h"
#include "game/validate.h"

HOT_INLINE void add_strength(Player *player, uint32_t amount) {
    player->strength = (uint16_t)(player->strength + amount);
}

HOT_INLINE void spend_strength(Player *player, uint32_t amount) {
    player->strength = (uint16_t)(player->strength - amount);
}

HOT_INLINE void spend_money(Player *player, uint32_t amount) {
    player->money = (uint16_t)(player->money - amount);
}

/* Hands over all that a wiped-out mob had, and returns the value of its cities. */
HOT_INLINE unsigned hand_over_spoils(Position *position, unsigned winner, unsigned loser) {
    Mob *to = &position->mobs[winner];
    Mob *from = &position->mobs[loser];
    unsigned land = from->land;
    to->wealth += from->wealth;
    to->cities |= from->cities;
    to->land = (uint16_t)(to->land + land);
    *from = (Mob){0};
    position->open &= ~(move_bit(MOVE_ATTACK + loser) | move_bit(MOVE_STEAL + loser));
    return land;
}

/* Returns whether the fight ended the game. */
HOT_INLINE bool play_fight(Position *position, unsigned attacker, unsigned target) {
    bool won = attacker_wins(position->mobs[attacker].power, position->mobs[target].power);
    unsigned winner = won ? attacker : target;
    unsigned loser = won ? target : attacker;
    unsigned points = mob_lose_last(&position->mobs[loser]);
    bool wiped_out = position->mobs[loser].size == 0;
    if (wiped_out) {
        points += hand_over_spoils(position, winner, loser);
    }
    if (winner < PLAYERS) {
        position->players[winner].score += points;
    }
    return wiped_out && loser < PLAYERS;
}

HOT_INLINE void play_heist(Position *position, unsigned thief, unsigned target, uint32_t value) {
    uint32_t takings = heist_takings(value, position->mobs[target].wealth);
    position->mobs[target].wealth -= takings;
    position->mobs[thief].wealth += takings;
    if (position->mobs[target].wealth == 0 && target >= PLAYERS) {
        position->open &= ~move_bit(MOVE_STEAL + target);
    }
}

HOT_INLINE void play_payday(const Rules *rules, Position *position, unsigned mover) {
    position->mobs[mover].wealth += mob_income(rules, &position->mobs[mover]);
    position->players[mover].money = (uint16_t)(position->players[mover].money + rules->wage);
    if (RARELY(position->ply == rules->tables.last_ply)) {
        for (unsigned player = 0; player < PLAYERS; player++) {
            position->players[player].score += wealth_bonus(rules, &position->mobs[player]);
        }
        position->open = 0;
    }
}

/* Plays a legal move. `mover` is position_mover(position), as in legal_moves_for. */
HOT_INLINE void play_move_for(const Rules *rules, Position *position, Move move, unsigned mover) {
    VALIDATE(move_validate(rules, position, move, mover));
    Mob *mob = &position->mobs[mover];
    Player *player = &position->players[mover];
    position->ply++;
    position->heat = MOVE_NONE;
    if (move == MOVE_RECRUIT) {
        mob->wealth -= recruit_cost(rules, mob);
        mob_add_member(mob, power_of_role(UB_ASSOCIATE));
    } else if (move < MOVE_ATTACK) {
        unsigned power = member_power(mob, move - MOVE_PROMOTE);
        mob->wealth -= promote_cost(rules, power);
        mob_promote(mob, move - MOVE_PROMOTE, power);
    } else if (move < MOVE_STEAL) {
        spend_strength(player, rates_of(rules, position, mover)->attack_strength);
        position->heat = (uint16_t)move;
        if (play_fight(position, mover, move - MOVE_ATTACK)) {
            position->open = 0;
            return;
        }
    } else if (move < MOVE_CONQUER) {
        spend_strength(player, rules->steal_strength);
        position->heat = (uint16_t)move;
        play_heist(position, mover, move - MOVE_STEAL,
                   rates_of(rules, position, mover)->steal_amount);
    } else if (move < MOVE_EAT) {
        unsigned value = position->city_values[move - MOVE_CONQUER];
        spend_strength(player, rules->conquer_strength);
        mob->wealth -= city_cost(rates_of(rules, position, mover), value);
        player->score += value;
        position_give_city(position, mover, move - MOVE_CONQUER);
        position->open ^= move_bit(move);
    } else if (move < MOVE_BUY) {
        spend_money(player, rules->dishes[move - MOVE_EAT].price);
        add_strength(player, rules->tables.dish_strength[move - MOVE_EAT]);
    } else if (move < MOVE_REST) {
        spend_money(player, rules->weapons[move - MOVE_BUY].price);
        position->weapons[mover] |= (uint8_t)(1U << (move - MOVE_BUY));
        position->open ^= move_bit(move);
    } else {
        add_strength(player, rules->rest_strength);
    }
    play_payday(rules, position, mover);
}

HOT_INLINE void play_move(const Rules *rules, Position *position, Move move) {
    play_move_for(rules, position, move, position_mover(position));
}

/* Sets `next` to the position after a legal move. It is the quickest way for a search. */
HOT_INLINE void play_into(const Rules *rules, const Position *position, Move move, Position *next) {
    QUICK_COPY(next, position);
    play_move(rules, next, move);
}
