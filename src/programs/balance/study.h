/* A study trains the computer on one set of rules, and then measures its games against itself. */
#pragma once

#include "game/rules.h"
#include "html/page.h"
#include "support/error.h"
#include "support/tasks.h"

typedef enum { FAIRNESS, GAMEPLAY, OPENING, SKILL, USES, WORTH } Section;
enum { SECTIONS = WORTH + 1, MAX_MEASURES = 48 };

typedef struct {
    Section section;
    char key[40];
    char label[56];
    bool is_share;     /* From 0 to 1; otherwise a mean. */
    Interval interval; /* The 95% confidence interval. */
    bool has_sample;   /* False if no game gave a value for it. */
} Measure;

typedef struct {
    uint32_t games;
    uint32_t first_mover_wins;
    bool varied_openings; /* Whether games began with random moves, as there is only one start. */
    char commonest_first[MOVE_NAME_SIZE];
    Measure measures[MAX_MEASURES];
    unsigned count;
} Study;

typedef struct {
    uint32_t games;
    uint32_t seed;
    uint32_t jobs;
    bool with_worth;
    Reporter reporter;
} StudyOptions;

/* Trains, plays and fills in `study`. The progress bars' labels begin with `title`. */
bool study_rules(const Rules *rules, const StudyOptions *options, const char *title, Study *study,
                 Error *error);

/* Measures only the first mover's share of the wins, over `games` deals drawn from `seed`. */
bool study_first_mover(const Rules *rules, const StudyOptions *options, const char *title,
                       uint64_t seed, uint32_t games, Interval *share, Error *error);

/* Null if the study, which may be null, has no such measure. */
const Measure *find_measure(const Study *study, const char *key);

const char *section_title(Section section);

/* "47% (44 to 50)" */
void write_share(Interval share, Text *text);

/* Writes a share as write_share does, or a mean with its interval, or "no such games". */
void write_measure(const Measure *measure, Text *text);
