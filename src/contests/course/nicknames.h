/* The names under which classmates see each other, such as "Lucky Otter". */
#pragma once

#include "support/name.h"

/* There are more of these than a course can have students. */
enum { NICKNAMES = 48 * 48 };

Name nickname_at(unsigned index);
