/* Helpers that build Rust's debug and display text. A value that is not valid sets the Text's
 * status to UB_BAD_ARGUMENT. */
#pragma once

#include "support/text.h"

#include <underboss/boss.h>
#include <underboss/member.h>

void print_double_debug(Text *text, double value);
void print_double_display(Text *text, double value);
void print_string(Text *text, const char *string);

/* `("Joao", 3)` */
void print_pair(Text *text, const char *name, unsigned number);

/* Adds the comma before item `index` of a list, unless it is the first. */
static inline void print_separator(Text *text, size_t index) {
    text_add(text, index > 0 ? ", " : "");
}

void print_boss(Text *text, const ub_boss *boss);
void print_member(Text *text, const ub_member *member);
