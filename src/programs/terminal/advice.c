#include "terminal/advice.h"

#include "terminal/progress.h"
#include "terminal/screen.h"
#include "words/offer.h"

void write_line(const Rules *rules, const char *heading, unsigned ply, const Line *line,
                Text *text) {
    Text moves = {0};
    for (unsigned i = 0; i < line->length; i++, ply++) {
        if (i == 0 || ply % PLAYERS == 0) {
            text_addf(&moves, "%s%u.", i > 0 ? " " : "", ply / PLAYERS + 1);
        }
        text_addf(&moves, "%s %s", i == 0 && ply % PLAYERS == 1 ? ".." : "",
                  move_name(rules, line->moves[i]));
    }
    text_addf(text, DIM "%s ", heading);
    add_paragraph(text, DIM, &moves);
}

bool prepare_in_view(Computer *computer, const Rules *rules, Error *error) {
    ProgressBar bar = {0};
    if (!computer->network) {
        progress_wait(&bar, "Getting the computer ready...");
    }
    bool ok = computer_prepare(computer, rules, error);
    progress_finish(&bar);
    return ok;
}

bool print_hint(Computer *computer, const Table *table, Error *error) {
    if (!prepare_in_view(computer, table->rules, error)) {
        return false;
    }
    Coach coach = coach_for_hints(computer);
    Text reason = {0};
    ProgressBar bar;
    progress_wait(&bar, "Working out a hint...");
    Line line = find_hint(&coach, table, &reason).lines.better;
    progress_finish(&bar);
    Text hint = {.status = reason.status};
    text_addf(&hint, "Hint: %s. %s", move_name(table->rules, line.moves[0]), text_string(&reason));
    text_free(&reason);
    Text text = {0};
    add_paragraph(&text, "", &hint);
    write_line(table->rules, "Likely line:", table->position.ply, &line, &text);
    return print_text(&text, error);
}

static void write_next_opponent(const TrackRecord *track_record, Text *text) {
    text_addf(text, "%s: underboss play computer:%s",
              track_record->rated_games > 0 ? "For an even game"
                                            : "To find your level, play without help",
              LEVEL_NAME(suggested_level(track_record)));
}

void write_track_record(const char *name, const TrackRecord *track_record, Text *text) {
    text_addf(text,
              track_record->games > 0
                  ? BOLD "%s against the computer" PLAIN "\n"
                  : "%s has finished no game against the computer under these rules.\n"
                    "Each variant has a record of its own, which --scenario shows.\n",
              name);
    for (Level level = whole_level(LOWEST_LEVEL); level.tenths <= TOP_LEVEL * TENTHS;
         level.tenths++) {
        const LevelResults *results = &track_record->by_level[level.tenths];
        if (results->won + results->lost > 0) {
            text_addf(text, "  Level %-5s", LEVEL_NAME(level));
            write_level_results(results, text);
            text_add(text, "\n");
        }
    }
    write_next_opponent(track_record, text);
    text_add(text, "\n");
}

void write_level_results_and_next(const TrackRecord *track_record, Level level, Text *text) {
    text_addf(text, "Your record against level %s: ", LEVEL_NAME(level));
    write_level_results(&track_record->by_level[level.tenths], text);
    text_add(text, ".\n");
    write_next_opponent(track_record, text);
    text_add(text, "\n");
}
