#include "terminal/narrate.h"

#include "support/amount.h"
#include "support/list.h"
#include "terminal/layout.h"
#include "terminal/screen.h"
#include "words/board.h"
#include "words/story.h"

#include <stdio.h>

static void write_primer(const Rules *rules, Text *text) {
    static const struct {
        const char *colour, *term, *meaning;
    } glossary[] = {
        {WEALTH_COLOUR, "Wealth", "is your mob's. It buys crew and cities, and it can be stolen."},
        {MONEY_COLOUR, "Money", "is your own, and safe. It buys food and weapons."},
        {STRENGTH_COLOUR, "Strength",
         "(str) pays for attacks, heists and conquests. Eat or rest for more."},
        {BOLD, "Crew",
         "are Associates (A), Soldiers (S), Caporegimes (C) and Underbosses (U), with 1, 2, 3 and "
         "4 power."},
        {BOLD, "Fights",
         "go to the greater power, and a tie to the defender. The loser's last member falls. Lose "
         "them all and you lose the game."},
        {BOLD, "Cities",
         "score their value (the number by the name) and pay wealth every week. Buy a free one, or "
         "wipe out the gang that holds one."},
    };
    text_addf(text,
              "\nScore the most in %u weeks, one move a week. Points come from cities, fights,\n"
              "and a bonus at the end of 1 for every %s wealth.\n\n",
              rules->weeks, AMOUNT(rules->wealth_per_point));
    for (size_t i = 0; i < COUNT_OF(glossary); i++) {
        text_addf(text, "  %s%-9s" PLAIN, glossary[i].colour, glossary[i].term);
        add_wrapped(text, glossary[i].meaning);
    }
    text_add(text, "\nType a move's " BOLD "number" PLAIN " or its name. Or type " BOLD "hint" PLAIN
                   ", " BOLD "undo" PLAIN ", " BOLD "help" PLAIN " or " BOLD "quit" PLAIN ".\n\n");
}

bool narrate_opening(Session *session, bool resumed, Error *error) {
    const Match *match = &session->stored.match;
    Text title = {0};
    text_addf(&title, "%s match %u: best of %u", resumed ? "Resuming" : "UNDERBOSS,",
              session->stored.id, match->score->nbr_of_games);
    if (match_is_dealt(match)) {
        text_addf(&title, " on deal %u", match->deal);
    } else {
        text_add(&title, " from a position");
    }
    if (match->rules->name[0]) {
        text_addf(&title, " of %s", match->rules->name);
    }
    Text players = {0};
    text_addf(&players, "%s against %s", match->score->p1.name, match->score->p2.name);
    Text primer = {0};
    if (has_person(session) && !resumed) {
        write_primer(match->rules, &primer);
    }
    return print_paragraph(BOLD, &title, error) && print_paragraph("", &players, error) &&
           print_text(&primer, error);
}

static void write_score(const Match *match, Text *text) {
    const ub_match *score = match->score;
    text_addf(text, "%s %u, %s %u. ", score->p1.name, score->p1.score, score->p2.name,
              score->p2.score);
    write_standing(match, text);
    text_add(text, ".");
}

static void write_game_end(const Match *match, size_t game, const Table *table, Text *text) {
    if (match->games[game].ending == PLAYED) {
        text_add(text, "\n");
        write_board(table, "", BOARD_PLAIN, text);
    }
    Text result = {0};
    if (match->score->nbr_of_games > 1) {
        text_addf(&result, "Game %zu: ", game + 1);
    }
    Record record = match_record(match, game);
    write_result(&record, &result);
    text_add(text, "\n" BOLD);
    add_wrapped(text, text_string(&result));
    text_add(text, PLAIN "\n");
    text_free(&result);
}

/* Describes a game's moves after the first `count`. It leaves `table` at the end of those moves.
 * Call table_free even after a failure. */
static void write_stories(const Record *record, unsigned count, Table *table, Text *text) {
    text_fail(text, record_table(record, count, table));
    for (unsigned i = count; text->status == UB_OK && i < record->move_count; i++) {
        Text story = {0};
        play_and_tell(table, record->moves[i], &story);
        add_paragraph(text, player_colour(record_mover(record, i)), &story);
    }
}

static unsigned moves_out_of_view(unsigned count) {
    return count > MOVES_KEPT_IN_VIEW ? count - MOVES_KEPT_IN_VIEW : 0;
}

void write_latest_stories(const Record *record, Text *text) {
    Table table;
    write_stories(record, moves_out_of_view(record->move_count), &table, text);
    table_free(&table);
}

