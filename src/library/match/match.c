#include "match/match.h"

#include "game/deal.h"
#include "game/notation.h"
#include "game/play.h"
#include "support/list.h"
#include "support/utf8.h"

#include <stdlib.h>
#include <string.h>

uint32_t match_deal(const Match *match, size_t game) {
    return match->deal + (uint32_t)(game / 2);
}

Position match_start_of(const Match *match, size_t game) {
    return match_is_dealt(match) ? deal_position(match->rules, match_deal(match, game))
                                 : match->from;
}

bool match_read_from(const Rules *rules, Span typed, Position *from, Error *error) {
    return position_read(rules, typed, from, error) &&
           (!position_is_over(from) || refuse(error, "the game is over in that position"));
}

static bool has_game_under_way(const Match *match) {
    return !match_is_scoreboard(match) && !match_is_over(match);
}

/* The score counts every game but the one under way, a game has a winner exactly when it has ended,
 * and `position` is where the last game stands. */
static void match_validate(const Match *match) {
    ASSERT(match->game_count <= match->game_capacity);
    ASSERT(match->game_count == match_finished_games(match) + has_game_under_way(match));
    ASSERT(match_is_scoreboard(match) == !match->rules);
    const Game *last = &match->games[match->game_count - 1];
    ASSERT((last->ending == UNFINISHED) == has_game_under_way(match));
    ASSERT((last->ending == UNFINISHED) == (last->winner == NO_SEAT));
    if (last->ending == UNFINISHED) {
        ASSERT(!position_is_over(&match->position));
        ASSERT(match->position.ply == match->from.ply + last->move_count);
    }
}

static bool add_game(Match *match, Error *error) {
    Game *games =
        list_reserve(match->games, &match->game_capacity, match->game_count + 1, sizeof *games);
    if (!games) {
        return fail_no_memory(error);
    }
    match->games = games;
    if (match->clock.seconds > 0) {
        Times *times = list_reserve(match->times, &match->times_capacity, match->game_count + 1,
                                    sizeof *times);
        if (!times) {
            return fail_no_memory(error);
        }
        match->times = times;
    }
    games[match->game_count++] = (Game){.winner = NO_SEAT};
    match_rewind_game(match);
    return true;
}

void match_rewind_game(Match *match) {
    if (has_game_under_way(match)) {
        Game *game = &match->games[match->game_count - 1];
        match->revision -= game->move_count;
        game->move_count = 0;
        match->position = match_start_of(match, match->game_count - 1);
    }
}

/* An undone move adds two to the revision: one when it was made, and one when it was undone. */
void match_restore_aids(Match *match, size_t game, const Aids *aids, uint32_t moves_undone) {
    Game *kept = &match->games[game];
    match->revision += 2 * ((Revision)moves_undone - kept->moves_undone);
    kept->moves_undone = moves_undone;
    kept->aids = *aids;
}

bool match_replace_seat(Match *match, SeatId id, const Seat *seat, Error *error) {
    ub_contestant *scorer = id == FIRST_SEAT ? &match->score->p1 : &match->score->p2;
    char *name = NULL;
    if (!succeeded(utf8_copy(seat->name.text, &name), error)) {
        return false;
    }
    free(scorer->name);
    scorer->name = name;
    match->seats[id] = *seat;
    return true;
}

unsigned match_takeback_moves(const Match *match, SeatId seat) {
    SeatId mover = match_seat_to_move(match);
    unsigned moves = mover == seat ? PLAYERS : 1;
    return mover != NO_SEAT && moves <= match->games[match->game_count - 1].move_count ? moves : 0;
}

void match_take_back(Match *match, unsigned ply) {
    Game *game = &match->games[match->game_count - 1];
    Record record = match_record(match, match->game_count - 1);
    unsigned undone = match->position.ply - ply;
    game->move_count -= undone;
    game->moves_undone += undone;
    match->revision += undone;
    match->position = record_position(&record, game->move_count);
    aids_take_back(&game->aids, ply);
    VALIDATE(match_validate(match));
}

