#include "match/match.h"

#include "game/deal.h"
#include "game/play.h"
#include "support/list.h"
#include "words/words.h"

#include <stdlib.h>

uint32_t match_deal(const Match *match, size_t game) {
    return match->deal + (uint32_t)(game / 2);
}

static bool add_game(Match *match, Error *error) {
    Game *games =
        list_reserve(match->games, &match->game_capacity, match->game_count + 1, sizeof *games);
    if (!games) {
        return fail_no_memory(error);
    }
    match->games = games;
    games[match->game_count++] = (Game){.winner = NOBODY};
    match_rewind_game(match);
    return true;
}

void match_rewind_game(Match *match) {
    if (match->rules && !match_is_over(match)) {
        match->games[match->game_count - 1].move_count = 0;
        match->position = deal_position(match->rules, match_deal(match, match->game_count - 1));
    }
}

bool match_start(Match *match, const MatchSetup *setup, Error *error) {
    *match = (Match){.levels = {setup->levels[0], setup->levels[1]},
                     .origin = setup->origin,
                     .deal = setup->deal};
    ub_status status =
        ub_match_new(&match->score, 0, setup->names[0], setup->names[1], (uint16_t)setup->best_of);
    if (status != UB_OK || !setup->rules) {
        return succeeded(status, error);
    }
    match->rules = malloc(sizeof *match->rules);
    if (!match->rules) {
        return fail_no_memory(error);
    }
    *match->rules = *setup->rules;
    return add_game(match, error);
}

void match_free(Match *match) {
    ub_match_delete(&match->score, NULL);
    free(match->rules);
    free(match->games);
    *match = (Match){0};
}

bool match_award(Match *match, unsigned winner, Ending ending, Error *error) {
    if (match_is_over(match)) {
        return refuse(error, "the match is over");
    }
    if (!match->rules && !add_game(match, error)) {
        return false;
    }
    Game *game = &match->games[match->game_count - 1];
    game->winner = (int)winner;
    game->ending = ending;
    ub_match_update_score(match->score, match_seat(match, winner)->name, NULL);
    return !match->rules || match_is_over(match) || add_game(match, error);
}

bool match_play(Match *match, Move move, Error *error) {
    size_t index = match->game_count - 1;
    Game *game = &match->games[index];
    game->moves[game->move_count++] = (uint8_t)move;
    play_move(match->rules, &match->position, move);
    int winner = position_winner(&match->position);
    return winner == NOBODY ||
           match_award(match, swap_for_game(index, (unsigned)winner), PLAYED, error);
}

ub_status match_table(const Match *match, size_t game, unsigned plies, Table *table,
                      Text *stories) {
    const char *names[PLAYERS] = {match_seat(match, swap_for_game(game, 0))->name,
                                  match_seat(match, swap_for_game(game, 1))->name};
    uint32_t deal = match_deal(match, game);
    Position start = deal_position(match->rules, deal);
    ub_status status = table_open(table, match->rules, &start, deal, names);
    for (unsigned ply = 0; status == UB_OK && ply < plies; ply++) {
        if (stories) {
            play_and_tell(table, match->games[game].moves[ply], stories);
            text_add(stories, "\n");
        }
        status = stories ? stories->status : table_play(table, match->games[game].moves[ply]);
    }
    return status == UB_OK && stories ? stories->status : status;
}

int match_seat_to_move(const Match *match) {
    if (!match->rules || match_is_over(match)) {
        return NOBODY;
    }
    return (int)swap_for_game(match->game_count - 1, position_mover(&match->position));
}

int match_leader(const Match *match) {
    ub_winner winner = {0};
    ub_match_read_winner(match->score, &winner);
    return winner.tied ? NOBODY : winner.name == match->score->p2.name;
}

void write_standing(const Match *match, Text *text) {
    ub_winner winner = {0};
    ub_match_read_winner(match->score, &winner);
    const char *verb = match_is_over(match) ? " has won" : " leads";
    text_addf(text, "%s%s", winner.name, winner.tied ? "" : verb);
}

void write_result(const Match *match, size_t game, const Table *table, Text *text) {
    unsigned winner = (unsigned)match->games[game].winner;
    if (match->games[game].ending == RESIGNED) {
        text_addf(text, "%s wins, as %s resigned.", match_seat(match, winner)->name,
                  match_seat(match, winner ^ 1)->name);
    } else {
        write_ending(table, text);
    }
}

const char *ending_name(Ending ending) {
    static const char *const names[] = {NULL, "played", "resigned"};
    return names[ending];
}
