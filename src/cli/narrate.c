#include "cli/board.h"
#include "cli/menu.h"
#include "cli/screen.h"
#include "cli/session.h"
#include "game/refusal.h"
#include "game/words.h"
#include "support/list.h"

#include <stdio.h>

void complain(const Error *error) {
    Text text = {0};
    add_wrapped(&text, error->message);
    fflush(stdout);
    fputs(text_string(&text), stderr);
    text_free(&text);
}

static void write_primer(const Rules *rules, Text *text) {
    static const struct {
        const char *colour, *term, *meaning;
    } terms[] = {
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
    for (size_t i = 0; i < COUNT_OF(terms); i++) {
        text_addf(text, "  %s%-9s" PLAIN, terms[i].colour, terms[i].term);
        add_wrapped(text, terms[i].meaning);
    }
    text_add(text, "\nType a move's " BOLD "number" PLAIN " or its name. You can also type " BOLD
                   "hint" PLAIN ", " BOLD "help" PLAIN " or " BOLD "quit" PLAIN ".\n\n");
}

bool narrate_opening(Session *session, bool resumed, Error *error) {
    const Match *match = &session->match;
    Text title = {0};
    text_addf(&title, "%s match %u: best of %u on deal %u", resumed ? "Resuming" : "UNDERBOSS,",
              match->score->id, match->score->nbr_of_games, match->deal);
    if (match->rules->name[0]) {
        text_addf(&title, " of %s", match->rules->name);
    }
    Text players = {0};
    text_addf(&players, "%s against %s", match->score->p1.name, match->score->p2.name);
    Text primer = {0};
    if (has_person(match) && !resumed) {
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
        write_board(table, "", false, text);
    }
    Text result = {0};
    if (match->score->nbr_of_games > 1) {
        text_addf(&result, "Game %zu: ", game + 1);
    }
    write_result(match, game, table, &result);
    text_add(text, "\n" BOLD);
    add_wrapped(text, text_string(&result));
    text_add(text, PLAIN "\n");
    text_free(&result);
}

static ub_status tell_move(Session *session, Table *table, Move move, Text *text) {
    Text story = {0};
    text_add(text, player_colour(position_mover(&table->position)));
    ub_status status = table_play(table, move, &story);
    int lines_before = count_lines(text);
    add_wrapped(text, text_string(&story));
    text_add(text, PLAIN);
    session->story_lines = count_lines(text) - lines_before;
    text_free(&story);
    return status;
}

bool narrate_game(Session *session, Error *error) {
    const Match *match = &session->match;
    Turn *told = &session->told;
    const Game *game = &match->games[told->game];
    Table table;
    Text text = {0};
    ub_status status = match_table(match, told->game, told->ply, &table, NULL);
    while (status == UB_OK && told->ply < game->move_count) {
        status = tell_move(session, &table, game->moves[told->ply++], &text);
    }
    if (status == UB_OK && game->ending != UNFINISHED) {
        write_game_end(match, told->game, &table, &text);
        *told = (Turn){told->game + 1, 0};
        session->story_lines = 0;
    }
    text_fail(&text, status);
    table_free(&table);
    bool ok = print_text(&text, error);
    fflush(stdout);
    return ok;
}

bool narrate_closing(const Session *session, Error *error) {
    const Match *match = &session->match;
    Text text = {0};
    if (match_is_over(match)) {
        text_addf(&text, "Match %u is over: ", match->score->id);
        write_score(match, &text);
    } else {
        text_addf(&text, "Saved. To continue: underboss play --resume %u%s", match->score->id,
                  session->bot.command ? " --bot COMMAND" : "");
    }
    return print_paragraph("", &text, error);
}

/* The layouts, from the roomiest to the tightest. */
typedef enum { AIRY, SPACED, TIGHT, CROWDED, GRID } Layout;

static void write_turn(const Match *match, const Table *table, Layout layout, Text *text) {
    size_t game = match->game_count - 1;
    char note[64] = "";
    if (match->score->nbr_of_games > 1) {
        snprintf(note, sizeof note, "Game %zu of %u (won: a %u, b %u)", game + 1,
                 match->score->nbr_of_games, match_seat(match, swap_for_game(game, 0))->score,
                 match_seat(match, swap_for_game(game, 1))->score);
    }
    text_add(text, layout <= SPACED ? "\n" : "");
    write_board(table, note, layout == AIRY, text);
    text_add(text, layout <= SPACED ? "\n" : "");
    if (layout == GRID) {
        write_move_grid(table, text);
    } else {
        write_move_menu(table, layout == CROWDED, text);
    }
}

bool show_turn(const Session *session, const Table *table, Error *error) {
    int room = screen_height() - session->story_lines - 1; /* The prompt takes a line. */
    Text text = {0};
    for (Layout layout = AIRY; layout <= GRID && (layout == AIRY || count_lines(&text) > room);
         layout++) {
        text_clear(&text);
        write_turn(&session->match, table, layout, &text);
    }
    return print_text(&text, error);
}
