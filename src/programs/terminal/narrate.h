/* Printing what has happened in a session, and the board. */
#pragma once

#include "terminal/session.h"

/* For a resumed match: skips all but the latest moves. */
void narrate_from_latest(Session *session);

/* Says who plays. For a new match it adds the few lines that a newcomer needs. */
bool narrate_opening(Session *session, bool resumed, Error *error);

/* Describes the moves made since the session's `narrated`, up to the end of that game. It gives the
 * result if the game has ended. */
bool narrate_game(Session *session, Error *error);

bool narrate_takeback(Session *session, Error *error);

/* Gives the score of a finished match, or says how to resume an unfinished one. */
bool narrate_closing(const Session *session, Error *error);

/* Shows the board and the menu, as tall as the window allows while the last two moves stay in
 * view. */
bool show_turn(const Session *session, const Table *table, Error *error);

void write_latest_stories(const Record *record, Text *text);

/* Lists every move of a game, and marks the hints and takebacks. */
void write_history(const Record *record, Text *text);
