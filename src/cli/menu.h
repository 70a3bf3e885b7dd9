/* The legal moves with their costs and outcomes, numbered from 1 in the order of the rules. */
#pragma once

#include "game/table.h"

/* A move a line, in full words. */
void write_move_list(const Table *table, Text *text);

/* Two moves a line, abbreviated. If `crowded`, recruiting and promotions go four to a line. */
void write_move_menu(const Table *table, bool crowded, Text *text);

/* Four moves a line with one fact each, for a scenario with too many for the menu. */
void write_move_grid(const Table *table, Text *text);
