/* Dates and times, as a teacher types and reads them. */
#pragma once

#include "support/error.h"

/* Milliseconds since 1970. */
typedef int64_t Moment;

Moment moment_now(void);

/* Reads "2027-03-01 23:59", in local time unless it ends in an offset such as "+01:00" or "Z".
 * Seconds are optional, and a date alone means the end of that day. It refuses a local time that a
 * change of the clocks skips or repeats. */
bool moment_read(const char *typed, Moment *moment, Error *error);

/* In local time, with the zone: "2027-03-01 23:59:00 CET (+0100)". */
typedef struct {
    char text[64];
} MomentText;
MomentText moment_text(Moment moment);
#define MOMENT_TEXT(moment) moment_text(moment).text
