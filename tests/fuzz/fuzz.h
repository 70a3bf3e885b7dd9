/* What the fuzz targets share. Each defines `fuzz`, which libFuzzer or replay.c then calls. */
#pragma once

#include "game/position.h"
#include "support/error.h"
#include "support/span.h"

void fuzz(Span input);

/* libFuzzer's entry point. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

#define require(condition) ((condition) ? (void)0 : violated(#condition, __FILE__, __LINE__))
_Noreturn void violated(const char *condition, const char *file, int line);

const Rules *standard_rules(void);

/* Whatever was refused, the message must be there and be safe to show. */
void require_sound(const Error *error);

/* Writes the position, reads it back, and puts each move of the rules into words. */
void exercise_position(const Rules *rules, const Position *position);

/* The path of `name` in an empty folder, which the next call empties again. */
const char *fresh_scratch(const char *name);
