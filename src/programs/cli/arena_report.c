/* `arena report`, `arena feedback` and `arena copy`. */
#include "cli/arena_report.h"

#include "cli/inputs.h"
#include "cli/run.h"
#include "report/feedback.h"
#include "report/grades.h"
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

static void write_table(const Standings *standings, Text *text) {
    const Tournament *tournament = &standings->tournament;
    text_add(
        text,
        DIM "  #  Bot                             Won    Lost Forfeits    Elo    95% interval" PLAIN
            "\n");
    for (const Standing *row = standings->rows; row < standings->rows + standings->count; row++) {
        write_row(row, tournament->entrants[row->bot].name.text, text);
    }
    Text line = {0};
    write_summary(standings, &line);
    add_paragraph(text, "", &line);
    for (const Entrant *each = tournament->entrants;
         each < tournament->entrants + tournament->entrant_count; each++) {
        if (each->left_out) {
            text_addf(&line, "Left out: %s %s", each->name.text, each->left_out);
            add_paragraph(text, "", &line);
        }
    }
    for (unsigned bot = 0; bot < tournament->entrant_count; bot++) {
        if (standings->similarities[bot].positions > 0) {
            write_similarity(tournament, bot, &standings->similarities[bot], &line);
            add_paragraph(text, "", &line);
        }
    }
}

static bool write_as_asked(const Args *args, const Standings *standings, Text *text, Error *error) {
    if (args->options[OPTION_HTML]) {
        return write_standings_html(standings, text, error);
    }
    if (args->options[OPTION_JSON]) {
        JsonWriter json = object_writer(INDENTED);
        put_standings(&json, standings);
        writer_finish_into(&json, text);
        text_add(text, "\n");
    } else {
        (args->options[OPTION_CSV] ? write_grades : write_table)(standings, text);
    }
    return true;
}

bool print_standings(const Args *args, unsigned files, Error *error) {
    Standings standings = {0};
    Text text = {0};
    bool ok = standings_load(&standings, args->words, files, error) &&
              write_as_asked(args, &standings, &text, error) && print_text(&text, error);
    /* CSV has no place to say so, and marks should not be given with a shard missing. */
    if (ok && args->options[OPTION_CSV] && !standings_complete(&standings)) {
        fprintf(stderr, "Incomplete: %u of %u games.\n", standings.tally->games,
                standings.tournament.planned);
    }
    text_free(&text);
    standings_free(&standings);
    return ok;
}

bool run_arena_report(const Args *args, Error *error) {
    return check_one_output(args, error) &&
           print_standings(args, (unsigned)args->word_count, error);
}

bool run_arena_feedback(const Args *args, Error *error) {
    const char *folder = args->words[args->word_count - 1];
    Standings standings = {0};
    ProgressBar bar = {0};
    bool ok = standings_load(&standings, args->words, (unsigned)args->word_count - 1, error) &&
              feedback_write(&standings, folder, progress_start(&bar, "Studying", 0), error);
    progress_finish(&bar);
    if (ok) {
        printf("Wrote %u pages. Each is for that entrant alone.\n",
               standings.tournament.entrant_count);
    }
    standings_free(&standings);
    return ok;
}

bool run_arena_copy(const Args *args, Error *error) {
    return backup_make(args->words[0], &tournament_schema, args->words[1], error);
}
