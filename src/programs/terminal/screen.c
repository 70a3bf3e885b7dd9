#include "terminal/screen.h"

#include "support/span.h"
#include "json/writer.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

int screen_height(void) {
    struct winsize size;
    bool known = ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_row > 0;
    return known ? size.ws_row : USUAL_HEIGHT;
}

static bool colour_is_wanted(void) {
    const char *no_colour = getenv("NO_COLOR");
    const char *terminal = getenv("TERM");
    return !(no_colour && no_colour[0]) && !(terminal && strcmp(terminal, "dumb") == 0) &&
           isatty(STDOUT_FILENO);
}

/* Later calls may change errno before a failure is reported, so the first cause is kept. */
static bool check_output(Error *error) {
    static int cause;
    if (!ferror(stdout)) {
        return true;
    }
    cause = cause ? cause : errno;
    return fail(error, ERROR_SYSTEM, "cannot write the output: %s", strerror(cause));
}

bool print_text(Text *text, Error *error) {
    bool ok = succeeded(text->status, error);
    if (ok && !colour_is_wanted()) {
        drop_colours(text);
    }
    fwrite(text_string(text), 1, ok ? text->length : 0, stdout);
    text_free(text);
    return ok && check_output(error);
}

bool flush_output(Error *error) {
    fflush(stdout);
    return check_output(error);
}

bool print_json(JsonWriter *json, Error *error) {
    Text text = writer_finish(json);
    text_add(&text, "\n");
    return print_text(&text, error);
}

void add_paragraph(Text *text, const char *colour, Text *paragraph) {
    text_fail(text, paragraph->status);
    if (paragraph->length > 0) {
        text_add(text, colour);
        add_wrapped(text, text_string(paragraph));
        text_add(text, colour[0] ? PLAIN : "");
    }
    text_free(paragraph);
}

bool print_paragraph(const char *colour, Text *paragraph, Error *error) {
    Text text = {0};
    add_paragraph(&text, colour, paragraph);
    return print_text(&text, error);
}

void complain(const Error *error) {
    Text text = {0};
    add_wrapped(&text, error->message);
    fflush(stdout);
    fputs(text_string(&text), stderr);
    text_free(&text);
}
