/* How every call in the library reports failure, and the conventions that all of them share.
 *
 * - A call that fails returns a status and changes nothing, its result parameters included.
 * - The library copies the text that it is given. Text is UTF-8, compared byte for byte.
 * - A null pointer or invalid UTF-8 is UB_BAD_ARGUMENT, unless a call says otherwise.
 * - Text returned through a `char **` belongs to the caller, who releases it with ub_free() or
 *   free().
 * - Fields may be read freely, and numbers may be written. Names and lists belong to their struct.
 * - Fields named `reserved` are room for later releases. Leave them as they are.
 * - There is no global state: threads may use different objects at the same time.
 */
#ifndef UNDERBOSS_STATUS_H
#define UNDERBOSS_STATUS_H

#ifdef __cplusplus
#define UB_LINKAGE extern "C"
#else
#define UB_LINKAGE extern
#endif

#if defined(_WIN32) && defined(UB_BUILDING_LIBRARY)
#define UB_API UB_LINKAGE __declspec(dllexport)
#elif defined(__GNUC__) && !defined(_WIN32)
#define UB_API UB_LINKAGE __attribute__((visibility("default")))
#else
#define UB_API UB_LINKAGE
#endif

typedef enum ub_status {
    UB_OK = 0,
    UB_NO_MEMORY = 1,
    UB_OVERFLOW = 2,
    UB_BAD_ARGUMENT = 3,
} ub_status;

/* A few words for a status, such as "out of memory". The text is static. */
UB_API const char *ub_status_text(ub_status status);

/* The library's version, such as "1.1.0". The text is static. This call is in the built libraries,
 * and not in src/core. */
UB_API const char *ub_version(void);

/* Releases text or an offer from the library. Use it in place of free() if your program may have a
 * different C runtime, as on Windows or from another language. */
UB_API void ub_free(void *memory);

#endif
