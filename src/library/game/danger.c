#include "game/danger.h"

#include "game/play.h"

bool can_wipe_out_rival(const Rules *rules, const Position *position) {
    unsigned mover = position_mover(position);
    const Mob *rival = &position->mobs[mover ^ 1];
    return rival->size == 1 && attacker_wins(position->mobs[mover].power, rival->power) &&
           moves_have(legal_moves(rules, position), MOVE_ATTACK + (mover ^ 1));
}

MoveSet fatal_moves(const Rules *rules, const Position *position) {
    unsigned mover = position_mover(position);
    MoveSet fatal = 0;
    /* A mob loses at most one member in a move, so one with three survives this move and the
     * reply. */
    for (MoveSet moves = position->mobs[mover].size > 2 ? 0 : legal_moves(rules, position);
         moves;) {
        Move move = moves_take(&moves);
        Position next = *position;
        play_move(rules, &next, move);
        if (next.mobs[mover].size == 0 || can_wipe_out_rival(rules, &next)) {
            fatal |= move_bit(move);
        }
    }
    return fatal;
}

MoveSet avoidably_fatal_moves(const Rules *rules, const Position *position) {
    MoveSet fatal = fatal_moves(rules, position);
    return fatal == legal_moves(rules, position) ? 0 : fatal;
}
