/* The legal moves with their costs and outcomes, numbered from 1 in the order of the rules. */
#pragma once

#include "words/table.h"

/* A move a line, in full words. */
void write_move_list(const Table *table, Text *text);

typedef enum {
    MENU_ROOMY,  /* Two moves a line, abbreviated. */
    MENU_PACKED, /* Moves of one kind share a line, which gives their common facts once. */
    MENU_TIGHT,  /* The same, and weapons show only their price. */
    MENU_GRID,   /* Four moves a line, with one fact each. */
} Density;

void write_move_menu(const Table *table, Density density, Text *text);
