#include "report/feedback.h"

#include "report/feedback_page.h"
#include "support/utf8.h"
#include "system/file.h"
#include "system/threads.h"
#include "system/tree.h"

#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>

typedef struct {
    const TournamentResults *results;
    const char *folder;
    Name stems[MAX_BOTS];
} Feedback;

/* The name as a file name. Characters that would trouble a shell, Windows or a mail program become
 * underscores. */
static Name file_stem(const char *name) {
    /* Leaves room for " (2)" and a temporary suffix in a file name's 255 bytes. */
    enum { MOST_CHARACTERS = 50 };
    Name stem = {""};
    snprintf(stem.text, sizeof stem.text, "%.*s", (int)utf8_start_size(name, MOST_CHARACTERS),
             name);
    for (char *at = stem.text; *at; at++) {
        bool is_unfit = strchr("/\\:*?\"<>|#%", *at) || (at == stem.text && strchr(".-~", *at));
        *at = (char)(is_unfit ? '_' : *at);
    }
    return stem;
}

/* Names that differ only in letter case are the same file on Windows and macOS. */
static bool is_taken(const Feedback *feedback, unsigned bot) {
    for (unsigned earlier = 0; earlier < bot; earlier++) {
        if (names_match(feedback->stems[earlier].text, feedback->stems[bot].text)) {
            return true;
        }
    }
    return false;
}

static void name_files(Feedback *feedback) {
    const Tournament *tournament = &feedback->results->tournament;
    for (unsigned bot = 0; bot < tournament->entrant_count; bot++) {
        Name base = file_stem(tournament->entrants[bot].name.text);
        feedback->stems[bot] = base;
        for (unsigned number = 2; is_taken(feedback, bot); number++) {
            snprintf(feedback->stems[bot].text, sizeof base.text, "%.230s (%u)", base.text, number);
        }
    }
}

static void write_namesakes(const Feedback *feedback, Text *text) {
    const Tournament *tournament = &feedback->results->tournament;
    for (unsigned bot = 0; bot < tournament->entrant_count; bot++) {
        Name name = without_number(tournament->entrants[bot].name);
        unsigned count = 0;
        for (unsigned other = 0; other < tournament->entrant_count; other++) {
            count += names_match(name.text, without_number(tournament->entrants[other].name).text);
        }
        const char *source = text_or_null(&graded_version(tournament, bot)->source);
        if (count > 1) {
            text_addf(text, "'%s.html' is for the %s who handed in %s.\n",
                      feedback->stems[bot].text, name.text, source ? source : "nothing");
        }
    }
}

static bool write_page(void *context, size_t bot, Error *error) {
    const Feedback *feedback = context;
    Text path = {0};
    Text html = {0};
    text_addf(&path, "%s/%s.html", feedback->folder, feedback->stems[bot].text);
    bool ok = succeeded(path.status, error) &&
              write_feedback_page(feedback->results, (unsigned)bot, &html, error) &&
              file_replace(path.data, &html, error);
    text_free(&path);
    text_free(&html);
    return ok;
}

bool feedback_write(const TournamentResults *results, const char *folder, Progress progress,
                    Text *namesakes, Error *error) {
    Feedback feedback = {.results = results, .folder = folder};
    char inside[PATH_MAX];
    JOIN_INTO(inside, folder, "/");
    if (!folder[0] || !file_make_parents(inside) || !is_folder(folder)) {
        return refuse(error, "%.200s: cannot make this folder: %s", folder, strerror(errno));
    }
    name_files(&feedback);
    write_namesakes(&feedback, namesakes);
    return run_steps(core_count(), write_page, &feedback, results->tournament.entrant_count,
                     progress, error);
}
