/* The pieces that debug and display text are made of. A bad value fails the Text. */
#pragma once

#include "support/text.h"

#include <underboss/boss.h>
#include <underboss/member.h>

void print_double_debug(Text *text, double value);
void print_double_display(Text *text, double value);
void print_string(Text *text, const char *string);

/* `("Joao", 3)` */
void print_pair(Text *text, const char *name, unsigned number);

/* Comes before item `index` of a list. */
static inline void print_separator(Text *text, size_t index) {
    text_add(text, index > 0 ? ", " : "");
}

void print_boss(Text *text, const ub_boss *boss);
void print_member(Text *text, const ub_member *member);
