/* The one place that decides what may be done to a match. The server, the terminal and the page's
 * WebAssembly each read a command, pass it here, and store what the answer tells them to. */
#pragma once

#include "service/check.h"

/* What the front end must do after a command. Any command may also have changed the
 * lobby, which holds the match's invitation and open requests. */
typedef enum {
    SAVE_LOBBY,    /* Nothing else has changed. */
    SAVE_GAMES,    /* The game that was under way has changed, and another may have begun. */
    SAVE_SEAT,     /* The asker's seat has changed. */
    START_REMATCH, /* Call service_start_rematch, and put the new match's id in the lobby. */
    DELETE_MATCH,
} NextStep;

/* Checks the command and carries it out. A refused command changes nothing. */
bool service_apply(Match *match, Lobby *lobby, ServiceOptions options, const MatchCommand *command,
                   NextStep *answer, Error *error);

/* Starts a match with the same seats and rules on a new deal. Free it even after a failure. */
bool service_start_rematch(const Match *match, uint32_t deal, Match *rematch, Error *error);
