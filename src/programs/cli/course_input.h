/* What the `course` commands share. */
#pragma once

#include "cli/args.h"
#include "course/students.h"

/* Opens the course that the first word names, and calls `use` with it. */
typedef bool CourseFunction(const Args *args, Course *course, Error *error);
bool with_course(const Args *args, Access access, CourseFunction *use, Error *error);

/* Fails, as wrong usage, unless the option was given. */
bool require_option(const Args *args, OptionId option, Error *error);

/* Reads the file of --roster. Free the roster even after a failure. */
bool read_class_list(const Args *args, Roster *roster, Error *error);

/* Finds a student who is in the course now. */
bool read_student(Course *course, const char *typed, uint32_t *id, Name *name, Error *error);

/* Prints the lines on standard error, and frees them. */
void print_notes(Text *notes);
