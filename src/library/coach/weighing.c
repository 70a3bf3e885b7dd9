/* A game is weighed from its end. A move that the search finds no fault with passes on what was
 * learned from the moves after it, so one series of leads gives both the chart and every loss. */
#include "coach/weighing.h"

#include <math.h>

/* In points of the standard game. */
static const float search_noise = 0.2F;

/* Hindsight may show that a flawed move cost more than the search saw, but only by this factor.
 * Any more is a surprise that the other move may have held too. */
static const float most_hindsight = 2;

Coach review_coach(Search *search, const Network *network, uint64_t nodes) {
    return (Coach){search, network, nodes / network->rules.tables.last_ply + 1};
}

/* `played` has hindsight, and `foreseen` is the lead that a search alone gave that move. */
static Outlook best_with_hindsight(const Coach *coach, const Position *position, Move rival,
                                   const Outlook *played, float foreseen) {
    if (rival == played->line.moves[0]) {
        return *played;
    }
    Outlook other = outlook_after(coach, position, rival);
    float flaw = other.lead - foreseen;
    other.lead = fminf(other.lead, played->lead + most_hindsight * flaw);
    return flaw > search_noise * coach_point(coach) && other.lead > played->lead ? other : *played;
}

bool weigh_moves(const Coach *coach, const Record *record, Progress progress, Weighing *weighing) {
    unsigned count = record->move_count;
    Position end = record_position(record, count);
    Outlook searched = best_outlook(coach, &end, 0);
    weighing->move_count = count;
    weighing->point = coach_point(coach);
    weighing->outlooks[count] = searched;
    for (unsigned index = count; index-- > 0;) {
        Position position = record_position(record, index);
        Outlook played = played_outlook(weighing, record, index);
        float foreseen = -searched.lead;
        searched = best_outlook(coach, &position, 0);
        weighing->outlooks[index] =
            best_with_hindsight(coach, &position, searched.line.moves[0], &played, foreseen);
        if (!report_progress(progress, (double)(count - index) / count)) {
            return false;
        }
    }
    return true;
}
