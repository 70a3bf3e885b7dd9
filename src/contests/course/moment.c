#include "course/moment.h"

#include "support/list.h"
#include "support/span.h"

#include <stdio.h>
#include <string.h>
#include <time.h>

Moment moment_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    return (Moment)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

/* Returns what follows the date and time, or null if there is none. */
static const char *read_fields(const char *typed, struct tm *fields) {
    static const char *const forms[] = {"%Y-%m-%d %H:%M:%S", "%Y-%m-%dT%H:%M:%S", "%Y-%m-%d %H:%M",
                                        "%Y-%m-%dT%H:%M", "%Y-%m-%d"};
    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        *fields = (struct tm){.tm_hour = 23, .tm_min = 59};
        const char *rest = strptime(typed, forms[i], fields);
        if (rest) {
            /* 23:59 means the end of the day, and so does a date alone. */
            bool ends_day = !strchr(forms[i], 'S') && fields->tm_hour == 23 && fields->tm_min == 59;
            fields->tm_sec = ends_day ? 59 : fields->tm_sec;
            return rest;
        }
    }
    return NULL;
}

/* Reads "Z", "UTC", "+01:00", "+0100" or "+01", as seconds east of Greenwich. */
static bool read_offset(Span typed, long *offset) {
    *offset = 0;
    if (span_is(typed, "Z") || span_is(typed, "UTC")) {
        return true;
    }
    if (typed.length < 3 || !strchr("+-", typed.start[0])) {
        return false;
    }
    size_t minutes_at = typed.length > 3 && typed.start[3] == ':' ? 4 : 3;
    Span minutes_typed = {typed.start + minutes_at, typed.length - minutes_at};
    uint64_t hours = 0, minutes = 0;
    bool ok = span_to_number((Span){typed.start + 1, 2}, 14, &hours) &&
              (typed.length == 3 || span_to_number(minutes_typed, 59, &minutes));
    *offset = (typed.start[0] == '-' ? -60L : 60L) * (long)(hours * 60 + minutes);
    return ok;
}

static bool is_same_time(const struct tm *left, const struct tm *right) {
    return left->tm_mday == right->tm_mday && left->tm_hour == right->tm_hour &&
           left->tm_min == right->tm_min;
}

/* Counts the moments at which the local clocks show that time, and gives the last of them. */
static unsigned find_local(const struct tm *fields, time_t *seconds) {
    unsigned count = 0;
    for (int is_summer = 0; is_summer <= 1; is_summer++) {
        struct tm tried = *fields;
        tried.tm_isdst = is_summer;
        time_t found = mktime(&tried);
        if (is_same_time(&tried, fields) && (count == 0 || found != *seconds)) {
            *seconds = found;
            count++;
        }
    }
    return count;
}

bool moment_read(const char *typed, Moment *moment, Error *error) {
    struct tm fields;
    const char *rest = read_fields(span_trim(span_of(typed)).start, &fields);
    Span zone = span_trim(span_of(rest ? rest : ""));
    struct tm in_utc = fields;
    time_t seconds = timegm(&in_utc);
    long offset = 0;
    /* timegm turns 30 February into a day in March. */
    if (!rest || (zone.length > 0 && !read_offset(zone, &offset)) ||
        !is_same_time(&in_utc, &fields) || fields.tm_year < 2000 - 1900) {
        return fail(
            error, ERROR_USAGE,
            "'%.40s' is not a valid time: write it like '2027-03-01 23:59', or with a zone like "
            "'2027-03-01 23:59 +01:00'",
            typed);
    }
    seconds -= offset;
    unsigned count = zone.length > 0 ? 1 : find_local(&fields, &seconds);
    *moment = (Moment)seconds * 1000;
    return count == 1 ||
           refuse(error, "the clocks change that night, so '%.40s' %s. Add a zone, such as +01:00",
                  typed, count == 0 ? "never happens" : "happens twice");
}

MomentText moment_text(Moment moment) {
    MomentText result = {""};
    struct tm fields = {0};
    tzset();
    localtime_r(&(time_t){(time_t)(moment / 1000)}, &fields);
    strftime(result.text, sizeof result.text, "%Y-%m-%d %H:%M:%S %Z (%z)", &fields);
    return result;
}