static Place first_move_in_view(const Match *match, size_t game) {
    return (Place){game, moves_out_of_view(match->games[game].move_count)};
}

void narrate_from_latest(Session *session) {
    session->narrated =
        first_move_in_view(&session->stored.match, session->stored.match.game_count - 1);
}

/* Printing a board scrolls away the moves that were described before the last prompt, so they are
 * described again. */
static void retell_if_out_of_view(Session *session) {
    const Match *match = &session->stored.match;
    bool board_follows = match->games[session->narrated.game].ending != UNFINISHED ||
                         kind_to_move(session) == SEAT_PERSON;
    Place first = first_move_in_view(match, session->narrated.game);
    if (session->prompt.at_terminal && board_follows && session->moves_in_view == 0 &&
        first.count < session->narrated.count) {
        session->narrated = first;
    }
}

bool narrate_game(Session *session, Error *error) {
    const Match *match = &session->stored.match;
    Place *narrated = &session->narrated;
    const Game *game = &match->games[narrated->game];
    Table table;
    Text text = {0};
    /* A takeback can leave fewer moves than were narrated. */
    narrated->count = narrated->count < game->move_count ? narrated->count : game->move_count;
    retell_if_out_of_view(session);
    Record record = match_record(match, narrated->game);
    write_stories(&record, narrated->count, &table, &text);
    session->moves_in_view += game->move_count - narrated->count;
    narrated->count = game->move_count;
    if (text.status == UB_OK && game->ending != UNFINISHED) {
        write_game_end(match, narrated->game, &table, &text);
        *narrated = (Place){narrated->game + 1, 0};
    }
    table_free(&table);
    return print_text(&text, error) && flush_output(error);
}

bool narrate_takeback(Session *session, Error *error) {
    Text text = {0};
    text_addf(&text, "Taken back: it is week %u again.",
              position_week(&session->stored.match.position));
    return print_paragraph("", &text, error);
}

bool narrate_closing(const Session *session, Error *error) {
    const Match *match = &session->stored.match;
    Text text = {0};
    if (match_is_over(match)) {
        text_addf(&text, "Match %u is over: ", session->stored.id);
        write_score(match, &text);
    } else {
        text_addf(&text, "Saved. To continue: underboss play --resume %u%s%s", session->stored.id,
                  match_has(match, SEAT_BOT) ? " --bot COMMAND" : "",
                  session->has_db_option ? ", with the same --db" : "");
    }
    return print_paragraph("", &text, error);
}

bool show_turn(const Session *session, const Table *table, Error *error) {
    const Match *match = &session->stored.match;
    size_t game = match->game_count - 1;
    char note[64] = "";
    if (match->score->nbr_of_games > 1) {
        snprintf(note, sizeof note, "Game %zu of %u (won: a %u, b %u)", game + 1,
                 match->score->nbr_of_games, match_score(match, seat_of_player(game, 0)),
                 match_score(match, seat_of_player(game, 1)));
    }
    Record record = match_record(match, game);
    Text latest = {0};
    write_latest_stories(&record, &latest);
    int room = screen_height() - count_lines(&latest) - 1; /* The prompt takes a line. */
    Text text = {0};
    write_turn(table, note, room, &text);
    if (session->prompt.at_terminal && count_lines(&text) > room) {
        /* The earlier copy of these has scrolled off the screen. */
        text_add(&text, text_string(&latest));
    }
    text_free(&latest);
    return print_text(&text, error);
}

void write_history(const Record *record, Text *text) {
    Table table;
    text_fail(text, record_table(record, 0, &table));
    text_add(text, record->move_count == 0 ? "Nobody has moved yet.\n" : DIM "Week  Move\n" PLAIN);
    for (unsigned i = 0; text->status == UB_OK && i < record->move_count; i++) {
        unsigned ply = table.position.ply;
        Text story = {0};
        text_addf(text, "%4u  %s", position_week(&table.position),
                  move_name(record->rules, record->moves[i]));
        pad_to(text, 20);
        play_and_tell(&table, record->moves[i], &story);
        text_add(&story, aids_at(&record->aids, AID_TAKEBACK, ply) ? " [after a takeback]" : "");
        text_add(&story, aids_at(&record->aids, AID_HINT, ply) ? " [after a hint]" : "");
        if (record->times) {
            text_add(&story, " [");
            write_time(record->times->left[i], &story);
            text_add(&story, "]");
        }
        add_paragraph(text, player_colour(ply % PLAYERS), &story);
    }
    table_free(&table);
}
