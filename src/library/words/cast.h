/* Names and ages. They follow from the deal through a generator of their own, and never affect
 * play. No two people or cities in a game share a name. */
#pragma once

#include "game/rules.h"
#include "support/random.h"

enum { NICKNAME_COUNT = 64 };

typedef struct {
    const char *mob_names[MAX_MOBS];
    const char *city_names[MAX_CITIES];
    Person bosses[MAX_MOBS];
    const char *nicknames[NICKNAME_COUNT];
    unsigned people_named;
    Random random;
    const FixedSetup *setup; /* Or null. */
} Cast;

void cast_start(Cast *cast, uint32_t deal);
Person cast_next_person(Cast *cast);

/* Takes the names of a fixed set-up, which it borrows. */
void cast_adopt(Cast *cast, const FixedSetup *setup);

/* Takes the names of any dealt gangs that have one, which it borrows. */
void cast_name_gangs(Cast *cast, const Rules *rules);

/* Who stands in that place of a mob when the table is opened. */
Person cast_first_member(Cast *cast, unsigned mob, unsigned member);
