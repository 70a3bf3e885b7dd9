/* A scenario's `menu` and `weapons`. An item with a standard name starts from the standard values.
 */
#pragma once

#include "scenario/values.h"

/* `rules` must hold the standard dishes and weapons on entry. Read the scenario's "rules" first,
 * since a weapon's default amount depends on them. */
void read_menu(Problems *problems, const Field *menu, Rules *rules);
void read_weapons(Problems *problems, const Field *weapons, Rules *rules);
