/* Every point in a game comes from one prize: a gang, a free city, the fights between the two
 * players, or the wealth that scores at the end. So the gap between two forecasts can be split up
 * by prize, which shows what a mistake gave away. */
#pragma once

#include "coach/forecast.h"

typedef enum { PRIZE_NONE, PRIZE_GANG, PRIZE_CITY, PRIZE_FIGHTS, PRIZE_WEALTH } PrizeKind;

typedef struct {
    PrizeKind kind;
    unsigned index; /* Which gang or city. It is 0 for the other kinds. */
} Prize;

static inline bool same_prize(Prize left, Prize right) {
    return left.kind == right.kind && left.index == right.index;
}

/* The prize that a move goes for. Only attacks, conquests and heists have one. */
Prize prize_of_move(Move move);

/* The points on offer for a gang or a city. */
unsigned prize_points(const Position *position, Prize prize);

/* The moves that a player still has, which is none once the game is over. */
static inline unsigned moves_to_play(const Rules *rules, const Position *position,
                                     unsigned player) {
    return position_is_over(position) ? 0 : moves_left_for(rules, position, player);
}

/* Whether a player has enough moves left to gain the power to beat a gang, and to wipe it out. */
bool has_time_to_wipe_out(const Rules *rules, const Position *position, unsigned player,
                          unsigned gang);

/* How the two players divide one prize in a forecast. */
typedef struct {
    unsigned points[PLAYERS];
    /* The index of each player's first move that gains from it, or MAX_PLIES if none does. */
    unsigned first[PLAYERS];
    int taker;         /* Who wipes out the gang or conquers the city, or NOBODY. */
    unsigned taken_at; /* The index of that move. */
    /* The first mover's lead from it, with later points counting for less. */
    float discounted_lead;
} Share;

Share share_of(const Forecast *forecast, Prize prize);

/* A player's points from every prize of one kind. */
unsigned points_from_kind(const Forecast *forecast, PrizeKind kind, unsigned player);

/* A swing is how much more the mover leads by in the better forecast than in the worse. This counts
 * only one kind of prize. */
int swing_of_kind(const Forecast *better, const Forecast *worse, PrizeKind kind);

typedef struct {
    Prize items[MAX_GANGS + MAX_CITIES + 2];
    unsigned count;
} Prizes;

/* The prizes whose swing is at least half of `cost`, which is what the worse move loses in all. The
 * one that explains the loss best comes first. */
Prizes prizes_at_stake(const Forecast *better, const Forecast *worse, float cost);
