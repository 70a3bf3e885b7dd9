/* Names and ages. They follow from the deal through a generator of their own, and never affect
 * play. No two people or cities in a game share a name. */
#pragma once

#include "game/move.h"
#include "support/random.h"

enum { NICKNAME_COUNT = 64, PERSON_NAME_SIZE = 24 };

typedef struct {
    char name[PERSON_NAME_SIZE];
    uint8_t age;
} Person;

typedef struct {
    const char *mob_names[MAX_MOBS];
    const char *city_names[MAX_CITIES];
    Person bosses[MAX_MOBS];
    const char *nicknames[NICKNAME_COUNT];
    unsigned people_named;
    Random random;
} Cast;

void cast_start(Cast *cast, uint32_t deal);
Person cast_next_person(Cast *cast);
