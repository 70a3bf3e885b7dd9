/* The game as one HTML file that contains all that it needs, so that it works without a server. */
#pragma once

#include "game/rules.h"
#include "support/error.h"
#include "support/span.h"

bool game_page_is_built(void);

/* Fails if the program was built without the tools for it, and says which. */
bool game_page_check(Error *error);

/* `weights` is the contents of a file of weights for these rules. */
void write_game_page(const Rules *rules, Span weights, Text *html);

/* These begin and end a report that contains the game's page, so that its links can open games on
 * the board. `games` is in the format that the page's report.js reads. A report with no games to
 * show can end with html_end instead. */
void begin_report_with_games(Text *html, const char *title);
void end_report_with_games(Text *html, const Rules *rules, Span weights, Span games);

/* The number after which a page names its storage in the browser. Each variant has its own, and it
 * does not change with the rules version, which would hide the saved matches. */
uint64_t game_page_storage_id(const Rules *rules);
