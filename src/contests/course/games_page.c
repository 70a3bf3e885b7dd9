#include "course/games_page.h"

#include "html/page.h"
#include "store/games.h"
#include "support/utf8.h"

#include <stdio.h>
#include <string.h>

/* The version's latest pairs, each with the name of its rival. A game for a grade says which. */
#define LATEST_PAIRS                                                                               \
    "WITH latest AS ("                                                                             \
    "  SELECT id, version_b AS rival, grade FROM pairs WHERE version_a = ?1 AND wins IS NOT NULL"  \
    "  UNION ALL SELECT id, version_a, NULL FROM pairs"                                            \
    "   WHERE version_b = ?1 AND purpose = 'ladder' AND wins IS NOT NULL ORDER BY id DESC LIMIT "  \
    "?2),"                                                                                         \
    " named AS (SELECT latest.id, CASE WHEN ?3 THEN entrants.name ELSE nickname END"               \
    "   || coalesce(', for ' || deadlines.name, '') AS name"                                       \
    "  FROM latest JOIN versions ON versions.id = rival JOIN entrants ON entrants.id = "           \
    "versions.entrant"                                                                             \
    "  LEFT JOIN grades ON grades.id = grade LEFT JOIN deadlines ON deadlines.id = deadline) "

static sqlite3_stmt *query_pairs(Course *course, const char *sql, uint32_t version) {
    return database_query(course->file, sql, "iii", (int64_t)version, (int64_t)PAIRS_ON_A_PAGE,
                          (int64_t)course->settings.shows_names);
}

static unsigned index_of_rival(GamesPage *page, const char *typed) {
    Name name;
    JOIN_INTO(name.text, typed);
    name.text[utf8_start_size(name.text, MAX_NAME_CHARACTERS)] = '\0';
    unsigned index = 1;
    while (index < page->name_count && strcmp(page->names[index].text, name.text) != 0) {
        index++;
    }
    if (index == page->name_count && index <= PAIRS_ON_A_PAGE) {
        page->names[page->name_count++] = name;
    }
    return index < page->name_count ? index : 1;
}

static void load_own(GamesPage *page, Database *file, uint32_t version) {
    sqlite3_stmt *row = database_query(file, "SELECT number, file_name FROM versions WHERE id = ?",
                                       "i", (int64_t)version);
    if (database_expect(file, database_row(file, row))) {
        snprintf(page->names[0].text, sizeof page->names[0].text, "Your version %d",
                 sqlite3_column_int(row, 0));
        text_add(&page->summary, "<p>These are the latest games of <code>");
        html_text(&page->summary, column_safe_text(file, row, 1));
        text_add(&page->summary, "</code>. <a href=\"./\">Back to the course</a></p>\n");
    }
    page->name_count = 1;
}

static void load_games(GamesPage *page, Course *course, uint32_t version) {
    Database *file = course->file;
    sqlite3_stmt *row =
        query_pairs(course,
                    LATEST_PAIRS "SELECT " GAME_COLUMNS ", name FROM named"
                                 " JOIN games ON number IN (2 * id - 1, 2 * id) ORDER BY id",
                    version);
    PlayedGame game;
    while (database_row(file, row) && game_of_row(file, row, UINT32_MAX, &game)) {
        unsigned rival = index_of_rival(page, column_safe_text(file, row, GAME_COLUMN_COUNT));
        game.number = page->page.played + 1;
        for (unsigned mob = 0; mob < PLAYERS; mob++) {
            game.entrants[mob] = game.versions[mob] == version ? 0 : rival;
            game.names[mob] = page->names[game.entrants[mob]].text;
        }
        bot_page_add_game(&page->page, &game);
    }
}

bool games_page_load(GamesPage *page, Course *course, uint32_t version, Error *error) {
    Database *file = course->file;
    database_begin(file, READING);
    load_own(page, file, version);
    sqlite3_stmt *row =
        query_pairs(course, LATEST_PAIRS "SELECT name FROM named ORDER BY id", version);
    while (database_row(file, row)) {
        index_of_rival(page, column_safe_text(file, row, 0));
    }
    const char *names[PAIRS_ON_A_PAGE + 1] = {0};
    for (unsigned i = 0; i < page->name_count; i++) {
        names[i] = page->names[i].text;
    }
    bot_page_begin(&page->page, &course->settings.rules, names, page->name_count, 0, 0);
    load_games(page, course, version);
    return database_end(file, succeeded(page->summary.status, error), error);
}

void games_page_write(GamesPage *page, const Coach *coach, Text *html) {
    bot_page_write(&page->page, text_string(&page->summary), coach, html);
}

void games_page_free(GamesPage *page) {
    bot_page_free(&page->page);
    text_free(&page->summary);
}
