/* The help that players had in a game: the plies at which a hint was given, and the plies to which
 * moves were taken back. */
#pragma once

#include "game/move.h"
#include "support/span.h"
#include "support/text.h"

typedef enum { AID_HINT, AID_TAKEBACK } Aid;
enum { AID_KINDS = AID_TAKEBACK + 1 };

/* A zero-initialised struct means that there was no help. */
typedef struct {
    uint8_t bits[AID_KINDS][MAX_PLIES / 8];
} Aids;

/* `ply` must be below MAX_PLIES. */
void aids_mark(Aids *aids, Aid aid, unsigned ply);
bool aids_at(const Aids *aids, Aid aid, unsigned ply);
bool aids_any(const Aids *aids, Aid aid);

/* Marks a takeback to `ply`. Any marks on later plies move to `ply`, so that taking a move back
 * cannot hide that a hint was given. */
void aids_take_back(Aids *aids, unsigned ply);

/* "hints" or "takebacks". The same word is used in JSON and in messages. */
const char *aid_name(Aid aid);

/* These write and read the marked plies as numbers separated by spaces. */
void write_aid_plies(const Aids *aids, Aid aid, Text *text);
bool aid_plies_read(Span plies, Aid aid, Aids *aids);

/* Writes a note such as " (with hints and takebacks)", or nothing if there was no help. */
void write_aids(const Aids *aids, Text *text);
