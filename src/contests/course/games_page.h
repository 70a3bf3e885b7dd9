/* A version's private page: its faults, its costliest habits, and its games on the board. */
#pragma once

#include "course/course.h"
#include "html/bot_page.h"

enum { PAIRS_ON_A_PAGE = 250 };

/* The page numbers its bots and games itself. The course's ids follow the roster, so they would
 * show who is behind a nickname. Zero-initialise it, and do not move it. */
typedef struct {
    BotPage page;
    Name names[PAIRS_ON_A_PAGE + 1]; /* The student's own comes first. */
    unsigned name_count;
    Text summary;
} GamesPage;

/* Reads the version's latest games. Free the page even after a failure. */
bool games_page_load(GamesPage *page, Course *course, uint32_t version, Error *error);

/* This is the slow part. It does not use the course's file, so it can run on another thread. */
void games_page_write(GamesPage *page, const Coach *coach, Text *html);

void games_page_free(GamesPage *page);
