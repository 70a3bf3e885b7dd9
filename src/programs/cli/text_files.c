#include "cli/text_files.h"

#include <stdio.h>
#include <string.h>

bool read_text_file(const Args *args, TextFile *file, size_t limit, Error *error) {
    file->encoding = args->options[OPTION_ENCODING];
    if (file->encoding && !encoding_is_known(file->encoding)) {
        return fail(error, ERROR_USAGE,
                    "--encoding: this system does not know '%.40s'; try windows-1250, windows-1251 "
                    "or mac-roman",
                    file->encoding);
    }
    return text_file_read(file, limit, error);
}

/* The first JSON string or CSV cell that has a character outside ASCII. */
static Span first_accented_cell(const char *text) {
    for (size_t length = 0; *text; text += length + (text[length] != '\0')) {
        length = strcspn(text, "\",;|\t\r\n");
        for (size_t i = 0; i < length; i++) {
            if ((unsigned char)text[i] > 0x7F) {
                return span_trim((Span){text, length});
            }
        }
    }
    return span_of("");
}

static void note_guess(const char *name, Span sample) {
    Error note;
    error_set(&note, ERROR_REFUSED,
              "%.200s is not UTF-8, so it was read as " USUAL_ENCODING
              ", which gives '%.*s'. If that "
              "is wrong, give its --encoding, such as windows-1250, windows-1251 or mac-roman.",
              name, (int)(sample.length < 200 ? sample.length : 200), sample.start);
    fprintf(stderr, "%s\n", note.message);
}

bool finish_text_file(TextFile *file, bool ok, const char *sample, Error *error) {
    const char *name = strcmp(file->path, "-") == 0 ? "standard input" : file->path;
    if (ok && file->is_guessed) {
        note_guess(name, sample ? span_of(sample) : first_accented_cell(text_string(&file->text)));
    } else if (!ok) {
        error_prefix(error, "%.200s%s", name,
                     file->is_guessed ? ", read as " USUAL_ENCODING " as no --encoding was given"
                                      : "");
    }
    text_free(&file->text);
    return ok;
}
