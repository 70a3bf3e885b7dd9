/* The cast of a game: the names of its mobs, cities and people, and the people's ages. They come
 * from the deal's number through a separate random generator, and never affect play. No two people
 * or cities in a game share a name. */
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
    const FixedSetup *setup; /* Null unless the scenario has one. */
} Cast;

void cast_start(Cast *cast, uint32_t deal);
Person cast_next_person(Cast *cast);

/* Uses the names in a scenario's fixed setup, which must outlive the cast. */
void cast_adopt(Cast *cast, const FixedSetup *setup);

/* Uses any names that the scenario gives to its dealt gangs. The rules must outlive the cast. */
void cast_name_gangs(Cast *cast, const Rules *rules);

/* The person at index `member` of a mob's starting crew. */
Person cast_first_member(Cast *cast, unsigned mob, unsigned member);
