/* Printing what has happened in a session, and the board. */
#pragma once

#include "terminal/session.h"

/* For a resumed match: skips all but the latest moves. */
void narrate_from_latest(Session *session);

/* Who plays, and for a new match the few lines that a newcomer needs. */
bool narrate_opening(Session *session, bool resumed, Error *error);

/* Tells the moves made since `told`, up to the end of that game, and its result if it has ended. */
bool narrate_game(Session *session, Error *error);

bool narrate_takeback(Session *session, Error *error);

/* The score of the match, or how to come back to it. */
bool narrate_closing(const Session *session, Error *error);

/* The board and the moves, as tall as the window allows with the latest two stories in view. */
bool show_turn(const Session *session, const Table *table, Error *error);

void write_latest_stories(const Record *record, Text *text);

/* Every move of a game, with any help that was had. */
void write_history(const Record *record, Text *text);
