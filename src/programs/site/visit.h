/* One request to the site, and what its handlers share. Only the event loop's thread touches these.
 */
#pragma once

#include "background/pool.h"
#include "course/course.h"
#include "http/exchange.h"
#include "site/wheels.h"
#include "site/worker_process.h"
#include "json/writer.h"

typedef struct {
    Course course;
    Pool *pool;
    WorkerProcess worker;
    Wheels wheels;
    bool has_package; /* Whether a bot in the sandbox can import our Python package. */
    Text game_page;   /* Made when it is first asked for. */
    uint8_t pages_in_making[ENTRANT_IDS]; /* By viewer. */
} SiteState;

typedef struct {
    SiteState *state;
    Course *course;
    const Exchange *exchange;
    uint32_t viewer; /* Whose token it has: a student's id, or TEACHER. */
    uint32_t
        student; /* Whose things it asks for. Only the teacher can name another than the viewer. */
    uint32_t number; /* The path's {version}. */
    Span file;       /* The path's {file}. */
} Visit;

/* A handler answers the exchange, now or later, unless it fails. */
typedef bool VisitHandler(const Visit *visit, Error *error);

/* Sends the JSON if `ok`, and releases it in any case. */
bool answer_json(const Visit *visit, Status status, JsonWriter *json, bool ok, Error *error);

/* The browser is told to save it, and never to show it. */
void answer_download(const Visit *visit, const char *name, Span bytes);

void refuse_visit(const Exchange *exchange, const Error *error);

VisitHandler show_course, show_student, show_ladder, show_overview, send_gradebook;
VisitHandler take_upload, choose_version, send_version, send_games_page;
/* Whether the program was built with CodeMirror. */
bool has_editor(void);

VisitHandler send_page_file, send_editor_file, send_game, send_starter, send_wheel, list_wheels;
