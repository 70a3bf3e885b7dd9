/* The grades of a reviewed game's moves, for the terminal. */
#pragma once

#include "coach/grade.h"

const char *grade_colour(Grade grade);

/* "9 best, 6 good, 3 inaccuracies, 2 mistakes, 0 blunders" */
void write_grade_counts(const Record *record, const Review *review, unsigned player, Text *text);

/* Lists every move with its grade, a week to a line. */
void write_graded_moves(const Record *record, const Review *review, Text *text);
