/* The help that was had in a game: at which plies a hint was given, or moves were taken back to. */
#pragma once

#include "game/move.h"
#include "support/span.h"
#include "support/text.h"

typedef enum { AID_HINT, AID_TAKEBACK } Aid;
enum { AID_KINDS = AID_TAKEBACK + 1 };

/* A zeroed one is no help. */
typedef struct {
    uint8_t bits[AID_KINDS][MAX_PLIES / 8];
} Aids;

/* `ply` is below MAX_PLIES. */
void aids_mark(Aids *aids, Aid aid, unsigned ply);
bool aids_at(const Aids *aids, Aid aid, unsigned ply);
bool aids_any(const Aids *aids, Aid aid);

/* Marks a takeback to `ply`. Later marks move there, so that it cannot hide a hint. */
void aids_take_back(Aids *aids, unsigned ply);

/* "hints" or "takebacks": the word in JSON and for people. */
const char *aid_name(Aid aid);

/* The plies with spaces between, and back. */
void write_aid_plies(const Aids *aids, Aid aid, Text *text);
bool aid_plies_read(Span plies, Aid aid, Aids *aids);

/* " (with hints and takebacks)", or nothing. */
void write_aids(const Aids *aids, Text *text);
