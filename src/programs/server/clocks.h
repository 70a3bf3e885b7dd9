/* The clocks that are running. Times are stored only when a move is made, so after a restart the
 * mover has the time that they began the turn with. */
#pragma once

#include "server/commits.h"
#include "server/id_table.h"
#include "server/match_cache.h"

/* The caller sets the first three fields, and zeroes the rest. */
typedef struct {
    Commits *commits;
    MatchCache *cache;
    MatchListener on_time_out;

    IdTable turns;
    double last_reading;
    double stalled_seconds; /* The total seconds for which the server has been stalled. */
    bool gave_time_back;    /* Whether a player got time back since the last tick. */
} Clocks;

/* A time in seconds that leaves out the server's stalls, so that no player is charged for them. */
double clocks_now(Clocks *clocks);

/* Starts the mover's clock if it is not yet running for this turn. Stops it if no clock should
 * run. */
void clocks_start_or_stop(Clocks *clocks, const StoredMatch *stored);

/* The milliseconds that the present turn had taken at that moment. */
uint32_t clocks_spent(const Clocks *clocks, const StoredMatch *stored, double moment);

/* Restarts the turn's time, because the server could not save the player's move. */
void clocks_restart_turn(Clocks *clocks, uint32_t id);

/* Ends the games whose time has run out. Call it several times a second. Returns true if a player
 * got time back since the last call, in which case pages show too little time and need an
 * update. */
bool clocks_tick(Clocks *clocks);

void clocks_close(Clocks *clocks);
