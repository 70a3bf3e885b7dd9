/* What is on the board: with names for a front end, or as numbers for a bot. Mobs 0 and 1 are those
 * of players a and b, and the rest are gangs. Conventions: status.h. */
#ifndef UNDERBOSS_STATE_H
#define UNDERBOSS_STATE_H

#include <underboss/game.h>
#include <underboss/mob.h>
#include <underboss/player.h>

enum { UB_MOB_LIMIT = 8, UB_CITY_LIMIT = 16 };

/* Which kind of move cannot be aimed at a mob on the coming turn, because of heat. */
typedef enum ub_heat { UB_NOT_HOT = 0, UB_SAFE_FROM_ATTACK = 1, UB_SAFE_FROM_HEIST = 2 } ub_heat;

typedef struct ub_map_city {
    const char *name;
    uint32_t value;
    int owner; /* A mob, or UB_NOBODY. */
} ub_map_city;

/* Only the library allocates this struct, so later releases can add fields. */
typedef struct ub_state {
    uint32_t week; /* From 1. */
    uint32_t weeks;
    size_t mob_count;
    const ub_mob *mobs;
    const ub_heat *heat;      /* For each mob. */
    const ub_player *players; /* Two. */
    size_t city_count;
    const ub_map_city *cities;
} ub_state;

/* Allocates a copy of the board, to be released with ub_state_free. It stays valid after the game
 * changes or is freed. Can fail with UB_NO_MEMORY. */
UB_API ub_status ub_game_state(const ub_game *game, ub_state **state);

/* Releases the state. A null pointer is ignored. */
UB_API void ub_state_free(ub_state *state);

typedef struct ub_mob_numbers {
    uint32_t members; /* 0 once it is wiped out. */
    uint32_t power;
    uint32_t last_power; /* The power of the member who would fall next. */
    uint32_t wealth;
    uint32_t city_value; /* The total value of its cities. */
    ub_heat heat;
    uint32_t reserved[2];
} ub_mob_numbers;

typedef struct ub_player_numbers {
    uint32_t strength;
    uint32_t money;
    uint32_t income; /* Wealth on each payday. */
    uint32_t score;
    uint32_t score_with_bonus; /* If the game ended now. */
    uint32_t weapons;          /* Bit N is set for the weapon of UB_BUY + N. */
    uint32_t reserved[2];
} ub_player_numbers;

typedef struct ub_numbers {
    uint32_t ply;        /* Moves made, as in the notation. */
    uint32_t weeks_left; /* How many moves the mover has left, including this one. */
    uint32_t mob_count;
    uint32_t city_count;
    ub_mob_numbers mobs[UB_MOB_LIMIT];
    ub_player_numbers players[2];
    uint8_t city_values[UB_CITY_LIMIT];
    int8_t city_owners[UB_CITY_LIMIT]; /* A mob, or UB_NOBODY. */
    uint32_t reserved[8];
} ub_numbers;

/* Fills in the numbers. It allocates nothing. */
UB_API ub_status ub_game_numbers(const ub_game *game, ub_numbers *numbers);

#endif
