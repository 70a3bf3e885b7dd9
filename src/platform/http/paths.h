/* Matching a request's path with a route's pattern. */
#pragma once

#include "support/span.h"

/* Says whether a segment of the path fits a placeholder such as "{id}", and may keep its value. */
typedef bool PlaceholderReader(void *context, Span placeholder, Span given);

bool path_matches(const char *pattern, const char *path, PlaceholderReader *read, void *context);
