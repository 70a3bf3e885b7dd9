/* Telling which of a course's students is meant, by a row of another roster or by what the teacher
 * typed. Any doubt is an error. */
#pragma once

#include "course/students.h"

/* Sets `found[i]` to the index of the student who is row i of the roster, or to NOBODY. */
bool students_recognise(const Students *students, const Roster *roster, int *found, Error *error);

/* The index of the one student whose name, nickname, login or email address was typed. A dropped
 * student is found only if nobody in the course fits. */
bool students_find(const Students *students, const char *typed, size_t *index, Error *error);

/* Whether two names differ only in accents, letter case, or the order "Lee, Ann". */
bool names_are_alike(const char *left, const char *right);
