/* Claims about the two moves themselves, and the positions right after them. */
#pragma once

#include "coach/argument.h"

/* That a move is an attack which loses, and what that costs. */
bool say_lost_fight(Argument *argument, const Branch *branch);

/* That the better move wins the game on the spot. */
bool say_winning_blow(Argument *argument);

/* That the rival can make this reply after the worse move, and after the better one cannot, or
 * gains less by it. */
bool say_threat(Argument *argument, Move reply);

/* What the better move gains at once, if the worse one gains less of it. */
bool say_gain(Argument *argument);

/* That the better move comes nearer to the power that beats a mob, or holds off the rival; or to
 * the strength that wipes a mob out. */
bool say_power_to_beat(Argument *argument, unsigned mob);
bool say_power_to_hold(Argument *argument);
bool say_strength_to_finish(Argument *argument, unsigned mob);

/* That only the better move leaves enough to pay for one of the next moves in its line, among
 * those given. */
bool say_price(Argument *argument, MoveSet among);

/* That the better move leaves a greater bonus for wealth; or more of anything. */
bool say_bonus(Argument *argument);
bool say_more_left(Argument *argument);
