/* `arena report`, `arena feedback` and `arena copy`. */
#include "cli/arena_report.h"

#include "cli/inputs.h"
#include "cli/run.h"
#include "report/feedback.h"
#include "report/grades.h"
#include "report/sentences.h"
#include "report/similarity.h"
#include "report/standings_html.h"
#include "report/standings_json.h"
#include "store/backup.h"
#include "terminal/progress.h"
#include "terminal/screen.h"

#include <stdio.h>

enum { NAME_WIDTH = 28 };

/* A long name gets a line of its own, since names may differ only at their ends. */
static void write_row(const Standing *row, const char *name, Text *text) {
    text_addf(text, "%3u  %s%s", row->rank, name, string_width(name) > NAME_WIDTH ? "\n" : "");
    pad_to(text, NAME_WIDTH + 6);
    text_addf(text, "%6u %7u %s%8u" PLAIN BOLD " %+6d" PLAIN " %+6d to %+5d\n", row->wins,
              row->losses, row->forfeits > 0 ? RED : "", row->forfeits, row->elo, row->elo_low,
              row->elo_high);
}

static void write_remarks(const Tournament *tournament, Text *text) {
    Text line = {0};
    Text warnings = {0};
    for (unsigned entrant = 0; entrant < tournament->entrant_count; entrant++) {
        const char *name = tournament->entrants[entrant].name.text;
        text_clear(&warnings);
        write_version_warnings(tournament, entrant, &warnings);
        if (!takes_part(tournament, entrant)) {
            text_addf(&line, "Left out: %s %s", name,
                      latest_version(tournament, entrant)->fault.words);
            add_paragraph(text, "", &line);
        }
        if (warnings.length > 0) {
            text_addf(&line, "Warning: %s: %s", name, warnings.data);
            add_paragraph(text, "", &line);
        }
    }
    text_free(&warnings);
}

static bool write_table(const TournamentResults *results, Text *text, Error *error) {
    const Tournament *tournament = &results->tournament;
    Similarity similarities[MAX_BOTS];
    if (!find_similarities(results, similarities, error)) {
        return false;
    }
    text_add(
        text,
        DIM "  #  Bot                             Won    Lost Forfeits    Elo    95% interval" PLAIN
            "\n");
    for (unsigned i = 0; i < results->standings.count; i++) {
        const Standing *row = &results->standings.rows[i];
        write_row(row, tournament->entrants[row->entrant].name.text, text);
    }
    Text line = {0};
    write_summary(results, &line);
    add_paragraph(text, "", &line);
    write_remarks(tournament, text);
    for (unsigned entrant = 0; entrant < tournament->entrant_count; entrant++) {
        if (similarities[entrant].positions > 0) {
            write_similarity(tournament, entrant, &similarities[entrant], &line);
            add_paragraph(text, "", &line);
        }
    }
    return true;
}

static bool write_json(const TournamentResults *results, Text *text, Error *error) {
    JsonWriter json = object_writer(INDENTED);
    bool ok = put_standings(&json, results, error);
    writer_finish_into(&json, text);
    text_add(text, "\n");
    return ok;
}

static bool write_as_asked(const Args *args, const TournamentResults *results, Text *text,
                           Error *error) {
    if (args->options[OPTION_CSV]) {
        write_grades(results, text);
        return true;
    }
    return args->options[OPTION_HTML]   ? write_standings_html(results, text, error)
           : args->options[OPTION_JSON] ? write_json(results, text, error)
                                        : write_table(results, text, error);
}

bool print_standings(const Args *args, unsigned files, Error *error) {
    TournamentResults results = {0};
    Text text = {0};
    bool ok = results_load(&results, args->words, files, error) &&
              write_as_asked(args, &results, &text, error) && print_text(&text, error);
    /* The CSV itself has no place for this, and marks should not be given while games are missing.
     */
    if (ok && args->options[OPTION_CSV] && !results_complete(&results)) {
        fprintf(stderr, "Incomplete: %u of %u games.\n", results.tally->games,
                results.tournament.planned);
    }
    text_free(&text);
    results_free(&results);
    return ok;
}

bool run_arena_report(const Args *args, Error *error) {
    return check_one_output(args, error) &&
           print_standings(args, (unsigned)args->word_count, error);
}

bool run_arena_feedback(const Args *args, Error *error) {
    const char *folder = args->words[args->word_count - 1];
    TournamentResults results = {0};
    ProgressBar bar = {0};
    Text namesakes = {0};
    bool ok =
        results_load(&results, args->words, (unsigned)args->word_count - 1, error) &&
        feedback_write(&results, folder, progress_start(&bar, "Studying", 0), &namesakes, error);
    progress_finish(&bar);
    if (ok) {
        printf("Wrote %u pages. Each is for that entrant alone.\n%s",
               results.tournament.entrant_count, text_string(&namesakes));
    }
    text_free(&namesakes);
    results_free(&results);
    return ok;
}

bool run_arena_copy(const Args *args, Error *error) {
    return backup_make(args->words[0], &tournament_schema, args->words[1], error);
}
