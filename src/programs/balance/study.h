/* Learning one set of rules, and measuring it. */
#pragma once

#include "game/rules.h"
#include "html/page.h"
#include "support/error.h"
#include "support/tasks.h"

typedef enum { FAIRNESS, COURSE, OPENING, SKILL, USES, WORTH } Section;
enum { SECTIONS = WORTH + 1, MAX_MEASURES = 48 };

typedef struct {
    Section section;
    char key[40];
    char label[56];
    bool is_share;     /* From 0 to 1; otherwise a mean. */
    Interval interval; /* At 95%. */
    bool has_sample;   /* False if no game bore on it. */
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

/* The labels of its stages begin with `title`. */
bool study_rules(const Rules *rules, const StudyOptions *options, const char *title, Study *study,
                 Error *error);

/* Only the first mover's share, over `games` deals that follow from `seed`. */
bool study_first_mover(const Rules *rules, const StudyOptions *options, const char *title,
                       uint64_t seed, uint32_t games, Interval *share, Error *error);

/* Null if the study, which may be null, has no such measure. */
const Measure *find_measure(const Study *study, const char *key);

const char *section_title(Section section);

/* "47% (44 to 50)" */
void write_share(Interval share, Text *text);

/* That, or a mean, or "no such games". */
void write_measure(const Measure *measure, Text *text);
