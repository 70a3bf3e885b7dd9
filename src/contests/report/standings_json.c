#include "report/standings_json.h"

#include <math.h>

static void put_sprt(JsonWriter *json, const Standings *standings) {
    static const char *const results[] = {"undecided", "stronger", "not_stronger"};
    if (standings->settings.sprt_elo == 0) {
        put_null(json, "sprt");
        return;
    }
    double evidence =
        sprt_evidence(tally_versus(standings->tally, 0, 1)->pairs, standings->settings.sprt_elo);
    put_object(json, "sprt");
    put_string(json, "result", results[standings->tournament.decision]);
    put_number(json, "elo", standings->settings.sprt_elo);
    put_real(json, "llr", round(evidence * 100) / 100);
    put_end(json);
}

static void put_entrant(JsonWriter *json, const Entrant *entrant) {
    put_string(json, "name", entrant->name.text);
    put_string(json, "bot", entrant->command);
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

static void put_row(JsonWriter *json, const Standings *standings, const Standing *row) {
    put_object(json, NULL);
    put_number(json, "rank", row->rank);
    put_entrant(json, &standings->tournament.entrants[row->bot]);
    put_number(json, "wins", row->wins);
    put_number(json, "losses", row->losses);
    put_number(json, "forfeits", row->forfeits);
    put_number(json, "elo", row->elo);
    put_number(json, "elo_low", row->elo_low);
    put_number(json, "elo_high", row->elo_high);
    put_array(json, "wins_against");
    for (unsigned i = 0; i < standings->count; i++) {
        put_number(json, NULL,
                   tally_versus(standings->tally, row->bot, standings->rows[i].bot)->wins);
    }
    put_end(json);
    put_similarity(json, &standings->tournament, &standings->similarities[row->bot]);
    put_end(json);
}

void put_standings(JsonWriter *json, const Standings *standings) {
    const Tournament *tournament = &standings->tournament;
    put_string(json, "format", format_names[standings->settings.format]);
    put_number(json, "games", standings->tally->games);
    put_number(json, "planned", tournament->planned);
    put_bool(json, "complete", standings_complete(standings));
    put_array(json, "standings");
    for (unsigned i = 0; i < standings->count; i++) {
        put_row(json, standings, &standings->rows[i]);
    }
    put_end(json);
    put_array(json, "left_out");
    for (unsigned bot = 0; bot < tournament->entrant_count; bot++) {
        if (tournament->entrants[bot].left_out) {
            put_object(json, NULL);
            put_entrant(json, &tournament->entrants[bot]);
            put_string(json, "reason", tournament->entrants[bot].left_out);
            put_end(json);
        }
    }
    put_end(json);
    put_sprt(json, standings);
}
