/* Claims about the two moves themselves, and the positions right after them. */
#pragma once

#include "coach/argument.h"

/* Says that a move is an attack which loses, and what that costs. */
bool say_lost_fight(Argument *argument, const Branch *branch);

/* Says that the better move wins the game at once. */
bool say_winning_blow(Argument *argument);

/* Says that the worse move allows the rival this reply, while the better move prevents it or makes
 * it gain less. */
bool say_threat(Argument *argument, Move reply);

/* Says what the better move gains at once, if that is more than the worse move gains. */
bool say_gain(Argument *argument);

/* These say that the worse move leaves too little, and the better move more, of: the power to beat
 * a mob, the power to hold off the rival, and the strength to wipe a mob out. */
bool say_power_to_beat(Argument *argument, unsigned mob);
bool say_power_to_hold(Argument *argument);
bool say_strength_to_finish(Argument *argument, unsigned mob);

/* Says that only the better move leaves enough to pay for a move that follows in its line. Only
 * moves in `among` are considered. */
bool say_price(Argument *argument, MoveSet among);

/* say_bonus says that the better move leaves a greater wealth bonus. say_more_left is the last
 * resort: it says that it leaves more power, strength, wealth or money. */
bool say_bonus(Argument *argument);
bool say_more_left(Argument *argument);
