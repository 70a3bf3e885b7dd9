/* `course status`. The text is made from the JSON, so it says the same as the teacher's page. */
#include "cli/course_input.h"
#include "cli/run.h"
#include "course/overview.h"
#include "terminal/screen.h"

#include <jansson.h>

enum { NICKNAME_COLUMN = 28, VERSION_COLUMN = 54, RATING_COLUMN = 62, NOTE_COLUMN = 4 };

static const char *string_at(const json_t *object, const char *key) {
    const char *text = json_string_value(json_object_get(object, key));
    return text ? text : "";
}

static int number_at(const json_t *object, const char *key) {
    return (int)json_integer_value(json_object_get(object, key));
}

static void write_note(const json_t *student, const char *key, const char *start, Text *text) {
    if (string_at(student, key)[0]) {
        Text note = {0};
        text_addf(&note, "%s%s", start, string_at(student, key));
        text_add_repeated(text, ' ', NOTE_COLUMN);
        add_paragraph(text, YELLOW, &note);
    }
}

static void write_student(const json_t *student, Text *text) {
    add_clipped(text, string_at(student, "name"), NICKNAME_COLUMN - 1);
    pad_to(text, NICKNAME_COLUMN);
    text_add(text, string_at(student, "nickname"));
    char number[16] = "-";
    if (number_at(student, "active") > 0) {
        snprintf(number, sizeof number, "%d", number_at(student, "active"));
    }
    add_right(text, VERSION_COLUMN, "", number);
    if (json_is_integer(json_object_get(student, "elo"))) {
        snprintf(number, sizeof number, "%d", number_at(student, "elo"));
        add_right(text, RATING_COLUMN, "", number);
    }
    pad_to(text, RATING_COLUMN + 2);
    text_add(text, number_at(student, "latest") > 0 ? string_at(student, "status") : "none yet");
    text_add(text, "\n");
    char start[32];
    snprintf(start, sizeof start, "Version %d ", number_at(student, "latest"));
    write_note(student, "fault", start, text);
    write_note(student, "warning", "", text);
    write_note(student, "forfeits", "", text);
    write_note(student, "rebuild_fault", "It worked before, but now ", text);
}

static void write_deadline(const json_t *deadline, size_t students, Text *text) {
    text_addf(text, "%s is at %s", string_at(deadline, "name"), string_at(deadline, "time"));
    if (json_is_true(json_object_get(deadline, "passed"))) {
        text_addf(text, ": %d of %zu are graded", number_at(deadline, "graded"), students);
    }
    text_add(text, ".\n");
    const json_t *extensions = json_object_get(deadline, "extensions");
    for (size_t i = 0; i < json_array_size(extensions); i++) {
        const json_t *extension = json_array_get(extensions, i);
        text_addf(text, "    For %s it is at %s.\n", string_at(extension, "name"),
                  string_at(extension, "time"));
    }
}

static void write_overview(const json_t *overview, Text *text) {
    const json_t *students = json_object_get(overview, "students");
    text_addf(text, BOLD "%-*s%-*s%s" PLAIN "\n", NICKNAME_COLUMN, "Student", 20, "Nickname",
              "Active  Rating  Last upload");
    for (size_t i = 0; i < json_array_size(students); i++) {
        write_student(json_array_get(students, i), text);
    }
    const json_t *queue = json_object_get(overview, "queue");
    text_addf(text, "\nUploads to check: %d. Games in the queue: %d. Ratings to settle: %d.\n",
              number_at(queue, "checks"), number_at(queue, "games"), number_at(queue, "unsettled"));
    const json_t *deadlines = json_object_get(overview, "deadlines");
    for (size_t i = 0; i < json_array_size(deadlines); i++) {
        write_deadline(json_array_get(deadlines, i), json_array_size(students), text);
    }
    const json_t *same_files = json_object_get(overview, "same_files");
    for (size_t i = 0; i < json_array_size(same_files); i++) {
        add_wrapped(text, json_string_value(json_array_get(same_files, i)));
    }
}

static bool print_status(const Args *args, Course *course, Error *error) {
    JsonWriter json = object_writer(INDENTED);
    bool ok = put_overview(&json, course, error);
    if (ok && args->options[OPTION_JSON]) {
        return print_json(&json, error);
    }
    Text document = writer_finish(&json);
    json_t *overview = json_loads(text_string(&document), 0, NULL);
    Text text = {0};
    ok = ok && (overview || fail_no_memory(error));
    if (ok) {
        write_overview(overview, &text);
    }
    json_decref(overview);
    text_free(&document);
    return ok && print_text(&text, error);
}

bool run_course_status(const Args *args, Error *error) {
    return with_course(args, READING, print_status, error);
}
