#include "terminal/advice.h"

#include "terminal/progress.h"
#include "terminal/screen.h"

bool prepare_in_view(Computer *computer, const Rules *rules, Error *error) {
    ProgressBar bar = {0};
    if (!computer->network) {
        progress_wait(&bar, "Getting the computer ready...");
    }
    bool ok = computer_prepare(computer, rules, error);
    progress_finish(&bar);
    return ok;
}

static void write_next_opponent(const TrackRecord *track_record, Text *text) {
    text_addf(text, "%s: underboss play computer:%s",
              track_record->rated_games > 0 ? "For an even game"
                                            : "To find your level, play without help",
              LEVEL_NAME(suggested_level(track_record)));
}

void write_track_record(const char *name, const TrackRecord *track_record,
                        const CommonestTheme *theme, Text *text) {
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
    Text trouble = {0};
    write_commonest_theme(theme, &trouble);
    add_paragraph(text, "", &trouble);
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
