#include "helpers/reviews.h"

#include "helpers/engines.h"
#include "helpers/oracle.h"
#include "helpers/positions.h"
#include "helpers/test.h"

Coach quick_coach(void) {
    return review_coach(shared_search(), standard_network(), NODES_PER_QUICK_REVIEW);
}

Record game_from(Position position, const char *moves) {
    Record record = record_new(standard_rules(), 0);
    record_restart(&record, &position);
    Span rest = span_of(moves);
    for (Span word = span_next_word(&rest); word.length > 0; word = span_next_word(&rest)) {
        Move move = move_read(standard_rules(), word);
        assert_true(allows_move(standard_rules(), &position, move));
        position = after_move(standard_rules(), position, move);
        record_add(&record, move, &position);
    }
    return record;
}

Review review_of(const Coach *coach, const Record *record) {
    Review review;
    assert_accepts(review_game, coach, record, (Progress){0}, &review);
    return review;
}
