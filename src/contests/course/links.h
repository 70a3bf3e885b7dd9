/* The private links. A link's token is derived from the course's secret, so that it can be printed
 * again. Whoever has the course's file can therefore make every link. */
#pragma once

#include "course/course.h"

/* This stands for the teacher where a student's id is expected. */
enum { TEACHER = 0 };

/* `link` counts how often theirs has been replaced. */
Token link_token(const Course *course, uint32_t owner, uint32_t link);
void link_save(Course *course, uint32_t owner, uint32_t link);

bool link_current(Course *course, uint32_t owner, Token *token, Error *error);

/* The old link stops working at once. */
bool link_replace(Course *course, uint32_t owner, Error *error);

/* Fails with ERROR_UNIDENTIFIED unless it is the teacher's token, or a present student's. */
bool link_owner(Course *course, const char *typed, uint32_t *owner, Error *error);
