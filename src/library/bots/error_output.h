/* What a bot writes to standard error, kept for its author. It may be any bytes, and any amount. */
#pragma once

#include "bots/channel.h"

/* The last ERROR_TAIL bytes of a stream. Zero-initialise it. */
typedef struct {
    char bytes[ERROR_TAIL];
    size_t length;
} Tail;

void tail_add(Tail *tail, Span bytes);

/* Returns the bytes and empties the tail. They are valid until the next tail_add. */
Span tail_take(Tail *tail);

/* The last `count` lines of a text that ends with a newline. */
Span last_lines(Span text, unsigned count);

/* Adds the bytes as whole lines that are safe to print, with `prefix` before each. */
void add_safe_lines(Text *text, const char *prefix, Span bytes);

/* A game's log has a line for each line that either bot printed while it chose a move. Each starts
 * with the move's index in the game, and a space. Of each move it keeps the last ERROR_TAIL bytes.
 */
enum { MAX_LOGGED_BYTES = 32768 }; /* For one bot in one game. */

/* `logged` counts that bot's bytes in this game, from 0. */
void log_move_output(Text *log, size_t *logged, unsigned index, Span bytes);

/* Adds the output of move `index` to `text`. Call it for each move in order: `rest` starts as the
 * whole log, and loses the lines that were read. */
void take_move_output(Span *rest, unsigned index, Text *text);
