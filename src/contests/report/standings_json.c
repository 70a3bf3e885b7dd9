#include "report/standings_json.h"

#include "rating/ratings.h"
#include "report/sentences.h"
#include "report/similarity.h"

#include <math.h>

static void put_sprt(JsonWriter *json, const TournamentResults *results) {
    static const char *const verdicts[] = {"undecided", "stronger", "not_stronger"};
    if (results->settings.sprt_elo == 0) {
        put_null(json, "sprt");
        return;
    }
    double evidence =
        sprt_evidence(tally_versus(results->tally, 0, 1)->pairs, results->settings.sprt_elo);
    put_object(json, "sprt");
    put_string(json, "result", verdicts[results->tournament.decision]);
    put_number(json, "elo", results->settings.sprt_elo);
    put_real(json, "llr", round(evidence * 100) / 100);
    put_end(json);
}

static void put_entrant(JsonWriter *json, const TournamentResults *results, unsigned entrant) {
    const Tournament *tournament = &results->tournament;
    const Version *version = graded_version(tournament, entrant);
    unsigned number = version_number(tournament, version);
    Text warnings = {0};
    write_warnings(results, entrant, &warnings);
    put_string(json, "name", tournament->entrants[entrant].name.text);
    put_string(json, "bot", text_string(&version->source));
    put_index(json, "version", number > 0 ? (int64_t)number : -1);
    put_string(json, "entry", text_or_null(&version->entry));
    put_string(json, "warning", text_or_null(&warnings));
    text_free(&warnings);
}

static void put_similarity(JsonWriter *json, const Tournament *tournament,
                           const Similarity *similarity) {
    if (similarity->positions == 0) {
        put_null(json, "chooses_like");
        return;
    }
    put_object(json, "chooses_like");
    put_index(json, "level", similarity->level > 0 ? (int64_t)similarity->level : -1);
    put_string(json, "name",
               similarity->level > 0 ? NULL : tournament->entrants[similarity->other].name.text);
    put_number(json, "same", similarity->same);
    put_number(json, "positions", similarity->positions);
    put_end(json);
}

static void put_row(JsonWriter *json, const TournamentResults *results, const Standing *row,
                    const Similarity *similarity) {
    put_object(json, NULL);
    put_number(json, "rank", row->rank);
    put_entrant(json, results, row->entrant);
    put_number(json, "wins", row->wins);
    put_number(json, "losses", row->losses);
    put_number(json, "forfeits", row->forfeits);
    put_number(json, "elo", row->elo);
    put_number(json, "elo_low", row->elo_low);
    put_number(json, "elo_high", row->elo_high);
    put_array(json, "wins_against");
    for (unsigned i = 0; i < results->standings.count; i++) {
        put_number(
            json, NULL,
            tally_versus(results->tally, row->entrant, results->standings.rows[i].entrant)->wins);
    }
    put_end(json);
    put_similarity(json, &results->tournament, similarity);
    put_end(json);
}

bool put_standings(JsonWriter *json, const TournamentResults *results, Error *error) {
    Similarity similarities[MAX_BOTS];
    if (!find_similarities(results, similarities, error)) {
        return false;
    }
    const Tournament *tournament = &results->tournament;
    put_string(json, "format", format_names[results->settings.format]);
    put_number(json, "games", results->tally->games);
    put_number(json, "planned", tournament->planned);
    put_bool(json, "complete", results_complete(results));
    put_array(json, "standings");
    for (unsigned i = 0; i < results->standings.count; i++) {
        const Standing *row = &results->standings.rows[i];
        put_row(json, results, row, &similarities[row->entrant]);
    }
    put_end(json);
    put_array(json, "left_out");
    for (unsigned entrant = 0; entrant < tournament->entrant_count; entrant++) {
        if (!takes_part(tournament, entrant)) {
            put_object(json, NULL);
            put_entrant(json, results, entrant);
            put_string(json, "reason", latest_version(tournament, entrant)->fault.words);
            put_end(json);
        }
    }
    put_end(json);
    put_sprt(json, results);
    return true;
}
