/* The first columns of a gradebook, which say whose row it is. Moodle and Canvas find the student
 * by them, so a wrong or empty cell could give the marks to someone else. */
#pragma once

#include "course/students.h"

enum { MAX_NAME_COLUMNS = 16 };

/* The roster's columns that follow the name. */
typedef struct {
    Platform platform;
    Name titles[MAX_NAME_COLUMNS];
    unsigned count;
} NameColumns;

/* Fails if the platform could not be sure to find every student. */
bool choose_name_columns(const Students *students, Platform platform, NameColumns *columns,
                         Text *notes, Error *error);

/* Neither ends with a comma. */
void write_name_titles(const NameColumns *columns, Text *csv);
void write_name_cells(const NameColumns *columns, const RosterRow *row, Text *csv);
