/* The clocks that are running. Only whole turns are stored, so after a restart the mover has the
 * time that they began the turn with. */
#pragma once

#include "server/commits.h"
#include "server/id_table.h"
#include "server/shelf.h"

/* Set the first three fields; the rest starts as zero. */
typedef struct {
    Commits *commits;
    Shelf *shelf;
    MatchListener on_time_out;

    IdTable turns;
    double last_reading;
    double outages;      /* The seconds for which the server has stood still. */
    bool gave_time_back; /* Since the last tick. */
} Clocks;

/* Seconds in which the server was at work. */
double clocks_now(Clocks *clocks);

/* Starts the mover's clock, unless this turn's is running; or stops it, if none should be. */
void clocks_consider(Clocks *clocks, const StoredMatch *stored);

/* The milliseconds that the present turn had taken at that moment. */
uint32_t clocks_spent(const Clocks *clocks, const StoredMatch *stored, double moment);

/* Starts the turn's time afresh, since the server could not take a move. */
void clocks_forgive(Clocks *clocks, uint32_t id);

/* Ends the games whose time has run out. Call it several times a second. Returns whether
 * a clock was given time back since the last call, so that pages now show too little. */
bool clocks_tick(Clocks *clocks);

void clocks_close(Clocks *clocks);
