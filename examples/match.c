/* Keeps the score of a best-of-five match, then deletes it. */
#include "example.h"

#include <string.h>
#include <underboss/match.h>
#include <underboss/print.h>

static void print_winner(const ub_match *match) {
    ub_winner winner;
    char *text = NULL;
    check(ub_match_read_winner(match, &winner));
    check(ub_winner_debug(&winner, &text));
    print_and_free(text);
}

int main(void) {
    ub_match *match = NULL;
    check(ub_match_new(&match, 0, "Joao", "Susana", 5));
    print_winner(match);

    check(ub_match_update_score(match, "Joao", NULL));
    check(ub_match_update_score(match, "Joao", NULL));
    check(ub_match_update_score(match, "Susana", NULL));
    check(ub_match_update_score(match, "Susana", NULL));
    print_winner(match);

    check(ub_match_update_score(match, "Joao", NULL));
    check(ub_match_update_score(match, "Susana", NULL)); /* Too late: Joao has three of five. */
    print_winner(match);

    char *farewell = NULL;
    char *quoted = NULL;
    check(ub_match_delete(&match, &farewell));
    check(ub_string_debug(farewell, strlen(farewell), &quoted));
    print_and_free(quoted);
    free(farewell);
    return 0;
}
