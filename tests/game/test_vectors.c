/* The cases on which two independent implementations agree. */
#include "game/deal.h"
#include "game/perft.h"
#include "game/play.h"
#include "helpers/positions.h"
#include "helpers/test.h"
#include "helpers/vectors.h"

#include <stdio.h>

static void check_deal(char *const *cells) {
    Position dealt = deal_position(standard_rules(), (uint32_t)strtoul(cells[0], NULL, 10));
    Position read = position_under(standard_rules(), cells[1]);
    assert_writes(cells[1], write_position, standard_rules(), &dealt);
    assert_memory_equal(&dealt, &read, sizeof dealt);
}

TEST(deals_give_the_listed_positions) {
    check_each_row("deals.tsv", 2, check_deal);
}

static void check_perft(char *const *cells) {
    Position position = position_under(standard_rules(), cells[0]);
    assert_int_equal(perft(standard_rules(), &position, 0), 1);
    for (unsigned depth = 1; depth <= 5; depth++) {
        assert_int_equal(perft(standard_rules(), &position, depth),
                         strtoull(cells[depth], NULL, 10));
    }
}

TEST(perft_gives_the_listed_counts) {
    check_each_row("perft.tsv", 6, check_perft);
}

static void assert_legal_moves(const Position *position, const char *expected) {
    uint8_t moves[MOVE_COUNT];
    unsigned count = 0;
    for (MoveSet legal = legal_moves(standard_rules(), position); legal;) {
        moves[count++] = (uint8_t)moves_take(&legal);
    }
    assert_writes(strcmp(expected, "-") == 0 ? "" : expected, write_moves, standard_rules(), moves,
                  count);
}

static void check_game_row(char *const *cells) {
    enum { GAME, LINE, LEGAL, MOVE, WINNER };
    static Position position;
    static bool under_way;
    if (!under_way) {
        position = position_under(standard_rules(), cells[LINE]);
    }
    assert_writes(cells[LINE], write_position, standard_rules(), &position);
    assert_legal_moves(&position, cells[LEGAL]);
    int winner = position_winner(&position);
    assert_int_equal(winner == NOBODY ? '-' : mob_letter((unsigned)winner), cells[WINNER][0]);
    under_way = strcmp(cells[MOVE], "-") != 0;
    if (under_way) {
        position = played(position, cells[MOVE]);
    }
}

TEST(games_pass_through_the_listed_positions_moves_and_winners) {
    check_each_row("games.tsv", 5, check_game_row);
}

static void check_refused(char *const *cells) {
    char start[64];
    snprintf(start, sizeof start, "bad position: %s: ", cells[1]);
    Position position;
    assert_refuses(start, position_read, standard_rules(), span_of(cells[0]), &position);
}

TEST(bad_positions_are_refused_naming_the_listed_field) {
    check_each_row("refused.tsv", 2, check_refused);
}