bool match_start(Match *match, const MatchSetup *setup, Error *error) {
    *match = (Match){.kind = setup->kind,
                     .seats = {setup->seats[0], setup->seats[1]},
                     .deal = setup->deal,
                     .clock = setup->clock,
                     .from = setup->from};
    if (setup->clock.seconds > 0 && setup->best_of > MAX_CLOCKED_GAMES) {
        return refuse(error, "a match with a clock has at most %d games", MAX_CLOCKED_GAMES);
    }
    ub_status status = ub_match_new(&match->score, 0, match_name(match, FIRST_SEAT),
                                    match_name(match, SECOND_SEAT), (uint16_t)setup->best_of);
    if (status != UB_OK || match_is_scoreboard(match)) {
        return succeeded(status, error);
    }
    match->rules = malloc(sizeof *match->rules);
    if (!match->rules) {
        return fail_no_memory(error);
    }
    *match->rules = *setup->rules;
    return add_game(match, error);
}

/* Gives null if `bytes` is null or memory runs out. */
static void *copy_of(const void *bytes, size_t size) {
    void *copy = bytes ? malloc(size) : NULL;
    return copy ? memcpy(copy, bytes, size) : NULL;
}

bool match_clone(const Match *match, Match *copy, Error *error) {
    *copy = *match;
    copy->score = NULL;
    copy->game_capacity = copy->times_capacity = match->game_count;
    copy->games = copy_of(match->games, match->game_count * sizeof *match->games);
    copy->times = copy_of(match->times, match->game_count * sizeof *match->times);
    copy->rules = copy_of(match->rules, sizeof *match->rules);
    return (!copy->games == !match->games && !copy->times == !match->times &&
            !copy->rules == !match->rules && ub_match_clone(match->score, &copy->score) == UB_OK) ||
           fail_no_memory(error);
}

void match_free(Match *match) {
    ub_match_delete(&match->score, NULL);
    free(match->rules);
    free(match->games);
    free(match->times);
    *match = (Match){0};
}

MatchSetup match_setup(const Match *match) {
    return (MatchSetup){.kind = match->kind,
                        .seats = {match->seats[0], match->seats[1]},
                        .best_of = match->score->nbr_of_games,
                        .rules = match->rules,
                        .deal = match->deal,
                        .clock = match->clock,
                        .from = match->from};
}

bool match_award(Match *match, SeatId winner, Ending ending, Error *error) {
    if (match_is_over(match)) {
        return refuse(error, "the match is over");
    }
    if (match_is_scoreboard(match) && !add_game(match, error)) {
        return false;
    }
    Game *game = &match->games[match->game_count - 1];
    game->winner = winner;
    game->ending = ending;
    match->revision++;
    ub_match_update_score(match->score, match_name(match, winner), NULL);
    if (has_game_under_way(match) && !add_game(match, error)) {
        return false;
    }
    VALIDATE(match_validate(match));
    return true;
}

uint32_t match_time_to_move(const Match *match) {
    size_t index = match->game_count - 1;
    bool runs = match->times && !match_is_over(match) && !match_computer_to_move(match) &&
                match->games[index].move_count >= UNTIMED_MOVES;
    return runs ? time_before(match->clock, &match->times[index], match->games[index].move_count)
                : UINT32_MAX;
}

bool match_play(Match *match, Move move, Error *error) {
    return match_play_timed(match, move, 0, error);
}

bool match_play_timed(Match *match, Move move, uint32_t spent, Error *error) {
    VALIDATE(match_validate(match));
    size_t index = match->game_count - 1;
    Game *game = &match->games[index];
    if (match->times) {
        Times *times = &match->times[index];
        times->left[game->move_count] = time_after(match->clock, times, game->move_count, spent);
    }
    game->moves[game->move_count++] = (uint8_t)move;
    match->revision++;
    play_move(match->rules, &match->position, move);
    int winner = position_winner(&match->position);
    return winner == NOBODY ||
           match_award(match, seat_of_player(index, (unsigned)winner), PLAYED, error);
}

