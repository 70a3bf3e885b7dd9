#include "coach/coach.h"

#include "game/play.h"

#include <string.h>

/* The later moves of a search's line were searched only shallowly. So likely_line keeps the first
 * PLIES_KEPT, and searches again for each move after them. */
enum { PLIES_KEPT = 4, LIKELY_PLIES = 16 };

Outlook best_outlook(const Coach *coach, const Position *position, MoveSet moves) {
    const Network *network = coach->network;
    if (position_is_over(position)) {
        int score = evaluate_for(network, position, FOR_POINTS);
        return (Outlook){.lead = points_of_score(network, score),
                         .is_exact = true,
                         .is_wipe_out = is_decided(score)};
    }
    Limits limits = {.nodes = coach->nodes *
                              (is_ending(&network->rules, position) ? PROOF_ALLOWANCE : 1),
                     .aim = FOR_POINTS,
                     .only = moves};
    SearchResult found = search_position(coach->search, network, position, &limits);
    return (Outlook){found.line, points_of_score(network, found.score), found.solved,
                     is_decided(found.score)};
}

Outlook outlook_before(Move move, const Outlook *reply) {
    unsigned length = reply->line.length;
    Outlook outlook = {{{(uint8_t)move}, length < MAX_LINE_LENGTH ? length + 1 : MAX_LINE_LENGTH},
                       -reply->lead,
                       reply->is_exact,
                       reply->is_wipe_out};
    memcpy(outlook.line.moves + 1, reply->line.moves, MAX_LINE_LENGTH - 1);
    return outlook;
}

Outlook outlook_after(const Coach *coach, const Position *position, Move move) {
    Position next = *position;
    play_move(&coach->network->rules, &next, move);
    Outlook reply = best_outlook(coach, &next, 0);
    return outlook_before(move, &reply);
}

Line likely_line(const Coach *coach, const Position *position, const Line *start) {
    Coach quick = {coach->search, coach->network, coach->nodes / LIKELY_PLIES + 1};
    Position reached = *position;
    Line line = {0};
    while (line.length < LIKELY_PLIES && !position_is_over(&reached)) {
        Move move = line.length < PLIES_KEPT && line.length < start->length
                        ? start->moves[line.length]
                        : best_outlook(&quick, &reached, 0).line.moves[0];
        line.moves[line.length++] = (uint8_t)move;
        play_move(&coach->network->rules, &reached, move);
    }
    return line;
}
