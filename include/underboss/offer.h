/* What a move would cost and do, or what a past move did, as data and in words. Only the library
 * allocates these structs, so later releases can add fields. Conventions: status.h. */
#ifndef UNDERBOSS_OFFER_H
#define UNDERBOSS_OFFER_H

#include <stdbool.h>
#include <underboss/move.h>

/* Why a move is not legal. */
typedef enum ub_obstacle {
    UB_NO_OBSTACLE = 0,
    UB_GAME_OVER = 1,
    UB_CREW_FULL = 2,
    UB_NO_SUCH_MEMBER = 3,
    UB_TOP_RANK = 4,
    UB_OWN_MOB = 5,
    UB_WIPED_OUT = 6,
    UB_HOT = 7,
    UB_NOTHING_TO_STEAL = 8,
    UB_CITY_OWNED = 9,
    UB_NOT_HUNGRY = 10,
    UB_SOLD = 11,
    UB_CANNOT_PAY = 12
} ub_obstacle;

typedef struct ub_cost {
    uint32_t wealth;
    uint32_t money;
    uint32_t strength;
} ub_cost;

/* What the move itself does. It leaves out the payday after it, and the final wealth bonus. */
typedef struct ub_effects {
    uint32_t points[2]; /* For players a and b. */
    uint32_t strength;  /* From a meal or a rest. */
    uint32_t loot;      /* Wealth that is stolen, or that the winner takes from a wiped-out mob. */
    int loser;          /* The mob that loses a member in a fight; otherwise UB_NOBODY. */
    bool wiped_out;     /* Whether that member was the mob's last. */
    ub_side winner;     /* The game's winner if this move ends it; otherwise UB_NOBODY. */
    uint32_t reserved[4];
} ub_effects;

typedef struct ub_offer {
    ub_move move;
    ub_move_kind kind;
    ub_side side; /* Whose move it is. */
    ub_obstacle obstacle;
    ub_cost cost;          /* Zero if it has no price, such as promoting an Underboss. */
    ub_effects effects;    /* Nothing happens unless the move is legal. */
    const char *notation;  /* "steal:c" */
    const char *label;     /* "rob the Night Owls" */
    const char *cost_text; /* "4 strength"; empty if it has no price. */
    const char *preview;   /* "+20,000 wealth"; empty unless it is legal. */
    const char *reason;    /* "it costs 4 strength and you have 2"; empty if it is legal. */
    const char *story;     /* "Ann stole 20,000 from the Night Owls."; empty unless it is legal. */
} ub_offer;

/* Describes any move in ub_game_move_set, legal or not. One free() releases the offer and its
 * strings. Can fail with UB_NO_MEMORY. */
UB_API ub_status ub_game_offer(const ub_game *game, ub_move move, ub_offer **offer);

/* Like ub_game_offer, for the move that was played at `index`, from 0, in ub_game_history. */
UB_API ub_status ub_game_event(const ub_game *game, size_t index, ub_offer **event);

#endif
