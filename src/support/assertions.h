/* Run-time checks of invariants. They run only in builds with UNDERBOSS_ASSERTIONS, which the tests
 * use. Other builds still compile them, so that they cannot go stale, but generate no code for
 * them.
 *
 * A failed assertion is a bug in this program. Bad input is reported with an Error instead. */
#pragma once

/* The static analyser reads them too, and learns from them what cannot happen. */
#if defined(UNDERBOSS_ASSERTIONS) || defined(__clang_analyzer__)

#undef NDEBUG
#include <assert.h>

/* Aborts with the condition, file and line if the condition is false. */
#define ASSERT(condition) assert(condition)

/* Calls a function that asserts a whole structure's invariants, such as position_validate. */
#define VALIDATE(call) (call)

#else

#define ASSERT(condition) (0 ? (void)(condition) : (void)0)
#define VALIDATE(call) (0 ? (call) : (void)0)

#endif
