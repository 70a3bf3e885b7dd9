/* A person's turn: reading what they type, and answering until they choose. */
#pragma once

#include "terminal/session.h"

typedef struct {
    MatchCommand command; /* A move, a takeback or a resignation. */
    bool quits;           /* The person leaves instead. */
} Choice;

/* Shows the board to the person to move, and answers them until they choose. The caller has set the
 * command's seat and turn. */
bool ask_choice(Session *session, Choice *choice, Error *error);
