/* A scenario's `menu` and `weapons`. An item with a standard name starts from the standard values.
 */
#pragma once

#include "scenario/values.h"

/* The rules hold the standard ones. A weapon's usual amount follows the numbers, so read those
 * first. */
void read_menu(Problems *problems, const Field *menu, Rules *rules);
void read_weapons(Problems *problems, const Field *weapons, Rules *rules);
