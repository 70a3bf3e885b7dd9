/* The names are short so that the board fits 80 columns. */
#include "words/cast.h"

#include "support/list.h"
#include "support/span.h"
#include "support/text.h"

#include <stdio.h>
#include <string.h>

static const char *const nicknames[NICKNAME_COUNT] = {
    "Knuckles", "Benny",   "Jhonny",  "Baldy",    "Crazy Joe", "Lefty",   "Mugsy",   "Bugs",
    "Fingers",  "Ace",     "Sal",     "Vinnie",   "Rocco",     "Dutch",   "Lucky",   "Tiny",
    "Slim",     "Pretzel", "Cannoli", "Two-Tone", "Whispers",  "Dimples", "Peanuts", "Shades",
    "Rosa",     "Dolly",   "Queenie", "Velma",    "Trixie",    "Carmela", "Ruby",    "Gilda",
    "Mabel",    "Lola",    "Pearl",   "Stella",   "Ma Grit",   "Roxie",   "Opal",    "Zelda",
    "Socks",    "Noodles", "Bruno",   "Moose",    "Spats",     "Nails",   "Doc",     "Deacon",
    "Gumdrop",  "Hatpin",  "Icebox",  "Jinx",     "Kid Zero",  "Marbles", "Nickels", "Olive",
    "Pockets",  "Rusty",   "Sticks",  "Tango",    "Uncle Gus", "Waxy",    "Yoyo",    "Ziggy",
};

static const char *const gang_names[] = {
    "Dock Rats",  "Night Owls", "Alley Cats", "Tin Crowns", "Black Hats",
    "Iron Hands", "Bad Apples", "Sly Foxes",  "Wharf Dogs", "Grey Ghosts",
};

static const char *const city_names[] = {
    "Reno",   "Fresno",  "Tampa",  "Boston",  "Denver", "Dallas", "Omaha",
    "Tulsa",  "Miami",   "Toledo", "Chicago", "Newark", "Tucson", "Detroit",
    "Albany", "Memphis", "Austin", "Oakland", "Boise",  "Mobile",
};

/* Fills `drawn` with `count` different names from the pool. */
static void draw(Random *random, const char *const *pool, size_t pool_size, const char **drawn,
                 size_t count) {
    const char *rest[NICKNAME_COUNT];
    memcpy(rest, pool, pool_size * sizeof *pool);
    for (size_t i = 0; i < count; i++) {
        uint32_t pick = random_below(random, (uint32_t)pool_size);
        drawn[i] = rest[pick];
        rest[pick] = rest[--pool_size];
    }
}

void cast_start(Cast *cast, uint32_t deal) {
    *cast = (Cast){.mob_names = {"Hairy Giants", "Red Thorns"},
                   .city_names = {"San Francisco", "San Jose"},
                   .bosses = {{"Louie HaHa", 36}, {"Big Tuna", 30}},
                   .random = random_stream(deal, 0)};
    draw(&cast->random, gang_names, COUNT_OF(gang_names), cast->mob_names + PLAYERS, MAX_GANGS);
    draw(&cast->random, city_names, COUNT_OF(city_names), cast->city_names + PLAYERS,
         MAX_CITIES - PLAYERS);
    draw(&cast->random, nicknames, NICKNAME_COUNT, cast->nicknames, NICKNAME_COUNT);
    for (unsigned gang = PLAYERS; gang < MAX_MOBS; gang++) {
        cast->bosses[gang] = cast_next_person(cast);
    }
}

static Person invent_person(Cast *cast) {
    Person person = {.age = (uint8_t)random_roll(&cast->random, 18, 60)};
    const char *nickname = cast->nicknames[cast->people_named % NICKNAME_COUNT];
    unsigned generation = cast->people_named++ / NICKNAME_COUNT + 1;
    if (generation == 1) {
        JOIN_INTO(person.name, nickname);
    } else {
        snprintf(person.name, sizeof person.name, "%s %u", nickname, generation);
    }
    return person;
}

static bool is_taken(const FixedSetup *setup, const char *name) {
    bool taken = false;
    for (const FixedMob *mob = setup->mobs; mob < setup->mobs + MAX_MOBS; mob++) {
        taken |= strcmp(mob->boss.name, name) == 0;
        for (unsigned member = 0; member < mob->size; member++) {
            taken |= strcmp(mob->members[member].name, name) == 0;
        }
    }
    return taken;
}

Person cast_next_person(Cast *cast) {
    Person person = invent_person(cast);
    while (cast->setup && is_taken(cast->setup, person.name)) {
        person = invent_person(cast);
    }
    return person;
}

void cast_adopt(Cast *cast, const FixedSetup *setup) {
    cast->setup = setup;
    for (unsigned mob = 0; mob < MAX_MOBS; mob++) {
        cast->mob_names[mob] = setup->mobs[mob].name;
        cast->bosses[mob] = setup->mobs[mob].boss;
    }
    for (unsigned city = 0; city < MAX_CITIES; city++) {
        cast->city_names[city] = setup->cities[city].name;
    }
}

static bool is_given_to_gang(const Rules *rules, const char *name) {
    bool given = false;
    for (unsigned gang = 0; gang < rules->mob_count - PLAYERS; gang++) {
        given |= span_is(span_of(rules->deal.gangs[gang].name), name);
    }
    return given;
}

/* A gang without a name in the scenario takes the next random name that no other gang was given.
 * There are MAX_GANGS random names, so they cannot run out. */
void cast_name_gangs(Cast *cast, const Rules *rules) {
    const char *drawn[MAX_GANGS];
    memcpy(drawn, cast->mob_names + PLAYERS, sizeof drawn);
    const char **next = drawn;
    for (unsigned gang = 0; gang < rules->mob_count - PLAYERS; gang++) {
        const char *name = rules->deal.gangs[gang].name;
        while (!name[0]) {
            name = is_given_to_gang(rules, *next) ? name : *next;
            next++;
        }
        cast->mob_names[PLAYERS + gang] = name;
    }
}

Person cast_first_member(Cast *cast, unsigned mob, unsigned member) {
    bool is_named = cast->setup && member < cast->setup->mobs[mob].size;
    return is_named ? cast->setup->mobs[mob].members[member] : cast_next_person(cast);
}
