#include "views/review.h"

#include "json/build.h"

static json_t *chance_json(float chance) {
    return json_real((int)(chance * 1000 + 0.5F) / 1000.0);
}

static json_t *verdict_json(const Match *match, size_t game, const Review *review, unsigned ply) {
    const Verdict *verdict = &review->verdicts[ply];
    return json_pack("{si si si ss ss so so}", "ply", ply, "week", ply / PLAYERS + 1, "player",
                     swap_for_game(game, ply % PLAYERS), "move",
                     move_name(match->rules, match->games[game].moves[ply]), "best",
                     move_name(match->rules, verdict->best), "chance_before",
                     chance_json(verdict->before), "chance_after", chance_json(verdict->after));
}

json_t *review_json(const Match *match, size_t game, const Review *review) {
    json_t *chances = json_array();
    for (unsigned ply = 0; ply <= review->plies; ply++) {
        chances = with_item(chances, chance_json(review->chances[ply]));
    }
    json_t *moves = json_array();
    for (unsigned ply = 0; ply < review->plies; ply++) {
        moves = with_item(moves, verdict_json(match, game, review, ply));
    }
    json_t *mistakes = json_array();
    for (const Mistake *mistake = review->mistakes;
         mistake < review->mistakes + review->mistake_count; mistake++) {
        json_t *verdict = verdict_json(match, game, review, mistake->ply);
        mistakes = with_item(mistakes, with_key(verdict, "reason", json_string(mistake->reason)));
    }
    return json_pack("{sI sI si so so so}", "id", (json_int_t)match->score->id, "game",
                     (json_int_t)game + 1, "first", swap_for_game(game, 0), "chances", chances,
                     "moves", moves, "mistakes", mistakes);
}
