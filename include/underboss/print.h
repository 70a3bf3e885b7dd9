/* Numbers and strings as Rust prints them with `{:?}` (debug) and `{}` (display), in any locale.
 * Each call gives text for the caller to free(), or fails with UB_NO_MEMORY or UB_BAD_ARGUMENT. */
#ifndef UNDERBOSS_PRINT_H
#define UNDERBOSS_PRINT_H

#include <stddef.h>
#include <underboss/status.h>

/* The fewest digits that read back as `value`: `1.0`, `8.25`, `1e-5`, `NaN`. */
UB_API ub_status ub_double_debug(double value, char **text);

/* The same digits with no exponent and no added `.0`: `1`, `8.25`, `0.00001`. */
UB_API ub_status ub_double_display(double value, char **text);

/* Quotes and escapes `length` bytes of UTF-8, which may include zero bytes. */
UB_API ub_status ub_string_debug(const char *string, size_t length, char **text);

#endif