static bool play_record(Match *match, const Record *record, Error *error) {
    for (unsigned i = 0; i < record->move_count; i++) {
        if (!match_play(match, record->moves[i], error)) {
            return false;
        }
    }
    match_restore_aids(match, 0, &record->aids, 0);
    if (match->times && record->times) {
        *match->times = *record->times;
    }
    return record->ending == UNFINISHED || record->ending == PLAYED ||
           match_award(match, seat_of_player(0, (unsigned)record->winner),
                       record->ending == FORFEITED ? RESIGNED : record->ending, error);
}

bool match_of_record(const Record *record, Match *match, Error *error) {
    Position dealt = deal_position(record->rules, record->deal);
    MatchSetup setup = {.kind = MATCH_ON_BOARD,
                        .seats = {record->players[0], record->players[1]},
                        .best_of = 1,
                        .rules = record->rules,
                        .deal = record->deal,
                        .clock = record->times ? record->clock : (Clock){0}};
    if (memcmp(&record->start, &dealt, sizeof dealt) != 0) {
        setup.from = record->start;
    }
    return match_start(match, &setup, error) && play_record(match, record, error);
}

Record match_record(const Match *match, size_t game) {
    const Game *kept = &match->games[game];
    SeatId first = seat_of_player(game, 0);
    Record record = {.rules = match->rules,
                     .deal = match_deal(match, game),
                     .start = match_start_of(match, game),
                     .players = {match->seats[first], match->seats[other_seat(first)]},
                     .first = first,
                     .move_count = kept->move_count,
                     .aids = kept->aids,
                     .clock = match->clock,
                     .times = match->times ? &match->times[game] : NULL,
                     .ending = kept->ending,
                     .winner = kept->winner == NO_SEAT ? NOBODY
                                                       : (int)player_of_seat(game, kept->winner)};
    memcpy(record.moves, kept->moves, kept->move_count);
    return record;
}

bool match_find_game(const Match *match, uint32_t number, Record *record, Error *error) {
    if (number < 1 || number > match->game_count) {
        return fail(error, ERROR_MISSING, "the match has no game %u", number);
    }
    *record = match_record(match, number - 1);
    return true;
}

SeatId match_seat_to_move(const Match *match) {
    return has_game_under_way(match)
               ? seat_of_player(match->game_count - 1, position_mover(&match->position))
               : NO_SEAT;
}

SeatId match_leader(const Match *match) {
    ub_winner winner = {0};
    ub_match_read_winner(match->score, &winner);
    return winner.tied ? NO_SEAT : winner.name == match->score->p1.name ? FIRST_SEAT : SECOND_SEAT;
}

bool match_find_seat(const Match *match, const char *typed, SeatId *seat, Error *error) {
    Name name;
    if (!name_tidy(typed, MAX_NAME_CHARACTERS, &name, error)) {
        return false;
    }
    *seat = names_match(name.text, match_name(match, SECOND_SEAT)) ? SECOND_SEAT : FIRST_SEAT;
    return names_match(name.text, match_name(match, *seat)) ||
           refuse(error, "unknown name '%s': the match is between %s and %s", name.text,
                  match_name(match, FIRST_SEAT), match_name(match, SECOND_SEAT));
}

void write_standing(const Match *match, Text *text) {
    ub_winner winner = {0};
    ub_match_read_winner(match->score, &winner);
    const char *verb = match_is_over(match) ? " has won" : " leads";
    text_addf(text, "%s%s", winner.name, winner.tied ? "" : verb);
}

const char *ending_name(Ending ending) {
    static const char *const names[] = {NULL, "played", "resigned", "time", "forfeited"};
    return names[ending];
}
