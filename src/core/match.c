#include "core/print.h"
#include "support/assertions.h"
#include "support/utf8.h"

#include <inttypes.h>
#include <stdlib.h>
#include <underboss/match.h>

static void free_match(ub_match *match) {
    free(match->p1.name);
    free(match->p2.name);
    free(match);
}

ub_status ub_match_new(ub_match **match, uint32_t id, const char *name1, const char *name2,
                       uint16_t nbr_of_games) {
    if (!match || nbr_of_games == 0 || utf8_equal(name1, name2)) {
        return UB_BAD_ARGUMENT;
    }
    ub_match *made = malloc(sizeof *made);
    if (!made) {
        return UB_NO_MEMORY;
    }
    *made = (ub_match){.id = id, .nbr_of_games = nbr_of_games};
    ub_status status = utf8_copy(name1, &made->p1.name);
    if (status == UB_OK) {
        status = utf8_copy(name2, &made->p2.name);
    }
    if (status == UB_OK) {
        *match = made;
    } else {
        free_match(made);
    }
    return status;
}

static const ub_contestant *leader_of(const ub_match *match) {
    return match->p2.score > match->p1.score ? &match->p2 : &match->p1;
}

ub_status ub_match_read_winner(const ub_match *match, ub_winner *winner) {
    if (!match || !winner) {
        return UB_BAD_ARGUMENT;
    }
    const ub_contestant *leader = leader_of(match);
    bool tied = match->p1.score == match->p2.score;
    *winner = (ub_winner){tied ? "Same score! tied" : leader->name, leader->score, tied};
    return UB_OK;
}

bool ub_match_is_over(const ub_match *match) {
    return match && (leader_of(match)->score > match->nbr_of_games / 2 ||
                     (uint32_t)match->p1.score + match->p2.score >= match->nbr_of_games);
}

/* What holds once a game has been counted: the names differ, no more games were counted than the
 * match has, and nobody has scored again after winning it. */
static void match_validate(const ub_match *match) {
    ASSERT(!utf8_equal(match->p1.name, match->p2.name));
    ASSERT(match->p1.score + match->p2.score <= match->nbr_of_games);
    ASSERT(leader_of(match)->score <= match->nbr_of_games / 2 + 1);
}

static ub_score_update count_game(ub_match *match, const char *name) {
    ub_contestant *scorer = utf8_equal(name, match->p1.name) ? &match->p1 : &match->p2;
    if (!utf8_equal(name, scorer->name)) {
        return UB_SCORE_UNKNOWN_NAME;
    }
    if (ub_match_is_over(match)) {
        return UB_SCORE_MATCH_OVER;
    }
    scorer->score++;
    VALIDATE(match_validate(match));
    return UB_SCORE_COUNTED;
}

ub_status ub_match_update_score(ub_match *match, const char *name, ub_score_update *update) {
    if (!match || !utf8_is_valid(name)) {
        return UB_BAD_ARGUMENT;
    }
    ub_score_update result = count_game(match, name);
    if (update) {
        *update = result;
    }
    return UB_OK;
}

ub_status ub_match_delete(ub_match **match, char **text) {
    if (!match || !*match) {
        return UB_BAD_ARGUMENT;
    }
    if (text) {
        Text built = {0};
        text_addf(&built, "game deleted: id -> %" PRIu32, (*match)->id);
        ub_status status = text_finish(&built, text);
        if (status != UB_OK) {
            return status;
        }
    }
    free_match(*match);
    *match = NULL;
    return UB_OK;
}

ub_status ub_match_clone(const ub_match *match, ub_match **copy) {
    if (!match) {
        return UB_BAD_ARGUMENT;
    }
    ub_status status =
        ub_match_new(copy, match->id, match->p1.name, match->p2.name, match->nbr_of_games);
    if (status == UB_OK) {
        (*copy)->p1.score = match->p1.score;
        (*copy)->p2.score = match->p2.score;
    }
    return status;
}

static bool same_contestant(const ub_contestant *left, const ub_contestant *right) {
    return utf8_equal(left->name, right->name) && left->score == right->score;
}

bool ub_match_equal(const ub_match *left, const ub_match *right) {
    return left && right && left->id == right->id && same_contestant(&left->p1, &right->p1) &&
           same_contestant(&left->p2, &right->p2) && left->nbr_of_games == right->nbr_of_games;
}

ub_status ub_match_debug(const ub_match *match, char **text) {
    if (!match) {
        return UB_BAD_ARGUMENT;
    }
    Text built = {0};
    text_addf(&built, "Game { id: %" PRIu32 ", p1: ", match->id);
    print_pair(&built, match->p1.name, match->p1.score);
    text_add(&built, ", p2: ");
    print_pair(&built, match->p2.name, match->p2.score);
    text_addf(&built, ", nbr_of_games: %u }", match->nbr_of_games);
    return text_finish(&built, text);
}

ub_status ub_winner_debug(const ub_winner *winner, char **text) {
    if (!winner) {
        return UB_BAD_ARGUMENT;
    }
    Text built = {0};
    print_pair(&built, winner->name, winner->score);
    return text_finish(&built, text);
}
