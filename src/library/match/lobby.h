/* What a match needs besides its games when its people play from different screens: who has joined,
 * and what each has asked the other to agree to. service/service.h changes it. */
#pragma once

#include "match/seat.h"

/* The things that happen only when every person in the match agrees. These bits are stored. */
typedef enum { REQUEST_DELETE = 1, REQUEST_REMATCH = 2, REQUEST_TAKEBACK = 4 } RequestKind;

typedef struct {
    /* Whether a person holds the seat. It is known even when the match itself cannot be read. */
    bool has_person[PLAYERS];
    SeatId invited;             /* The seat that is kept for a friend to join, or NO_SEAT. */
    unsigned asked[PLAYERS];    /* Each seat's open requests, as RequestKind bits. */
    unsigned declined[PLAYERS]; /* Each seat's requests that the other seat has declined. */
    uint32_t rematch;           /* The id of the match's one rematch, or 0. */
} Lobby;

/* The lobby of a match that is played at one screen. */
static inline Lobby empty_lobby(void) {
    return (Lobby){.invited = NO_SEAT};
}
