/* A person's turn: reading what they type, and answering until they choose. */
#pragma once

#include "terminal/session.h"

typedef struct {
    enum { CHOICE_MOVE, CHOICE_UNDO, CHOICE_RESIGN, CHOICE_QUIT } kind;
    Move move;
} Choice;

/* Shows the board to the person to move, and answers them until they choose. */
bool ask_choice(Session *session, Choice *choice, Error *error);
