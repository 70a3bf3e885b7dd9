#include "report/sentences.h"

#include "submissions/warning.h"
#include "support/amount.h"

void write_summary(const TournamentResults *results, Text *text) {
    const Tournament *tournament = &results->tournament;
    const char *first = tournament->entrants[0].name.text;
    const char *second = tournament->entrants[1].name.text;
    if (results_complete(results)) {
        text_addf(text, "%s games.", AMOUNT(results->tally->games));
    } else {
        text_addf(text, "Incomplete: %s of %s games.", AMOUNT(results->tally->games),
                  AMOUNT(tournament->planned));
        if (tournament->shards > 1) {
            text_addf(text, " They are split over %u shards, whose files 'arena report' merges.",
                      tournament->shards);
        }
    }
    if (tournament->decision == ACCEPTED) {
        text_addf(text, " The test is decided: %s is stronger than %s.", first, second);
    } else if (tournament->decision == REJECTED) {
        text_addf(text, " The test is decided: %s is not %u Elo stronger than %s.", first,
                  results->settings.sprt_elo, second);
    } else if (results->settings.sprt_elo > 0) {
        text_add(text, " The test is undecided.");
    }
}

void write_format(const TournamentResults *results, Text *text) {
    static const char *const formats[FORMATS] = {
        "A round robin, in which every bot meets every other.",
        "A gauntlet, in which one bot meets each of the others.",
        "A Swiss tournament, in which each round pairs bots with similar results."};
    const Settings *settings = &results->settings;
    text_addf(text, "%s A pairing has %s%s games%s, each deal from both sides, at %s ms a move.",
              formats[settings->format], settings->sprt_elo > 0 ? "up to " : "",
              AMOUNT(settings->games),
              settings->shares_deals ? ", on the same deals as every other" : "",
              AMOUNT(settings->limits.movetime));
}

void write_version_warnings(const Tournament *tournament, unsigned entrant, Text *text) {
    const Version *graded = graded_version(tournament, entrant);
    const Version *latest = latest_version(tournament, entrant);
    if (latest != graded && latest->source.length == 0) {
        add_warning(text, "Version %u counts, because nothing was handed in later.",
                    version_number(tournament, graded));
    } else if (latest != graded) {
        add_warning(text, "Version %u counts, because version %u %s.",
                    version_number(tournament, graded), version_number(tournament, latest),
                    latest->fault.words);
    }
    if (graded->warnings.length > 0) {
        text_addf(text, "%s%s", text->length > 0 ? " " : "", graded->warnings.data);
    }
}

void write_warnings(const TournamentResults *results, unsigned entrant, Text *text) {
    const Standing *row = standing_of(&results->standings, entrant);
    if (row && !results_complete(results)) {
        add_warning(text, "The tournament is not finished, so this result may change.");
    }
    if (row && row->forfeits > 0 && 2 * row->forfeits >= row->wins + row->losses) {
        add_warning(text, "It forfeited %u of its %u games.", row->forfeits,
                    row->wins + row->losses);
    }
    write_version_warnings(&results->tournament, entrant, text);
}
