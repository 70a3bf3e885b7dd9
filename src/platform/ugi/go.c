#include "ugi/go.h"

enum { MOVETIME, DEPTH, NODES, TIME, INCREMENT = TIME + PLAYERS, KEYS = INCREMENT + PLAYERS };

static const char *const keys[KEYS] = {"movetime", "depth", "nodes", "p1time",
                                       "p2time",   "p1inc", "p2inc"};

/* A client may send a negative time when its clock has run out. Zero would mean no limit, so any
 * value below 1 is read as 1. */
static bool read_value(Span word, uint64_t *value) {
    bool negative = word.length > 1 && word.start[0] == '-';
    uint64_t number = 0;
    if (!span_to_number((Span){word.start + negative, word.length - negative}, INT64_MAX,
                        &number)) {
        return false;
    }
    *value = negative || number == 0 ? 1 : number;
    return true;
}

/* Divides the remaining time between the moves left. The last few moves get no share, since the
 * search solves them at once. */
static double share_of_clock(double clock, double increment, unsigned moves_left) {
    double share = clock / (moves_left > 5 ? moves_left - 3 : 2) + 0.8 * increment;
    return share < clock / 2 ? share : clock / 2;
}

static double thinking_seconds(const uint64_t values[KEYS], unsigned mover, unsigned moves_left) {
    double milliseconds = (double)values[MOVETIME];
    if (values[TIME + mover] > 0) {
        double share = share_of_clock((double)values[TIME + mover],
                                      (double)values[INCREMENT + mover], moves_left);
        milliseconds = milliseconds > 0 && milliseconds < share ? milliseconds : share;
    }
    /* Keep a little time back for stopping the search and sending the answer. */
    return (milliseconds > 10 ? milliseconds - 1 : milliseconds * 0.9) / 1000;
}

bool go_read(const Rules *rules, const Position *position, Span words, GoLimits *limits,
             Error *error) {
    uint64_t values[KEYS] = {0};
    bool ok = true;
    *limits = (GoLimits){0};
    for (Span word = span_next_word(&words); word.length > 0; word = span_next_word(&words)) {
        unsigned key = 0;
        while (key < KEYS && !span_is(word, keys[key])) {
            key++;
        }
        if (span_is(word, "infinite")) {
            limits->infinite = true;
        } else if (key == KEYS) {
            ok = ok && refuse(error, "go: ignoring '%.*s'", SPAN_QUOTE(word));
        } else if (!read_value(span_next_word(&words), &values[key])) {
            ok = ok && refuse(error, "go: ignoring %s, which needs a whole number", keys[key]);
        }
    }
    limits->depth = (unsigned)(values[DEPTH] < MAX_PLIES ? values[DEPTH] : MAX_PLIES);
    limits->nodes = values[NODES];
    limits->seconds =
        thinking_seconds(values, position_mover(position), weeks_left(rules, position));
    return ok;
}
