/* The game's page with all that it needs inside it, so that it works from a file. */
#pragma once

#include "game/rules.h"
#include "support/error.h"
#include "support/span.h"

bool game_page_is_built(void);

/* Fails if the program was built without the tools for it, and says which. */
bool game_page_check(Error *error);

/* `weights` is a file of them, for these rules. */
void write_game_page(const Rules *rules, Span weights, Text *html);

/* Begin and end a report whose links open its games on that page's board. `games` is as
 * web/local/report.js reads them. One that has none to show ends with html_end. */
void begin_report_with_games(Text *html, const char *title);
void end_report_with_games(Text *html, const Rules *rules, Span weights, Span games);
