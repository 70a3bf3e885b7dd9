/* Core objects for tests, each to be released by the caller. */
#pragma once

#include <underboss/underboss.h>

/* `crew` has a role letter for each member, who is named by place: "1", "2" and so on.
 * `cities` has a one-letter name for each city, whose value is its place. */
ub_mob sample_mob(const char *crew, const char *cities, uint32_t wealth);

/* Checks a mob against the same description, but for names of members and values of cities. */
void assert_mob(const ub_mob *mob, const char *crew, const char *cities, uint32_t wealth);

/* "player1", with strength 1 and a knife. */
ub_player sample_player(void);

/* Match 7, of Joao against Susana. */
ub_match *sample_match(uint16_t best_of);
