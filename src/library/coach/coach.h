/* The coach's searches. They are limited by nodes and not by time, so the same position always gets
 * the same advice. */
#pragma once

#include "engine/search.h"

/* The coach is exact this close to the end, and its proofs look no further ahead. It is also the
 * length of the longest puzzle. */
enum { WEEKS_TO_PROVE = 5 };

static inline bool is_ending(const Rules *rules, const Position *position) {
    return weeks_left(rules, position) <= WEEKS_TO_PROVE;
}

/* A proof or an exact ending may take this many times the usual budget. Few come near it. */
enum { PROOF_ALLOWANCE = 20 };

typedef struct {
    Search *search; /* Both are borrowed. */
    const Network *network;
    uint64_t nodes; /* The search's budget for each position. */
} Coach;

/* A move, the play that should follow, and the mover's lead in points at the end of the game. */
typedef struct {
    Line line; /* Empty in a finished game. */
    float lead;
    bool is_exact;    /* The solver found this lead, or the game is over. */
    bool is_wipe_out; /* A player's mob is wiped out, and the lead only stands for that. */
} Outlook;

/* The same outlook, with a lead of no more than `most`. */
static inline Outlook with_lead_at_most(Outlook outlook, float most) {
    return outlook.lead <= most ? outlook : (Outlook){.line = outlook.line, .lead = most};
}

/* Searches for the best of `moves`, or of all moves if `moves` is 0. The game may be over. */
Outlook best_outlook(const Coach *coach, const Position *position, MoveSet moves);

/* Plays one legal move and searches the reply. Every move gets the same budget, so the leads of two
 * moves can be compared. */
Outlook outlook_after(const Coach *coach, const Position *position, Move move);

/* The outlook of `move`, given the rival's outlook in the position after it. */
Outlook outlook_before(Move move, const Outlook *reply);

/* Extends a line by quick searches, far enough to show who wipes out a gang. */
Line likely_line(const Coach *coach, const Position *position, const Line *start);

/* How many points under these rules are worth one point of the standard game. The coach's
 * thresholds are in standard points, and are multiplied by this. */
static inline float coach_point(const Coach *coach) {
    return (float)coach->network->layout.point;
}
