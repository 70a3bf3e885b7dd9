/* Each line is a move as a person might type it. */
#include "fuzz.h"
#include "game/deal.h"
#include "game/play.h"
#include "words/typed.h"

void fuzz(Span input) {
    enum { LINES = 60 };
    const Rules *rules = standard_rules();
    Position position = deal_position(rules, 3);
    Span lines[LINES];
    size_t count = span_split(input, '\n', lines, LINES);
    for (size_t i = 0; i < count && i < LINES; i++) {
        Move move = MOVE_NONE;
        Error error;
        if (legal_move_read(rules, &position, lines[i], &move, &error)) {
            play_move(rules, &position, move);
        } else {
            require_sound(&error);
        }
    }
    exercise_position(rules, &position);
}
