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

/* Names that differ only in letter case are the same file on Windows and macOS. The search goes on
 * after a clash and does not start again, since the earlier numbers mostly come in order. */
static void name_file(Feedback *feedback, unsigned bot) {
    Name base = name_as_file(feedback->results->tournament.entrants[bot].name.text);
    Name *stem = &feedback->stems[bot];
    *stem = base;
    unsigned number = 1;
    for (unsigned i = 0, unlike = 0; unlike < bot; i = (i + 1) % bot) {
        unlike++;
        if (names_match(feedback->stems[i].text, stem->text)) {
            snprintf(stem->text, sizeof stem->text, "%.230s (%u)", base.text, ++number);
            unlike = 0;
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
    for (unsigned bot = 0; bot < results->tournament.entrant_count; bot++) {
        name_file(&feedback, bot);
    }
    write_namesakes(&feedback, namesakes);
    return run_steps(core_count(), write_page, &feedback, results->tournament.entrant_count,
                     progress, error);
}
