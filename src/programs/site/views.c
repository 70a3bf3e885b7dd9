/* The routes that only read the course. */
#include "course/gradebook.h"
#include "course/links.h"
#include "course/overview.h"
#include "course/student_view.h"
#include "html/game_page.h"
#include "site/starters.h"
#include "views/guide.h"

static void put_levels(JsonWriter *json, const CourseSettings *settings) {
    put_array(json, "levels");
    for (unsigned i = 0; i < settings->level_count; i++) {
        put_object(json, NULL);
        put_string(json, "level", LEVEL_NAME(settings->levels[i].level));
        put_number(json, "marks", settings->levels[i].marks);
        put_end(json);
    }
    put_end(json);
}

static void put_limits(JsonWriter *json, const BotLimits *limits) {
    put_object(json, "limits");
    put_number(json, "movetime", limits->movetime);
    put_number(json, "margin", limits->margin);
    put_number(json, "upload_bytes", (int64_t)MAX_UPLOAD_MEBIBYTES << 20);
    put_number(json, "stored_bytes", (int64_t)MAX_STORED_MEBIBYTES << 20);
    put_number(json, "versions", MAX_STUDENT_VERSIONS);
    put_number(json, "uploads_per_hour", CHOICES_PER_HOUR);
    put_end(json);
}

bool show_course(const Visit *visit, Error *error) {
    const SiteState *state = visit->state;
    const CourseSettings *settings = &visit->course->settings;
    JsonWriter json = object_writer(COMPACT);
    put_bool(&json, "is_teacher", visit->viewer == TEACHER);
    put_bool(&json, "shows_names", settings->shows_names);
    put_number(&json, "games", settings->games);
    put_levels(&json, settings);
    put_limits(&json, &settings->limits);
    put_starters(&json, state);
    put_array(&json, "wheels");
    for (unsigned i = 0; i < state->wheels.count; i++) {
        put_string(&json, NULL, state->wheels.items[i].name.text);
    }
    put_end(&json);
    put_bool(&json, "has_game", game_page_is_built());
    put_bool(&json, "has_editor", has_editor());
    put_guide(&json, &settings->rules);
    return answer_json(visit, STATUS_OK, &json, true, error);
}

bool show_student(const Visit *visit, Error *error) {
    JsonWriter json = object_writer(COMPACT);
    bool ok = put_student(&json, visit->course, visit->student, error);
    return answer_json(visit, STATUS_OK, &json, ok, error);
}

bool show_ladder(const Visit *visit, Error *error) {
    JsonWriter json = object_writer(COMPACT);
    bool ok = put_ladder(&json, visit->course, visit->viewer, error);
    return answer_json(visit, STATUS_OK, &json, ok, error);
}

bool show_overview(const Visit *visit, Error *error) {
    JsonWriter json = object_writer(COMPACT);
    put_bool(&json, "is_playing", visit->state->worker.id != 0);
    bool ok = put_overview(&json, visit->course, error);
    return answer_json(visit, STATUS_OK, &json, ok, error);
}

bool send_gradebook(const Visit *visit, Error *error) {
    Text csv = {0}, notes = {0};
    bool ok = write_gradebook(visit->course, NO_PLATFORM, &csv, &notes, error);
    if (ok) {
        answer_download(visit, "grades.csv", (Span){csv.data, csv.length});
    }
    text_free(&csv);
    text_free(&notes);
    return ok;
}
